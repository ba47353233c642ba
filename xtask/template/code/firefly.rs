//! The player's firefly.

use super::controls::TURN;
use crate::script::prelude::*;

/// Circles its parent's origin, and turns round at a press.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3d0c7a54-6a0e-4d3b-9a61-0c5f2f7e8b01")]
#[visit(optional)]
pub struct Firefly {
    /// In degrees per second.
    #[default(150.0.into())]
    #[reflect(min_value = 10.0, max_value = 720.0, step = 5.0)]
    pub speed: Field<f32>,
    /// Of the ring, in units.
    #[default(2.0.into())]
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1)]
    pub radius: Field<f32>,
    /// In degrees, anticlockwise from the top.
    #[reflect(hidden)]
    pub angle: f32,
    #[reflect(hidden)]
    pub clockwise: bool,
}

script!(Firefly);

impl Firefly {
    /// The point of the ring at an angle.
    pub fn place_at(&self, angle: f32) -> Vector2<f32> {
        Vector2::new(
            -libm::sinf(angle.to_radians()),
            libm::cosf(angle.to_radians()),
        ) * *self.radius
    }

    /// The short way to an angle, in degrees: above 0 if it is anticlockwise.
    pub fn way_to(&self, angle: f32) -> f32 {
        (angle - self.angle + 180.0).rem_euclid(360.0) - 180.0
    }
}

impl Rule for Firefly {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if ctx.playing() {
            self.clockwise ^= ctx.run.value_of(TURN).is_some();
            let turn = if self.clockwise {
                -*self.speed
            } else {
                *self.speed
            };
            self.angle = (self.angle + turn * ctx.run.dt()).rem_euclid(360.0);
        }
        ctx.move_to(self.place_at(self.angle));
        Ok(())
    }
}
