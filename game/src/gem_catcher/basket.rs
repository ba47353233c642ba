//! The player's basket.

use super::{
    Event,
    pieces::Widening,
    playfield::{PIXELS_PER_UNIT, SIZE, centered, show_frame, to_pixels},
};
use crate::{
    effects::{SpriteSheet, sprite_strip},
    script::prelude::*,
};
use fyrox::scene::dim2::rectangle::Rectangle;
use std::f32::consts::TAU;

const POSES: u32 = 4;

/// The frames of `basket.png`.
enum Pose {
    Idle,
    Glint,
    Left,
    Right,
}

/// Slides along at the height of its node.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d34745a5-8360-4992-9ce4-5738bac4bd82")]
#[visit(optional)]
pub struct Basket {
    /// In playfield pixels per second.
    #[default(350.0.into())]
    #[reflect(min_value = 10.0, max_value = 2000.0, step = 10.0)]
    pub speed: Field<f32>,
    /// Width and height, as shares of the playfield's width.
    #[default(Vector2::new(0.14, 0.10).into())]
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub size: Field<Vector2<f32>>,
    /// The hit box, as shares of that width and height.
    #[default(Vector2::new(0.85, 0.65).into())]
    #[reflect(min_value = 0.01, max_value = 10.0)]
    pub hit_box: Field<Vector2<f32>>,
    /// How far it bobs when idle, in playfield pixels.
    #[default(2.0.into())]
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.5)]
    pub bob: Field<f32>,
    /// In seconds.
    #[default(1.5.into())]
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub bob_period: Field<f32>,
    /// The rectangle that shows it.
    pub sprite: Field<Handle<Rectangle>>,
    #[reflect(hidden)]
    pub(super) steering: f32,
    #[reflect(hidden)]
    pub(super) widening: Option<Widening>,
    #[reflect(hidden)]
    idle_time: f32,
    #[default(sprite_strip(POSES, 0.0))]
    #[visit(skip)]
    #[reflect(hidden)]
    sheet: SpriteSheet,
}

script!(Basket);

impl Basket {
    /// Without a charm, in playfield pixels.
    pub fn hit_size(&self) -> Vector2<f32> {
        self.size.component_mul(&self.hit_box) * SIZE.x
    }

    /// The same with any charm that is at work.
    pub fn hit_size_now(&self) -> Vector2<f32> {
        let factor = self.widening.as_ref().map_or(1.0, |charm| charm.factor);
        self.hit_size().component_mul(&Vector2::new(factor, 1.0))
    }

    /// The least and the most x of its middle, in playfield pixels.
    pub fn range(&self) -> (f32, f32) {
        let half = (self.size.x * SIZE.x / 2.0).min(SIZE.x / 2.0);
        (half, SIZE.x - half)
    }

    pub(super) fn steer<'a>(&mut self, actions: impl IntoIterator<Item = &'a Action>) {
        for action in actions {
            if let Action::Steer(steering) = action {
                self.steering = steering.clamp(-1.0, 1.0);
            }
        }
    }

    /// How far it slides from an x in so many seconds, in playfield pixels.
    pub(super) fn slide(&self, x: f32, seconds: f32) -> f32 {
        let (least, most) = self.range();
        (x + self.steering * *self.speed * seconds).clamp(least, most) - x
    }
}

impl Rule for Basket {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.steer(&ctx.run.actions);
        let mut moved = 0.0;
        if ctx.playing() {
            let mut place = to_pixels(ctx.position().xy());
            moved = self.slide(place.x, ctx.run.dt());
            place.x += moved;
            ctx.move_to(Vector2::new(
                ctx.position().x + moved / PIXELS_PER_UNIT,
                ctx.position().y,
            ));
            self.widening = self
                .widening
                .take()
                .and_then(|charm| charm.after(ctx.run.dt(), &mut ctx.scene.graph));

            ctx.send(Event::BasketMoved(centered(place, self.hit_size_now())));
        }
        let idle = moved.abs() < 0.01;
        self.idle_time = if idle {
            self.idle_time + ctx.run.dt()
        } else {
            0.0
        };
        let cycle = self.idle_time / *self.bob_period;
        let pose = match idle {
            true if cycle.fract() > 0.85 => Pose::Glint,
            true => Pose::Idle,
            false if moved < 0.0 => Pose::Left,
            false => Pose::Right,
        };
        let bob = *self.bob * libm::sinf(cycle * TAU) / PIXELS_PER_UNIT;
        self.sheet.set_current_frame(pose as usize);
        show_frame(&mut ctx.scene.graph, *self.sprite, &self.sheet)?
            .set_position_xyz(0.0, bob, 0.0);
        Ok(())
    }
}
