//! The living sky.

use super::playfield::{PIXELS_PER_UNIT, SIZE, to_world};
use crate::{effects::Burst, script::prelude::*};

/// Crosses the sky now and then, and is hidden in between.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "375e73ac-8c31-44b9-899a-edfe3b21453d")]
#[visit(optional)]
pub struct ShootingStar {
    /// The least and the most time from one to the next, in seconds.
    #[default(Vector2::new(3.0, 8.0).into())]
    #[reflect(min_value = 0.0, max_value = 3_600.0)]
    pub interval: Field<Vector2<f32>>,
    /// In playfield pixels per second.
    #[default(520.0.into())]
    #[reflect(min_value = 10.0, max_value = 3000.0, step = 10.0)]
    pub speed: Field<f32>,
    /// In seconds.
    #[default(0.8.into())]
    #[reflect(min_value = 0.1, max_value = 3.0, step = 0.1)]
    pub flight_time: Field<f32>,
    /// The emitter of its trail.
    #[reflect(tag = "Emitter")]
    pub trail: Field<Handle<Node>>,
    #[reflect(hidden)]
    until_next: f32,
    #[reflect(hidden)]
    flight_left: f32,
    #[reflect(hidden)]
    heading: Vector2<f32>,
}

script!(ShootingStar);

impl Behaviour for ShootingStar {
    fn start(&mut self, ctx: &mut Context) -> GameResult {
        self.until_next = ctx.run.decoration.between(self.interval.x, self.interval.y);
        ctx.get(ctx.node)?.set_visibility(false);
        Ok(())
    }

    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        let dt = ctx.run.dt();
        self.until_next -= dt;
        self.flight_left -= dt;
        let flying = self.flight_left > 0.0;
        if flying {
            let place = ctx.position().xy();
            let step = self.heading * *self.speed * dt / PIXELS_PER_UNIT;
            for share in [-1.0, -0.67, -0.33] {
                ctx.emit(*self.trail, Burst::at(place + step * share))?;
            }
            ctx.move_to(place + step);
        } else if self.until_next <= 0.0 {
            let dice = &mut ctx.run.decoration;
            let start = Vector2::new(dice.between(0.0, SIZE.x), dice.between(0.0, SIZE.y * 0.35));
            self.heading = Vector2::new((SIZE.x / 2.0 - start.x).signum(), -dice.between(0.4, 0.8))
                .normalize();
            self.until_next = dice.between(self.interval.x, self.interval.y);
            self.flight_left = *self.flight_time;
            ctx.move_to(to_world(start));
        }
        ctx.get(ctx.node)?.set_visibility(flying);
        Ok(())
    }
}
