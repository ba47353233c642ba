//! A skull that drifts towards the basket.

use super::Shape;
use super::placed_speed;
use super::{announce, seconds_to_land};
use crate::gem_catcher::SIZE;
use crate::guides::{DEADLY, Guides};
use crate::{
    audio::Cue,
    gem_catcher::{Basket, playfield::PIXELS_PER_UNIT},
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a7376921-da9f-4959-8f1c-e348fbc90834")]
#[visit(optional)]
pub struct Hunter {
    /// Sideways, in playfield pixels per second.
    #[default(110.0.into())]
    #[reflect(min_value = 0.0, max_value = 400.0, step = 10.0)]
    pub drift: Field<f32>,
    /// It falls straight for its last seconds, this many, so that it can always be dodged.
    #[default(0.8.into())]
    #[reflect(min_value = 0.5, max_value = 5.0, step = 0.1)]
    pub gives_up: Field<f32>,
    /// Played as it comes into view.
    pub sound: Cue,
    #[reflect(hidden)]
    heard: bool,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Hunter>("Gem Catcher: Hunter"),
    prefabs: &["hunter"],
    fields: &["drift", "gives_up"],
    shape: Shape::Follows(|node| {
        node.try_get_script::<Hunter>()
            .map_or(0.0, |hunter| *hunter.gives_up)
    }),
    guide,
};

script!(Hunter);

impl Rule for Hunter {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let seconds =
            seconds_to_land(&ctx.scene.graph, ctx.node).filter(|seconds| *seconds > *self.gives_up);
        let (Some(_), Some((basket, _))) = (seconds, ctx.scene.graph.first::<Basket>()) else {
            return Ok(());
        };
        announce(&self.sound, &mut self.heard, ctx);
        let most = *self.drift * ctx.run.dt() / PIXELS_PER_UNIT;
        let step = (basket.local_transform().position().x - ctx.position().x).clamp(-most, most);
        ctx.move_to(ctx.position().xy() + Vector2::x() * step);
        Ok(())
    }
}

/// How far it can drift on its way down.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let Some(hunter) = node.try_get_script::<Hunter>() else {
        return;
    };
    let place = guides.place(graph, node.handle());
    let seconds = (SIZE.y * 0.88 / placed_speed(graph, node) - *hunter.gives_up).max(0.0);
    let sweep = Vector2::x() * *hunter.drift * seconds / PIXELS_PER_UNIT;
    guides.path([place - sweep, place + sweep], DEADLY);
}
