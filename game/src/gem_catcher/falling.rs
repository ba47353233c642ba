//! A gem or a skull.

use super::pieces::Shape;
use super::{
    Event,
    pieces::{Touched, is_special},
    playfield::{PIXELS_PER_UNIT, SIZE, centered, show_frame, to_pixels},
};
use crate::guides::HIT;
use crate::{
    effects::{SpriteSheet, sprite_strip},
    run::reached,
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};
use fyrox::scene::dim2::rectangle::Rectangle;
use std::f32::consts::PI;

/// For a thrown item's picture to reach its place, in seconds.
const THROW_TIME: f32 = 0.4;

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a21c332b-06a8-47bd-9c12-13473b65ac9d")]
#[visit(optional)]
pub struct Falling {
    /// Its name in the state object.
    #[default("gem".to_owned().into())]
    pub kind: Field<String>,
    /// Catching it costs a life.
    pub deadly: Field<bool>,
    /// Of its sparks.
    #[default(Color::WHITE.into())]
    pub color: Field<Color>,
    /// Speed at the first level, in playfield pixels per second.
    #[default(150.0.into())]
    #[reflect(min_value = 10.0, max_value = 2000.0, step = 5.0)]
    pub first_speed: Field<f32>,
    /// As a share of the playfield's width.
    #[default(0.06.into())]
    #[reflect(min_value = 0.01, max_value = 0.5, step = 0.005, precision = 3)]
    pub size: Field<f32>,
    /// The hit box, as a share of that size.
    #[default(0.8.into())]
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05)]
    pub hit_box: Field<f32>,
    /// Frames side by side in its sheet.
    #[default(2.into())]
    #[reflect(min_value = 1.0, max_value = 16.0)]
    pub frames: Field<u32>,
    /// In frames per second.
    #[default(4.0.into())]
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub frame_rate: Field<f32>,
    /// How far it rocks to each side, in degrees.
    #[default(5.0.into())]
    #[reflect(min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub rock: Field<f32>,
    /// From one side to the other, in seconds.
    #[default(0.6.into())]
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub rock_time: Field<f32>,
    /// Between the sparks that a gem sheds, in seconds.
    #[default(0.12.into())]
    #[reflect(min_value = 0.02, max_value = 10.0, step = 0.01)]
    pub glow_interval: Field<f32>,
    /// The rectangle that shows it.
    pub sprite: Field<Handle<Rectangle>>,
    /// In playfield pixels per second; the spawner sets it. At 0 it hangs in the sky as decoration.
    #[reflect(hidden)]
    pub speed: f32,
    #[reflect(hidden)]
    pub(super) age: f32,
    #[reflect(hidden)]
    since_glow: f32,
    /// Its height in the level as that was laid out, in units.
    #[reflect(hidden)]
    pub(super) placed_height: f32,
    /// Where it was thrown from, relative to its node, in units.
    #[reflect(hidden)]
    thrown_from: Option<Vector2<f32>>,
    #[visit(skip)]
    #[reflect(hidden)]
    sheet: Option<SpriteSheet>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Falling>("Gem Catcher: Falling"),
    prefabs: &["diamond", "emerald", "ruby", "sapphire", "skull"],
    fields: &[],
    shape: Shape::Falls,
    guide: |graph, node, guides| {
        let size = node
            .try_get_script::<Falling>()
            .map(Falling::hit_size)
            .unwrap_or_default();
        guides.frame(
            guides.place(graph, node.handle()),
            size / PIXELS_PER_UNIT,
            HIT,
        );
    },
};

script!(Falling, hears: Event);

impl Falling {
    /// In playfield pixels.
    pub fn hit_size(&self) -> Vector2<f32> {
        Vector2::repeat(*self.size * *self.hit_box * SIZE.x)
    }

    /// Lets it fall. Only its picture flies out from `offset`, so its lane is sure from the start.
    pub(super) fn throw(&mut self, offset: Vector2<f32>, speed: f32) {
        self.thrown_from = Some(offset);
        self.speed = speed;
    }
}

impl Rule for Falling {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let dt = ctx.run.dt();
        self.age += dt;
        let mut opacity = 1.0;
        let flight = self
            .thrown_from
            .map(|from| from * simple_easing::quad_in((1.0 - self.age / THROW_TIME).max(0.0)));
        if self.speed > 0.0 {
            ctx.move_to(ctx.position().xy() - Vector2::y() * self.speed * dt / PIXELS_PER_UNIT);
            let place = to_pixels(ctx.position().xy());
            if place.y > SIZE.y + *self.size * SIZE.x {
                if !*self.deadly && !is_special(ctx.get(ctx.node)?) {
                    ctx.send(Event::GemMissed);
                }
                ctx.scene.graph.remove_node(ctx.node);
                return Ok(());
            }
            self.since_glow += dt;
            if !*self.deadly
                && reached(self.since_glow, *self.glow_interval)
                && place.y < SIZE.y * 0.9
            {
                self.since_glow -= *self.glow_interval;
                ctx.send(Event::GemGlowed(
                    to_pixels(ctx.position().xy() + flight.unwrap_or_default()),
                    *self.color,
                ));
            }
            // A tall window shows the sky above the playfield, where nothing may pop into view.
            opacity = if flight.is_some() {
                1.0
            } else {
                (self.age / 0.25).min(1.0)
            };
        }
        let sheet = self
            .sheet
            .get_or_insert_with(|| sprite_strip(*self.frames, *self.frame_rate));
        sheet.update(dt);
        let tilt = self.rock.to_radians() * libm::sinf(self.age / *self.rock_time * PI);
        let sprite = show_frame(&mut ctx.scene.graph, *self.sprite, sheet)?;
        flight
            .into_iter()
            .for_each(|offset| sprite.set_position(offset.push(0.0)));
        sprite.set_color(sprite.color().with_new_alpha((opacity * 255.0) as u8));
        sprite
            .local_transform_mut()
            .set_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), tilt));
        Ok(())
    }
}

impl RuleListener<Event> for Falling {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        let place = to_pixels(ctx.position().xy());
        if let Event::BasketMoved(basket) = event
            && ctx.scene.graph[ctx.node].is_globally_enabled()
            && basket.intersects(centered(place, self.hit_size()))
        {
            if is_special(ctx.get(ctx.node)?) {
                ctx.send(Touched(ctx.node));
                return Ok(());
            }
            ctx.send(if *self.deadly {
                Event::SkullCaught(place)
            } else {
                Event::GemCaught(place, *self.color)
            });
            ctx.scene.graph.remove_node(ctx.node);
        }
        Ok(())
    }
}
