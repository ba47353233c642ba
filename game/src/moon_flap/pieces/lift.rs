//! Towers that rise and fall.

use super::Shape;
use super::cycle::sin_cos;
use super::tower_pair::frame_reach;
use super::{angle, announce, seconds_ahead};
use crate::{audio::Cue, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

/// Goes on a tower pair, whose place is the middle of its travel.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2f6b9c41-7d0e-4a85-b3c7-81e5d2a4f690")]
#[visit(optional)]
pub struct Lift {
    /// How far it moves up, and as far down, in units.
    #[default(1.0.into())]
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.1)]
    pub travel: Field<f32>,
    /// Of one whole cycle, in seconds.
    #[default(3.0.into())]
    #[reflect(min_value = 1.0, max_value = 20.0, step = 0.1)]
    pub period: Field<f32>,
    /// Where the bat meets it: 0 on its way up, 0.25 at the top, 0.5 on its way down, 0.75 at the bottom.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub phase: Field<f32>,
    /// They turn as it moves.
    pub winches: Field<Vec<Handle<Node>>>,
    /// Played as it comes into view.
    pub sound: Cue,
    #[reflect(hidden)]
    heard: bool,
    /// How far it is above its place now.
    #[reflect(hidden)]
    pub raised: f32,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Lift>("Moon Flap: Lift"),
    prefabs: &["rising_towers"],
    fields: &["travel", "period", "phase"],
    shape: Shape::MovesGap(|node, _, ahead, gap| {
        gap.middle += node
            .try_get_script::<Lift>()
            .map_or(0.0, |lift| lift.height(ahead) - lift.raised);
    }),
    guide: |graph, node, guides| {
        frame_reach(
            graph,
            node,
            node.try_get_script::<Lift>()
                .map_or(0.0, |lift| *lift.travel),
            guides,
        );
    },
};

script!(Lift);

impl Lift {
    /// Above its place, this many seconds before the bat gets there.
    pub fn height(&self, ahead: f32) -> f32 {
        *self.travel * sin_cos(angle(*self.phase, *self.period, ahead)).0
    }
}

impl Rule for Lift {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let height = self.height(seconds_ahead(ctx));
        let step = height - std::mem::replace(&mut self.raised, height);
        ctx.move_to(ctx.position().xy() + Vector2::y() * step);
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        announce(&self.sound, &mut self.heard, ctx);
        self.winches.iter().try_for_each(|winch| {
            ctx.get(*winch)
                .map(|winch| winch.set_rotation_z(self.raised * 2.5))
        })
    }
}
