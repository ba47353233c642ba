//! What moves behind the towers.

use super::Event;
use crate::{render::Lens, script::prelude::*};

/// Slides its node along with the world, and wraps it round.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "bb431ca6-a6d6-4aa9-82b9-852f988a67a8")]
#[visit(optional)]
pub struct Parallax {
    /// Its speed, as a share of the towers'.
    #[default(1.0.into())]
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub pace: Field<f32>,
    /// The distance after which it repeats, in units. It stays within half of this from x = 0.
    #[default(16.0.into())]
    #[reflect(min_value = 1.0, max_value = 500.0, step = 1.0)]
    pub period: Field<f32>,
}

script!(Parallax, hears: Event);

impl Parallax {
    /// Where it goes from `x`, when the world slides by a distance.
    pub(super) fn slid(&self, x: f32, distance: f32) -> f32 {
        let half = *self.period / 2.0;
        (x - distance * *self.pace + half).rem_euclid(*self.period) - half
    }
}

impl Behaviour for Parallax {}

impl Listener<Event> for Parallax {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        if let Event::Scrolled(distance) = event {
            let place = ctx.position();
            let x = self.slid(place.x, *distance);
            ctx.move_to(Vector2::new(x, place.y));
        }
        Ok(())
    }
}

/// Draws the moon in from where the designer put it, when a narrow window would cut it off.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "35592a01-091d-42d3-80ff-f937698f0a72")]
#[visit(optional)]
pub struct Moon {
    /// The farthest that it sits from the middle of the window, as a share of the way to the edge.
    #[default(0.55.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub farthest: Field<f32>,
    /// The node with the Lens script.
    #[reflect(tag = "Lens")]
    pub camera: Field<Handle<Node>>,
    #[reflect(hidden)]
    placed_x: Option<f32>,
}

script!(Moon);

impl Behaviour for Moon {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let place = ctx.position();
        let lens = ctx.scene.graph.script::<Lens>(*self.camera)?;
        let edge = lens.sees(ctx.services.screen).x / 2.0 * (1.0 - place.z / *lens.focus_distance);
        let x = self
            .placed_x
            .get_or_insert(place.x)
            .min(edge * *self.farthest)
            + lens.shift(ctx.services.screen);
        ctx.move_to(Vector2::new(x, place.y));
        Ok(())
    }
}
