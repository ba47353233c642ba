//! One cube: a 2D rigid body with a 3D mesh.

use super::Shape;
use super::{Kind, Route};
use crate::script::prelude::*;
use crate::{
    levels::{PieceKind, no_guide},
    script::ScriptKind,
};
use fyrox::scene::dim2::collider::Collider;
use fyrox::scene::mesh::Mesh;
use serde::{Deserialize, Serialize};

#[derive(Visit, Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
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
    #[reflect(min_value = 2.0, max_value = 2048.0, tag = "power of two")]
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
    pub collider: Field<Handle<Collider>>,
    /// The mesh that shows it.
    pub mesh: Field<Handle<Mesh>>,
    #[reflect(hidden)]
    pub motion: Motion,
    #[reflect(hidden)]
    pub hop: Hop,
    /// Only a shot that a ramp turns has one.
    #[reflect(hidden)]
    pub route: Option<Route>,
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
    pub painted: Option<Kind>,
    /// What it is, if not a number.
    #[reflect(hidden)]
    special: Option<Kind>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Cube>("Zenith Cube: Cube"),
    prefabs: &["cube"],
    fields: &["value"],
    shape: Shape::Cube,
    guide: no_guide,
};

impl Cube {
    pub fn mass(&self) -> f32 {
        1.0 + *self.mass_per_doubling * (self.kind().value().max(2).ilog2() - 1) as f32
    }

    pub fn kind(&self) -> Kind {
        self.special.unwrap_or(Kind::Number(*self.value))
    }

    pub fn set_kind(&mut self, kind: Kind) {
        match kind {
            Kind::Number(number) => *self.value = number,
            special => self.special = Some(special),
        }
    }
}
