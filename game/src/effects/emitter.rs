//! Bursts of particles.

use super::{
    node::effect_node,
    quads::{Quads, WHOLE_TEXTURE, faded},
};
use crate::{
    engine::*,
    run::{Dice, TICK, reached},
};
use fyrox::{
    core::math::Rect, material::MaterialResource, renderer::bundle::RenderContext,
    scene::base::Base,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Throws particles when a script fires it. All bursts of one effect share one emitter.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "14527348-d561-4b3d-b290-f694d139c723")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Emitter {
    pub base: Base,
    /// What each one is drawn with.
    pub material: Field<Option<MaterialResource>>,
    /// The form of a particle.
    pub shape: Field<Shape>,
    /// Particles in a burst.
    #[default(10.into())]
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub count: Field<u32>,
    /// Up to this many more, at random.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub extra: Field<u32>,
    /// In seconds.
    #[default(0.5.into())]
    #[reflect(min_value = 0.02, max_value = 10.0, step = 0.05)]
    pub lifetime: Field<f32>,
    /// Width and height of the patch in which particles appear, in units.
    #[reflect(min_value = 0.0, max_value = 1_000.0)]
    pub area: Field<Vector2<f32>>,
    /// Least and most starting speed, in units per second.
    #[reflect(min_value = 0.0, max_value = 1_000.0)]
    pub speed: Field<Vector2<f32>>,
    /// Heading, in degrees anticlockwise from screen right.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 5.0)]
    pub heading: Field<f32>,
    /// Degrees to either side of the heading.
    #[default(180.0.into())]
    #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
    pub spread: Field<f32>,
    /// In units per second squared.
    #[reflect(min_value = -1000.0, max_value = 1_000.0)]
    pub gravity: Field<Vector2<f32>>,
    /// The rate at which speed is lost, per second.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.1)]
    pub drag: Field<f32>,
    /// Width and height at birth, in units.
    #[default(Vector2::repeat(0.2).into())]
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub size: Field<Vector2<f32>>,
    /// Size at the end, as a multiple of that.
    #[default(1.0.into())]
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.1)]
    pub growth: Field<f32>,
    /// Share of its life for which a particle stays solid before it fades.
    #[reflect(min_value = 0.0, max_value = 0.99, step = 0.05)]
    pub hold: Field<f32>,
    /// Each particle takes one, unless the burst brings its own.
    pub colors: Field<Vec<Color>>,
    /// Boxes that particles bounce off, kept up to date by a script.
    #[visit(skip)]
    #[reflect(hidden)]
    pub obstacles: Vec<Rect<f32>>,
    #[visit(skip)]
    #[reflect(hidden)]
    particles: Vec<Particle>,
    #[reflect(hidden)]
    time_scale: f32,
}

#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "fc7a7425-969e-44e9-9c28-d793d1601066")]
pub enum Shape {
    /// The material's texture, facing the camera.
    #[default]
    Sprite,
    /// A tumbling cube, with the texture as its trail.
    Shard,
}

/// One firing of an emitter.
#[derive(Debug, Clone, Copy)]
pub struct Burst {
    pub place: Vector2<f32>,
    pub color: Option<Color>,
    /// Multiplies the number of particles; there is always at least one.
    pub amount: f32,
    /// Multiplies their size.
    pub scale: f32,
}

impl Burst {
    pub fn at(place: Vector2<f32>) -> Self {
        Self {
            place,
            color: None,
            amount: 1.0,
            scale: 1.0,
        }
    }

    pub fn colored(self, color: Color) -> Self {
        Self {
            color: Some(color),
            ..self
        }
    }
}

#[derive(Debug, Clone)]
pub struct Particle {
    pub place: Vector2<f32>,
    pub color: Color,
    velocity: Vector2<f32>,
    age: f32,
    scale: f32,
    spin: Vector3<f32>,
}

effect_node!(Emitter);

