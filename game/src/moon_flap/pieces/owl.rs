//! An owl that crosses the course.

use super::Shape;
use super::{Circle, circle_guide};
use super::{announce, seconds_ahead};
use crate::{audio::Cue, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

/// The time in which it makes three quarters of its swoop, in seconds before and after the bat gets there.
const SWOOP_TIME: f32 = 1.0;

/// Its node is where it is as the bat goes by.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5a37f8b2-e6c1-4d09-a4b8-d92e1c60f753")]
#[visit(optional)]
pub struct Owl {
    /// How far above its node it comes in, and how far below it leaves, in units. Below 0 it climbs.
    #[default(2.0.into())]
    #[reflect(min_value = -6.0, max_value = 6.0, step = 0.1)]
    pub swoop: Field<f32>,
    /// Towards the bat, in units per second.
    #[default(0.4.into())]
    #[reflect(min_value = -3.0, max_value = 3.0, step = 0.1)]
    pub speed: Field<f32>,
    /// Of the circle that hits, in units.
    #[default(0.42.into())]
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.02)]
    pub radius: Field<f32>,
    /// The child that flies.
    pub model: Field<Handle<Node>>,
    /// They beat, each the other way from the last.
    pub wings: Field<Vec<Handle<Node>>>,
    /// Played as it comes into view.
    pub sound: Cue,
    #[reflect(hidden)]
    heard: bool,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Owl>("Moon Flap: Owl"),
    prefabs: &["owl"],
    fields: &["swoop", "speed", "radius"],
    shape: Shape::Circle {
        name: "an owl",
        at: |node, ahead| {
            let owl = node.try_get_script::<Owl>()?;
            Some(Circle {
                offset: owl.offset(ahead),
                radius: *owl.radius,
            })
        },
    },
    guide: circle_guide,
};

script!(Owl);

impl Owl {
    /// From its node, this many seconds before the bat gets there.
    pub fn offset(&self, ahead: f32) -> Vector2<f32> {
        Vector2::new(
            *self.speed * ahead,
            *self.swoop * libm::tanhf(ahead / SWOOP_TIME),
        )
    }
}

impl Rule for Owl {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        announce(&self.sound, &mut self.heard, ctx);
        let ahead = seconds_ahead(ctx);
        ctx.get(*self.model)?
            .set_position(self.offset(ahead).push(0.0));
        let beat = 0.5 * libm::sinf((ahead - ctx.run.over_for) * 13.0);
        let mut wings = self.wings.iter().zip([beat, -beat].into_iter().cycle());
        wings.try_for_each(|(wing, angle)| ctx.get(*wing).map(|wing| wing.set_rotation_z(angle)))
    }
}
