//! A gem that sways from side to side as it falls.

use super::Shape;
use super::placed_speed;
use super::{announce, seconds_to_land};
use crate::guides::{Guides, ROOM};
use crate::{audio::Cue, gem_catcher::playfield::PIXELS_PER_UNIT, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

/// It lands right under where it is placed, at the end of a swing, so that it is all but still for the catch.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3e9b9a1e-1422-4746-a39c-d5bbcbf44fbc")]
#[visit(optional)]
pub struct Sway {
    /// How far right it swings from where it lands, in playfield pixels. Below 0 it swings left.
    #[default(120.0.into())]
    #[reflect(min_value = -400.0, max_value = 400.0, step = 10.0)]
    pub reach: Field<f32>,
    /// There and back, in seconds.
    #[default(2.0.into())]
    #[reflect(min_value = 1.0, max_value = 10.0, step = 0.1)]
    pub period: Field<f32>,
    /// Played as it comes into view.
    pub sound: Cue,
    /// How far it is now from where it lands, in playfield pixels.
    #[reflect(hidden)]
    pub offset: f32,
    #[reflect(hidden)]
    heard: bool,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Sway>("Gem Catcher: Sway"),
    prefabs: &["wing_gem"],
    fields: &["reach", "period"],
    shape: Shape::Swerves(|node| {
        node.try_get_script::<Sway>()
            .map_or(0.0, |sway| sway.offset)
    }),
    guide,
};

script!(Sway);

/// From 0 to 1 and back in each turn. It is not a cosine, which may round differently from one platform to the next.
pub fn swing(turns: f32) -> f32 {
    let share = 1.0 - (2.0 * turns.abs().fract() - 1.0).abs();
    share * share * (3.0 - 2.0 * share)
}

impl Sway {
    /// From where it lands, this many seconds before it does, in playfield pixels.
    pub fn offset_at(&self, seconds: f32) -> f32 {
        *self.reach * swing(seconds / *self.period)
    }
}

impl Rule for Sway {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let Some(seconds) = seconds_to_land(&ctx.scene.graph, ctx.node) else {
            return Ok(());
        };
        announce(&self.sound, &mut self.heard, ctx);
        let step = self.offset_at(seconds) - self.offset;
        self.offset += step;
        ctx.move_to(ctx.position().xy() + Vector2::x() * step / PIXELS_PER_UNIT);
        Ok(())
    }
}

/// Its last swing.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let Some(sway) = node.try_get_script::<Sway>() else {
        return;
    };
    let place = guides.place(graph, node.handle());
    let speed = placed_speed(graph, node);
    let times = (0..=24).map(|step| step as f32 / 24.0 * *sway.period);
    let way = times
        .map(|seconds| Vector2::new(sway.offset_at(seconds), seconds * speed) / PIXELS_PER_UNIT);
    guides.path(way.map(|offset| place + offset), ROOM);
}
