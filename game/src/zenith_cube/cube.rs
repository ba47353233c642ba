//! One cube: a 2D rigid body with a 3D mesh.

use super::{
    Corridor, Event, Palette,
    aim::{Cluster, Route},
    merge,
    pieces::{Hit, ramp, stand_in_value},
};
use crate::script::prelude::*;
use fyrox::scene::{dim2::rigidbody::RigidBody, rigidbody::RigidBodyType};
use std::f32::consts::PI;

/// The Zenith Cube. It merges no further.
pub const ZENITH: u32 = 2048;
/// The value of the cube that the Destroy power-up shoots.
pub const DESTROYER: u32 = 0;

#[derive(Visit, Debug, Clone, Copy, Default, PartialEq)]
pub enum Motion {
    /// Part of the cluster.
    #[default]
    Free,
    /// On its way up from the launcher.
    Shot,
    /// Coming in with a row, which moves it.
    Sliding,
    /// Jumping over the others to an equal cube.
    Hopping,
}

/// The jump that a hopping cube is making.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Hop {
    pub from: Vector2<f32>,
    pub target: Handle<Node>,
    pub elapsed: f32,
    /// The merges that the chain has made so far.
    pub link: u32,
}

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2e33f48b-b400-48c7-a01c-e7dfa519f422")]
#[visit(optional)]
pub struct Cube {
    /// A power of two.
    #[default(2.into())]
    #[reflect(min_value = 2.0, max_value = 2048.0)]
    pub value: Field<u32>,
    /// Mass that each doubling adds to the 1 of a 2.
    #[default(0.15.into())]
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub mass_per_doubling: Field<f32>,
    /// Cubes this close count as touching, in cubes.
    #[default(0.03.into())]
    #[reflect(min_value = 0.005, max_value = 0.5, step = 0.005, precision = 3)]
    pub touch_distance: Field<f32>,
    /// How far a merged cube hops to an equal one, in cubes.
    #[default(3.0.into())]
    #[reflect(min_value = 0.0, max_value = 15.0, step = 0.1)]
    pub hop_range: Field<f32>,
    /// In seconds.
    #[default(0.15.into())]
    #[reflect(min_value = 0.02, max_value = 2.0, step = 0.01)]
    pub hop_time: Field<f32>,
    /// The distance at which a merge's shockwave has died away, in cubes.
    #[default(2.5.into())]
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub shock_radius: Field<f32>,
    /// The fastest that it moves towards the danger line, in cubes per second.
    #[default(3.0.into())]
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.5)]
    pub max_fall_speed: Field<f32>,
    /// The most speed that a shot passes on to what it strikes, in cubes per second. Much more
    /// would squash a tall stack into the ceiling.
    #[default(10.0.into())]
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub max_impact_speed: Field<f32>,
    /// The size to which it swells when it merges.
    #[default(1.2.into())]
    #[reflect(min_value = 1.0, max_value = 2.0, step = 0.05)]
    pub pop_size: Field<f32>,
    /// Its 2D collider.
    #[reflect(tag = "Collider")]
    pub collider: Field<Handle<Node>>,
    /// The mesh that shows it.
    #[reflect(tag = "Mesh")]
    pub mesh: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub motion: Motion,
    #[reflect(hidden)]
    pub hop: Hop,
    /// Only a shot that a ramp turns has one.
    #[reflect(hidden)]
    pub(super) route: Option<Route>,
    /// Another cube is hopping to it, so it waits for that one.
    #[reflect(hidden)]
    pub awaited: bool,
    /// Seconds that it has spent past the danger line.
    #[reflect(hidden)]
    pub past_line: f32,
    /// From 1 at a merge down to 0.
    #[reflect(hidden)]
    pub pop: f32,
    /// From 1 at a knock down to 0.
    #[reflect(hidden)]
    pub wobble: f32,
    #[reflect(hidden)]
    painted: Option<u32>,
}

script!(Cube);

impl Cube {
    pub fn is_destroyer(&self) -> bool {
        *self.value == DESTROYER
    }

    pub fn mass(&self) -> f32 {
        1.0 + *self.mass_per_doubling * (self.value.max(2).ilog2() - 1) as f32
    }

