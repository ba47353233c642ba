//! The end of a course.

use super::SKY;
use super::Shape;
use super::{Moth, MothCaught};
use crate::guides::ROOM;
use crate::moon_flap::{Bat, Event, Towers};
use crate::{
    audio::Cue,
    levels::{LevelInfo, StarMarks},
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

/// The course is won when the bat draws level with its node, at any height.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a95b0f14-c8e3-47d1-9b26-3f7d6e0a8c52")]
#[visit(optional)]
pub struct Roost {
    /// How fast the bat then glides in, as the share of the way that it covers each tick.
    #[default(0.08.into())]
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.01)]
    pub glide: Field<f32>,
    /// Played as the bat arrives.
    pub sound: Cue,
    /// From the bat to the roost at the start, in units.
    #[reflect(hidden)]
    pub length: f32,
    #[reflect(hidden)]
    moths: u32,
    #[reflect(hidden)]
    caught: u32,
}

/// The bat has reached the roost, which is here.
#[derive(Debug, ScriptMessagePayload)]
pub struct Roosted(pub Vector2<f32>, pub Cue);

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Roost>("Moon Flap: Roost"),
    prefabs: &["roost"],
    fields: &[],
    shape: Shape::Harmless,
    guide: |graph, node, guides| {
        let place = guides.place(graph, node.handle());
        guides.path([-SKY, SKY].map(|y| place + Vector2::y() * y), ROOM);
    },
};

script!(Roost, hears: Event, MothCaught);

fn bat(ctx: &RuleContext) -> Result<(Handle<Node>, Vector3<f32>), GameError> {
    let bat = ctx
        .scene
        .graph
        .first::<Bat>()
        .map(|(bat, _)| (bat.handle(), **bat.local_transform().position()));
    required(&bat, "a bat").copied()
}

impl Roost {
    /// The hardest that the moths caught so far meet.
    pub fn marks_met(&self) -> StarMarks {
        StarMarks::for_catching(self.caught, self.moths)
    }

    fn report(&self, left: f32, ctx: &mut RuleContext) {
        let flown = (self.length - left.max(0.0)) as u32;
        let length = self.length as u32;
        match self.moths {
            0 => ctx.run.report(flown, length, ""),
            moths => ctx
                .run
                .report(flown, length, format_args!("Moths {}/{moths}", self.caught)),
        }
    }
}

impl Rule for Roost {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.length = ctx.position().x - bat(ctx)?.1.x;
        let graph = &ctx.scene.graph;
        let course = graph[ctx.node].parent();
        let reserve = &graph.script::<Towers>(course)?.far.reserve;
        self.moths =
            reserve.read(graph, |whole| whole.children_with::<Moth>(course).count()) as u32;
        self.report(self.length, ctx);
        Ok(())
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let (bat, mut place) = bat(ctx)?;
        let left = ctx.position().x - place.x;
        self.report(left, ctx);
        if ctx.run.stars() > 0 {
            place.y = lerpf(place.y, ctx.position().y, *self.glide);
            ctx.get(bat)?.set_position(place);
        }
        Ok(())
    }
}

impl RuleListener<MothCaught> for Roost {
    fn hear(&mut self, _: &MothCaught, _: &mut RuleContext) -> GameResult {
        self.caught += 1;
        Ok(())
    }
}

impl RuleListener<Event> for Roost {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        if matches!(event, Event::Flew(bat) if bat.x >= ctx.position().x) {
            self.report(0.0, ctx);
            ctx.run
                .win(LevelInfo::of(&ctx.scene.graph)?.marks_for_catching(
                    self.caught,
                    self.moths,
                    "moths",
                ));
            ctx.send(Roosted(ctx.position().xy(), self.sound.clone()));
        }
        Ok(())
    }
}
