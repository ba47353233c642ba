//! The course: lays tower pairs ahead, scrolls them, and judges the bat against them.

use super::{
    Bat, Event, TowerPair,
    course::{Flight, Reach},
    moth::MothCaught,
};
use crate::script::prelude::*;
use std::mem::take;

/// Centres to try before the last one is repeated.
const TRIES: usize = 40;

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
    plan: Plan,
    /// Where a gap is tried out. It is kept only for its memory.
    #[reflect(hidden)]
    #[visit(skip)]
    trial: Plan,
    /// Their points add no speed.
    #[reflect(hidden)]
    moths: u32,
}

/// The flights that get past every pair laid so far.
#[derive(Visit, Debug, Clone, Default)]
struct Plan {
    flight: Flight,
    reach: Reach,
    /// How far ahead of the bat the latest pair is, at the moment that `reach` describes.
    lead: f32,
    /// The middle of the latest gap.
    centre: f32,
    pairs: u32,
}

impl Plan {
    fn copy_from(&mut self, other: &Self) {
        self.reach.copy_from(&other.reach);
        *self = Self { reach: take(&mut self.reach), ..*other };
    }
}

script!(Towers, hears: Event, MothCaught);

impl Rule for Towers {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.scene.graph.remove_node(*self.samples);
        ctx.run.start_at(*self.start_score);
        self.speed = self.speed_at(ctx.run.score);
        self.plan = self.plan_placed(&ctx.scene.graph, ctx.node)?;
        self.lay_ahead(ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        match ctx.run.phase {
            Phase::Playing => {
                let distance = self.speed * TICK;
                let mut index = 0;
                while let Some(&pair) = ctx.get(ctx.node)?.children().get(index) {
                    let place = **ctx.get(pair)?.local_transform().position() - Vector3::x() * distance;
                    ctx.get(pair)?.set_position(place);
                    if place.x < -*self.horizon {
                        ctx.scene.graph.remove_node(pair);
                    } else {
                        index += 1;
                    }
                }
                ctx.send(Event::Scrolled(distance));
                self.lay_ahead(ctx)?;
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
            Event::Flew(bat) => self.judge(bat, ctx)?,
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

    fn judge(&mut self, bat: Vector2<f32>, ctx: &mut RuleContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let radius = *graph.script::<Bat>(*self.bat)?.radius;
        let ahead = || graph.children_with::<TowerPair>(ctx.node).filter(|(_, _, pair)| !pair.passed);
        let Some((node, place, pair)) = ahead().min_by(|a, b| a.1.x.total_cmp(&b.1.x)) else { return Ok(()) };
        // In a tunnel the bat is between two pairs at once.
        let near = place.x + 2.0 * (pair.half_width(graph) + radius);
        if ahead().any(|(_, other, pair)| other.x <= near && pair.touches(graph, bat, radius)) {
            ctx.send(Event::Crashed(bat));
            return Ok(());
        }
        let behind = place.x + pair.half_width(graph) < bat.x - radius;
        let pair = ctx.scene.graph.script_mut::<TowerPair>(node)?;
        if place.x <= bat.x {
            (pair.flare, pair.passed) = (1.0, behind);
        }
        if behind {
            ctx.run.score += 1;
            self.speed = self.speed_at(ctx.run.score - self.moths);
            ctx.send(Event::Scored);
        }
        Ok(())
    }

    /// The plan past all the pairs under `course`, each taken to stand still.
    fn plan_placed(&self, graph: &Graph, course: Handle<Node>) -> Result<Plan, GameError> {
        let (bat, start) = (graph.script::<Bat>(*self.bat)?, graph[*self.bat].local_transform().position().xy());
        let mut plan = Plan {
            flight: Flight::new(bat, *self.taps_per_second, *self.timing_slack),
            reach: Reach::after_flap(start.y),
            lead: -self.speed_at(*self.start_score) * TICK,
            centre: start.y,
            pairs: *self.start_score,
        };
        let mut placed: Vec<_> = graph.children_with::<TowerPair>(course).collect();
        placed.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let mut last_x = start.x;
        for (_, place, pair) in placed {
            self.fly_past(&mut plan, place.x - last_x, pair.half_width(graph) + *bat.radius, place.y, *pair.gap);
            last_x = place.x;
        }
        Ok(plan)
    }

    fn lay_ahead(&mut self, ctx: &mut RuleContext) -> GameResult {
        if ctx.run.progress.is_some() {
            return Ok(());
        }
        loop {
            let graph = &ctx.scene.graph;
            let last_x = graph.children_with::<TowerPair>(ctx.node).map(|(_, place, _)| place.x).reduce(f32::max);
            let x = last_x.map_or(*self.first_x, |last_x| last_x + *self.spacing);
            if last_x.is_some() && x > *self.horizon {
                return Ok(());
            }
            let distance = x - last_x.unwrap_or(graph.try_get_node(*self.bat)?.local_transform().position().x);
            let node = ctx.spawn(&self.pair, ctx.node, Vector2::zeros())?;
            let (graph, gap) = (&ctx.scene.graph, self.gap_at(self.plan.pairs));
            let bat = graph.script::<Bat>(*self.bat)?;
            let reach = graph.script::<TowerPair>(node)?.half_width(graph) + *bat.radius;
            let inset = *self.edge_margin + gap / 2.0;
            let (mut lowest, mut highest) = (*bat.ground + inset, *bat.ceiling - inset);
            if *self.keep_flyable {
                lowest = lowest.max(self.plan.centre - *self.longest_step);
                highest = highest.min(self.plan.centre + *self.longest_step);
            }
            let (mut plan, mut trial) = (take(&mut self.plan), take(&mut self.trial));
            // Getting through is not enough: a flight may leave a gap with no way to miss the ceiling.
            // So it must also get through a twin of that gap, and that twin is the last resort.
            let mut leads_on = |centre: &f32| {
                trial.copy_from(&plan);
                self.fly_past(&mut trial, distance, reach, *centre, gap);
                self.fly_past(&mut trial, *self.spacing, reach, *centre, gap);
                !trial.reach.is_empty()
            };
            let mut draws = (0..TRIES).map(|_| ctx.run.rules.between(lowest, highest));
            let centre = draws.find(|centre| !*self.keep_flyable || leads_on(centre)).unwrap_or(plan.centre);
            self.fly_past(&mut plan, distance, reach, centre, gap);
            if plan.reach.is_empty() {
                plan.reach = Reach::after_flap(centre);
            }
            (self.plan, self.trial) = (plan, trial);
            ctx.get(node)?.set_position_xyz(x, centre, 0.0);
            *ctx.scene.graph.script_mut::<TowerPair>(node)?.gap = gap;
        }
    }

    /// Takes a plan past one more pair, `distance` beyond the last. The bat is among the towers while it is
    /// within `reach` of their middle.
    fn fly_past(&self, plan: &mut Plan, distance: f32, reach: f32, centre: f32, gap: f32) {
        plan.centre = centre;
        let step = self.speed_at(plan.pairs) * TICK;
        plan.lead += distance;
        while plan.lead >= -reach {
            plan.lead -= step;
            let gap = (plan.lead <= reach + step).then_some((centre, gap));
            plan.reach.step(&plan.flight, plan.flight.room(gap));
        }
        plan.pairs += 1;
    }
}