    fn limit_speed(&mut self, ctx: &mut RuleContext) -> GameResult {
        let (place, graph) = (ctx.position().xy(), &ctx.scene.graph);
        let rising = graph.try_get_of_type::<RigidBody>(ctx.node)?.lin_vel().y;
        let mut allowed = rising.max(-*self.max_fall_speed);
        if self.motion == Motion::Shot {
            // Engine workaround: Rapier's continuous collision starts only at a whole cube a tick, and lets anything
            // slower sink most of the way in. So a shot's last step is cut to end at the touch.
            let corridor = graph[ctx.node].parent();
            let mut ahead = Cluster::of(graph, corridor)?;
            let other_shots = graph.children_with::<Cube>(corridor).filter(|(.., other)| other.motion == Motion::Shot);
            ahead.cubes.extend(other_shots.map(|(_, place, other)| (place, *other.value)));
            let room = ahead.landing_from(place) - place.y;
            if room <= *self.touch_distance || rising <= 0.0 {
                (self.motion, self.wobble) = (Motion::Free, 1.0);
                allowed = if ctx.run.progress.is_some() { 0.0 } else { allowed.min(*self.max_impact_speed) };
                ctx.send(Hit(place + Vector2::y()));
                ctx.send(Event::Struck(place));
            } else {
                allowed = allowed.min(room / TICK);
            }
        }
        if allowed != rising {
            ctx.scene.graph.try_get_mut_of_type::<RigidBody>(ctx.node)?.set_lin_vel_y(allowed);
        }
        Ok(())
    }
}

impl Rule for Cube {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        if let Some(value) = stand_in_value(ctx.get(ctx.node)?) {
            // It has a model of its own.
            (*self.value, self.painted) = (value, Some(value));
        } else if !(self.value.is_power_of_two() || self.is_destroyer()) {
            return Err(GameError::str(format!("its value, {}, is not a power of two", *self.value)));
        }
        let corridor = ctx.get(ctx.node)?.parent();
        ctx.scene.graph.script_mut::<Corridor>(corridor)?.value_in += u64::from(*self.value);
        let body = ctx.scene.graph.try_get_mut_of_type::<RigidBody>(ctx.node)?;
        body.set_mass(self.mass());
        if self.motion == Motion::Sliding {
            body.set_body_type(RigidBodyType::KinematicVelocityBased);
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.pop = (self.pop - TICK / 0.3).max(0.0);
        self.wobble = (self.wobble - TICK / 0.45).max(0.0);
        match self.motion {
            _ if !ctx.playing() => Ok(()),
            Motion::Sliding => Ok(()),
            Motion::Hopping => merge::fly_hop(self, ctx),
            Motion::Shot if self.route.is_some() => ramp::ride(self, ctx),
            Motion::Free | Motion::Shot => {
                self.limit_speed(ctx)?;
                merge::meet_neighbours(self, ctx)
            }
        }
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        if self.painted.replace(*self.value) != Some(*self.value) {
            let corridor = ctx.get(ctx.node)?.parent();
            let palette = *ctx.scene.graph.script::<Corridor>(corridor)?.palette;
            Palette::paint(&mut ctx.scene.graph, palette, *self.mesh, *self.value)?;
        }
        let arc =
            if self.motion == Motion::Hopping { (self.hop.elapsed / *self.hop_time * PI).sin().max(0.0) } else { 0.0 };
        let swell = lerpf(1.0, *self.pop_size, (simple_easing::quad_in(self.pop) * PI).sin());
        let squash = 0.16 * simple_easing::quad_in(self.wobble) * ((1.0 - self.wobble) * 3.0 * PI).cos();
        let scale = Vector3::new(1.0 + squash, 1.0 - squash, 1.0) * swell;
        let tilt = Vector3::new(0.2 * arc, 0.0, 0.07 * self.wobble * (self.wobble * 4.0 * PI).sin());
        // A swollen cube comes forward too, so that its face does not fight with its neighbours'.
        let place = Vector3::z() * (1.5 * arc.sqrt() + 0.1 * self.wobble);
        let mesh = ctx.get(*self.mesh)?;
        if (**mesh.local_transform().scale(), **mesh.local_transform().position()) != (scale, place) {
            mesh.local_transform_mut()
                .set_position(place)
                .set_scale(scale)
                .set_rotation(UnitQuaternion::from_scaled_axis(tilt));
        }
        Ok(())
    }
}
