//! The course: its numbers, and its scrolling.

use super::{Event, collision, far_pieces::FarPieces, pieces::MothCaught, plan::Plan, spawner};
use crate::script::prelude::*;

/// The pairs that a designer has placed are flown first. In an endless level, random ones follow.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "389882e2-1b3c-4653-a44a-1d4597743531")]
#[visit(optional)]
pub struct Towers {
    /// Scroll speed at no points, in units per second.
    #[default(4.2.into())]
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
    pub base_speed: Field<f32>,
    /// Speed that each point adds, in units per second.
    #[default(0.08.into())]
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub speed_per_point: Field<f32>,
    /// The most that points can add, in units per second.
    #[default(3.5.into())]
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub max_extra_speed: Field<f32>,
    /// Height of the first gap, in units.
    #[default(2.55.into())]
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.05)]
    pub first_gap: Field<f32>,
    /// Height that each point takes from the gap, in units.
    #[default(0.016.into())]
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.002, precision = 3)]
    pub gap_per_point: Field<f32>,
    /// In units.
    #[default(1.85.into())]
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.05)]
    pub smallest_gap: Field<f32>,
    /// The least distance from a gap's edge to the ground or the ceiling, in units.
    #[default(0.6.into())]
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub edge_margin: Field<f32>,
    /// Where the first pair stands, in units.
    #[default(5.5.into())]
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.1)]
    pub first_x: Field<f32>,
    /// From one pair to the next, in units.
    #[default(4.4.into())]
    #[reflect(min_value = 2.0, max_value = 20.0, step = 0.1)]
    pub spacing: Field<f32>,
    /// Pairs appear and vanish this far to either side, in units: beyond the widest window.
    #[default(21.0.into())]
    #[reflect(min_value = 5.0, max_value = 60.0, step = 1.0)]
    pub horizon: Field<f32>,
    /// Draws again any gap that no flight could get through.
    #[default(true.into())]
    pub keep_flyable: Field<bool>,
    /// The farthest that a gap's middle is from the last one's, in units. A longer dive has to
    /// begin before an upright phone shows where to.
    #[default(3.0.into())]
    #[reflect(min_value = 0.5, max_value = 40.0, step = 0.1)]
    pub longest_step: Field<f32>,
    /// The fastest tapping that a course may demand, per second.
    #[default(6.0.into())]
    #[reflect(min_value = 1.0, max_value = 20.0, step = 0.5)]
    pub taps_per_second: Field<f32>,
    /// The error in a flap's timing that a course must forgive, in seconds.
    #[default(0.025.into())]
    #[reflect(min_value = 0.0, max_value = 0.1, step = 0.005, precision = 3)]
    pub timing_slack: Field<f32>,
    /// Speed of the scenery behind the menu, in units per second.
    #[default(0.9.into())]
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub menu_drift: Field<f32>,
    /// The score that a run starts at, to try late play. Above 0, a run sets no record.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub start_score: Field<u32>,
    /// The prefab of a random pair. It needs a Tower pair script.
    pub pair: Field<Option<ModelResource>>,
    /// The node with the Bat script.
    #[reflect(tag = "Bat")]
    pub bat: Field<Handle<Node>>,
    /// Pairs that show the look in the editor. They are removed when the game starts.
    pub samples: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub speed: f32,
    #[reflect(hidden)]
    pub(super) plan: Plan,
    /// Where a gap is tried out. It is kept only for its memory.
    #[reflect(hidden)]
    #[visit(skip)]
    pub(super) trial: Plan,
    #[reflect(hidden)]
    pub(super) far: FarPieces,
    /// Their points add no speed.
    #[reflect(hidden)]
    pub(super) moths: u32,
}

script!(Towers, hears: Event, MothCaught);

impl Rule for Towers {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.scene.graph.remove_node(*self.samples);
        ctx.run.start_at(*self.start_score);
        self.speed = self.speed_at(ctx.run.score);
        if !ctx.run.has_end() {
            self.plan = Plan::past_placed(self, &ctx.scene.graph, ctx.node)?;
        }
        spawner::lay_ahead(self, ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        match ctx.run.phase {
            Phase::Playing => {
                let distance = self.speed * TICK;
                let mut index = 0;
                while let Some(&pair) = ctx.get(ctx.node)?.children().get(index) {
                    let place =
                        **ctx.get(pair)?.local_transform().position() - Vector3::x() * distance;
                    ctx.get(pair)?.set_position(place);
                    if place.x < -*self.horizon {
                        ctx.scene.graph.remove_node(pair);
                    } else {
                        index += 1;
                    }
                }
                self.far.scroll(distance, ctx);
                ctx.send(Event::Scrolled(distance));
                spawner::lay_ahead(self, ctx)?;
            }
            Phase::Menu => ctx.send(Event::Scrolled(*self.menu_drift * TICK)),
            _ => {}
        }
        Ok(())
    }
}

impl RuleListener<Event> for Towers {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        match *event {
            Event::Flew(bat) => {
                let radius = *ctx.scene.graph.script::<super::Bat>(*self.bat)?.radius;
                if collision::judge(bat, radius, ctx)? {
                    ctx.run.score += 1;
                    self.speed = self.speed_at(ctx.run.score - self.moths);
                    ctx.send(Event::Scored);
                }
                collision::strike(bat, radius, *self.base_speed, ctx);
            }
            Event::Crashed(_) => self.speed = 0.0,
            _ => {}
        }
        Ok(())
    }
}

impl RuleListener<MothCaught> for Towers {
    fn hear(&mut self, _: &MothCaught, _: &mut RuleContext) -> GameResult {
        self.moths += 1;
        Ok(())
    }
}

impl Towers {
    pub fn speed_at(&self, score: u32) -> f32 {
        *self.base_speed + (*self.speed_per_point * score as f32).min(*self.max_extra_speed)
    }

    /// The gap that a bat with this score meets next.
    pub fn gap_at(&self, score: u32) -> f32 {
        (*self.first_gap - *self.gap_per_point * score as f32).max(*self.smallest_gap)
    }
}
