//! The star to catch, the score, and game over.

use super::{Event, Firefly};
use crate::script::prelude::*;
use fyrox::scene::dim2::rectangle::Rectangle;

/// In seconds, however high the score.
const SHORTEST_LIFETIME: f32 = 0.25;

/// Appears on the ring. Caught in time, it scores and moves on; otherwise the run is over.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8f1e4b26-95c7-4a1d-b2e3-7d9a6c4f0e02")]
#[visit(optional)]
pub struct Star {
    /// How long the first star lasts, in seconds.
    #[default(1.5.into())]
    #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
    pub first_lifetime: Field<f32>,
    /// What each point takes from that, in seconds.
    #[default(0.012.into())]
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.002, precision = 3)]
    pub lifetime_per_point: Field<f32>,
    /// The least and the most distance from the firefly at which it appears, in degrees.
    #[default(Vector2::new(50.0, 110.0).into())]
    #[reflect(min_value = 20.0, max_value = 180.0)]
    pub distance: Field<Vector2<f32>>,
    /// How near the firefly must come, in degrees.
    #[default(10.0.into())]
    #[reflect(min_value = 1.0, max_value = 45.0, step = 1.0)]
    pub reach: Field<f32>,
    /// The node with the Firefly script.
    #[reflect(tag = "Firefly")]
    pub firefly: Field<Handle<Node>>,
    /// Shrinks as the star's time runs out.
    pub sprite: Field<Handle<Rectangle>>,
    /// In degrees, anticlockwise from the top.
    #[reflect(hidden)]
    pub angle: f32,
    /// The share of its lifetime that is used up.
    #[reflect(hidden)]
    faded: f32,
}

script!(Star);

impl Star {
    fn appear(&mut self, ctx: &mut RuleContext) -> GameResult {
        let firefly = ctx.scene.graph.script::<Firefly>(*self.firefly)?;
        let side = if ctx.run.rules.chance(0.5) { 1.0 } else { -1.0 };
        self.angle = firefly.angle + side * ctx.run.rules.between(self.distance.x, self.distance.y);
        self.faded = 0.0;
        ctx.move_to(firefly.place_at(self.angle));
        Ok(())
    }
}

impl Rule for Star {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.appear(ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if !ctx.playing() {
            return Ok(());
        }
        if ctx
            .scene
            .graph
            .script::<Firefly>(*self.firefly)?
            .way_to(self.angle)
            .abs()
            <= *self.reach
        {
            ctx.run.score += 1;
            ctx.send(Event::StarCaught(ctx.position().xy()));
            return self.appear(ctx);
        }
        let lifetime = *self.first_lifetime - *self.lifetime_per_point * ctx.run.score as f32;
        self.faded += ctx.run.dt() / lifetime.max(SHORTEST_LIFETIME);
        if self.faded >= 1.0 {
            ctx.run.end_by("a star faded");
        }
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let size = 1.0 - simple_easing::cubic_in(self.faded.min(1.0));
        ctx.scene
            .graph
            .try_get_mut(*self.sprite)?
            .local_transform_mut()
            .set_scale(Vector3::repeat(size.max(0.01)));
        Ok(())
    }
}
