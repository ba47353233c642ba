//! A gap that opens and shuts.

use super::Shape;
use super::cycle::sin_cos;
use super::tower_pair::frame_reach;
use super::{angle, announce, seconds_ahead};
use crate::{audio::Cue, moon_flap::TowerPair, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

/// Goes on a tower pair, whose Gap is how wide it opens.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c81d4e07-3b92-4f6a-9e15-6a0f7b3d58c2")]
#[visit(optional)]
pub struct Portcullis {
    /// The gap when it is shut, in units.
    #[default(0.2.into())]
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub shut_gap: Field<f32>,
    /// Of one whole cycle, in seconds.
    #[default(2.6.into())]
    #[reflect(min_value = 1.0, max_value = 20.0, step = 0.1)]
    pub period: Field<f32>,
    /// How the bat meets it: 0 wide open, 0.1 closing, 0.5 shut, 0.9 opening.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub phase: Field<f32>,
    /// Played as it comes into view.
    pub sound: Cue,
    #[reflect(hidden)]
    heard: bool,
    /// The pair's own Gap, once that has begun to change.
    #[reflect(hidden)]
    open_gap: Option<f32>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Portcullis>("Moon Flap: Portcullis"),
    prefabs: &["portcullis"],
    fields: &["shut_gap", "period", "phase"],
    shape: Shape::MovesGap(|node, pair, ahead, gap| {
        gap.size = node
            .try_get_script::<Portcullis>()
            .map_or(gap.size, |jaws| jaws.gap(pair, ahead));
    }),
    guide: |graph, node, guides| frame_reach(graph, node, 0.0, guides),
};

script!(Portcullis);

impl Portcullis {
    /// This many seconds before the bat gets there.
    pub fn gap(&self, pair: &TowerPair, ahead: f32) -> f32 {
        let open = (1.0 + sin_cos(angle(*self.phase, *self.period, ahead)).1) / 2.0;
        lerpf(*self.shut_gap, self.open_gap.unwrap_or(*pair.gap), open)
    }
}

impl Rule for Portcullis {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let ahead = seconds_ahead(ctx);
        let pair = ctx.scene.graph.script_mut::<TowerPair>(ctx.node)?;
        self.open_gap.get_or_insert(*pair.gap);
        *pair.gap = self.gap(pair, ahead);
        pair.edges()
            .into_iter()
            .try_for_each(|(edge, place)| ctx.get(edge).map(|edge| edge.set_position(place)))
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        announce(&self.sound, &mut self.heard, ctx);
        Ok(())
    }
}
