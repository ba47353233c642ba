//! A lantern that swings on a chain.

use super::Shape;
use super::cycle::sin_cos;
use super::{Circle, circle_guide};
use super::{angle, announce, seconds_ahead};
use crate::{audio::Cue, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

/// Its node is at the bottom of its swing. Only the lantern hits: the chain hangs behind the bat.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "94e0a7d3-52c8-4b1f-8d6e-0c3b9f7a21e5")]
#[visit(optional)]
pub struct Lantern {
    /// From the lantern to the point that it swings round, in units.
    #[default(4.0.into())]
    #[reflect(min_value = 1.0, max_value = 12.0, step = 0.1)]
    pub length: Field<f32>,
    /// To either side, in degrees.
    #[default(20.0.into())]
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub swing: Field<f32>,
    /// Of one whole cycle, in seconds.
    #[default(3.0.into())]
    #[reflect(min_value = 1.0, max_value = 20.0, step = 0.1)]
    pub period: Field<f32>,
    /// Where the bat meets it: 0 swinging away, 0.25 at the far end, 0.5 swinging back, 0.75 at the near end.
    /// One that swings away stays beside the bat for longest.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub phase: Field<f32>,
    /// Of the circle that hits, in units.
    #[default(0.5.into())]
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05)]
    pub radius: Field<f32>,
    /// The child that swings.
    pub model: Field<Handle<Node>>,
    /// Played as it comes into view.
    pub sound: Cue,
    #[reflect(hidden)]
    heard: bool,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Lantern>("Moon Flap: Lantern"),
    prefabs: &["lantern"],
    fields: &["length", "swing", "period", "phase", "radius"],
    shape: Shape::Circle {
        name: "a lantern",
        at: |node, ahead| {
            let lantern = node.try_get_script::<Lantern>()?;
            Some(Circle {
                offset: lantern.offset(ahead),
                radius: *lantern.radius,
            })
        },
    },
    guide: circle_guide,
};

script!(Lantern);

impl Lantern {
    pub fn tilt(&self, ahead: f32) -> f32 {
        self.swing.to_radians() * sin_cos(angle(*self.phase, *self.period, ahead)).0
    }

    /// From its node, this many seconds before the bat gets there.
    pub fn offset(&self, ahead: f32) -> Vector2<f32> {
        let (sin, cos) = sin_cos(self.tilt(ahead));
        Vector2::new(sin, 1.0 - cos) * *self.length
    }
}

impl Rule for Lantern {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        announce(&self.sound, &mut self.heard, ctx);
        let ahead = seconds_ahead(ctx);
        let model = ctx.get(*self.model)?;
        model.set_position(self.offset(ahead).push(0.0));
        model.set_rotation_z(self.tilt(ahead));
        Ok(())
    }
}