impl Emitter {
    pub fn particles(&self) -> &[Particle] {
        &self.particles
    }

    pub(crate) fn emit(&mut self, burst: Burst, dice: &mut Dice) {
        let count = (*self.count as f32 + dice.between(0.0, *self.extra as f32)) * burst.amount;
        for _ in 0..(count.round() as u32).max(1) {
            let (sin, cos) =
                libm::sincosf((*self.heading + dice.spread(*self.spread)).to_radians());
            self.particles.push(Particle {
                place: burst.place + self.area.map(|span| dice.spread(span / 2.0)),
                color: burst
                    .color
                    .or(dice.pick(&self.colors).copied())
                    .unwrap_or(Color::WHITE),
                velocity: Vector2::new(cos, sin) * dice.between(self.speed.x, self.speed.y),
                age: 0.0,
                scale: burst.scale,
                spin: Vector3::repeat(12.0).map(|most| dice.spread(most)),
            });
        }
    }

    pub(super) fn advance(&mut self, time_scale: f32) {
        self.time_scale = time_scale;
        let dt = TICK * time_scale;
        self.particles.retain_mut(|particle| {
            let alive = !reached(particle.age, *self.lifetime);
            particle.age += dt;
            particle.velocity = (particle.velocity + *self.gravity * dt) / (1.0 + *self.drag * dt);
            for axis in 0..2 {
                let mut next = particle.place;
                next[axis] += particle.velocity[axis] * dt;
                // A particle that is born inside a box may leave it.
                if self
                    .obstacles
                    .iter()
                    .any(|wall| wall.contains(next) && !wall.contains(particle.place))
                {
                    particle.velocity[axis] *= -0.6;
                } else {
                    particle.place = next;
                }
            }
            alive
        });
    }

    fn quads(&self, lag: f32) -> Quads {
        let lag = lag * self.time_scale;
        let mut quads = Quads::default();
        for particle in &self.particles {
            let life = ((particle.age + lag) / *self.lifetime).clamp(0.0, 1.0);
            let size = *self.size
                * particle.scale
                * lerpf(1.0, *self.growth, simple_easing::cubic_out(life));
            let color = faded(particle.color, (1.0 - life) / (1.0 - *self.hold));
            let middle = (particle.place + particle.velocity * lag).push(self.global_position().z);
            match *self.shape {
                Shape::Sprite => quads.push_upright(middle, size, WHOLE_TEXTURE, color),
                Shape::Shard => push_shard(&mut quads, particle, middle, size.x / 2.0, color),
            }
        }
        quads
    }
}

fn push_shard(
    quads: &mut Quads,
    particle: &Particle,
    middle: Vector3<f32>,
    half: f32,
    color: Color,
) {
    const TRAIL_SECONDS: f32 = 0.07;
    let heading = particle
        .velocity
        .try_normalize(1e-4)
        .unwrap_or(Vector2::x())
        .push(0.0);
    let trail = particle.velocity.push(0.0) * TRAIL_SECONDS;
    let across = heading.cross(&Vector3::z()) * half * 2.6;
    quads.push(
        middle - trail * 0.6,
        trail + heading * half * 2.6,
        across,
        WHOLE_TEXTURE,
        faded(color, 0.6),
    );

    let solid = Rect::new(0.5, 0.5, 0.0, 0.0);
    let turn = UnitQuaternion::from_scaled_axis(particle.spin * particle.age);
    let axes = [Vector3::x(), Vector3::y(), Vector3::z()].map(|axis| turn * axis);
    for face in 0..3 {
        let normal = axes[face] * axes[face].z.signum();
        let shaded = color.lerp(Color::from_rgba(0, 0, 0, color.a), 0.3 - 0.3 * normal.y);
        quads.push(
            middle + normal * half,
            axes[(face + 1) % 3] * half,
            axes[(face + 2) % 3] * half,
            solid,
            shaded,
        );
    }
}
