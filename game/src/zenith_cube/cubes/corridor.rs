//! The space that the cubes are in, and the forces that act on them all.

use super::{Block, Cluster, Cube, Kind, Motion, Turn, neighbours::Neighbours};
use crate::script::prelude::*;
use fyrox::scene::dim2::rigidbody::RigidBody;
use std::cell::RefCell;

/// Every cube in play is its child. Cubes placed there in the editor are the starting layout.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2808d3f6-2b18-4f95-a19d-d31fd24bc6ea")]
#[visit(optional)]
pub struct Corridor {
    /// From one column of a row to the next, in cubes.
    #[default(1.06.into())]
    #[reflect(min_value = 1.0, max_value = 2.0, step = 0.01)]
    pub pitch: Field<f32>,
    /// The least upward pull, in g, so that the cluster stays packed at any gravity scale.
    #[default(0.2.into())]
    #[reflect(min_value = 0.01, max_value = 2.0, step = 0.05)]
    pub least_lift: Field<f32>,
    /// How fast the ceiling sinks for each g of downward gravity, in cubes per second.
    #[default(0.09.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub sink_rate: Field<f32>,
    /// The speed at which Force push throws cubes up, in cubes per second.
    #[default(12.0.into())]
    #[reflect(min_value = 1.0, max_value = 30.0, step = 1.0)]
    pub push_speed: Field<f32>,
    /// For how long it does, drawing them into columns so that holes close, in seconds.
    #[default(0.8.into())]
    #[reflect(min_value = 0.05, max_value = 5.0, step = 0.1)]
    pub push_time: Field<f32>,
    /// The prefab of every cube. It needs a Cube script.
    pub cube: Field<Option<ModelResource>>,
    /// The body whose node is on the left inner face.
    pub left_wall: Field<Handle<Node>>,
    /// The body whose node is on the right inner face.
    pub right_wall: Field<Handle<Node>>,
    /// The body whose node is on the upper inner face.
    pub ceiling: Field<Handle<RigidBody>>,
    /// The body whose node is on the lower inner face.
    pub floor: Field<Handle<Node>>,
    /// The node with the Settings script.
    #[reflect(tag = "Settings")]
    pub settings: Field<Handle<Node>>,
    /// The node with the Palette script.
    #[reflect(tag = "Palette")]
    pub palette: Field<Handle<Node>>,
    /// Cubes that show the look in the editor. They are removed when the game starts.
    pub samples: Field<Handle<Node>>,
    /// The sum of all cubes ever launched or spawned.
    #[reflect(hidden)]
    pub value_in: u64,
    /// The sum that power-ups have destroyed.
    #[reflect(hidden)]
    pub value_out: u64,
    /// Found as the level is gathered.
    #[reflect(hidden)]
    pub blocks: Vec<Block>,
    #[reflect(hidden)]
    pub push_left: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    pub neighbours: RefCell<Neighbours>,
}

/// The corridor's inner faces.
#[derive(Debug, Clone, Copy)]
pub struct Bounds {
    pub left: f32,
    pub right: f32,
    pub floor: f32,
    pub ceiling: f32,
}

impl Bounds {
    pub fn holds(&self, place: Vector2<f32>) -> bool {
        (self.left..=self.right).contains(&place.x)
            && (self.floor..=self.ceiling).contains(&place.y)
    }
}

impl Corridor {
    pub fn bounds(&self, graph: &Graph) -> Bounds {
        let place = |wall: Handle<Node>| **graph[wall].local_transform().position();
        Bounds {
            left: place(*self.left_wall).x,
            right: place(*self.right_wall).x,
            floor: place(*self.floor).y,
            ceiling: place(self.ceiling.to_base()).y,
        }
    }

    /// Whether it has bounds at all, which in a level that is being edited it may not.
    pub fn has_walls(&self, graph: &Graph) -> bool {
        [
            *self.left_wall,
            *self.right_wall,
            *self.floor,
            self.ceiling.to_base(),
        ]
        .iter()
        .all(|wall| graph.is_valid_handle(*wall))
    }

    /// The x of each column.
    pub fn columns(&self, graph: &Graph) -> Few<f32> {
        let Bounds { left, right, .. } = self.bounds(graph);
        let count = ((right - left) / *self.pitch + 0.01) as u32;
        (0..count)
            .map(|column| {
                (left + right) / 2.0 + (column as f32 - (count - 1) as f32 / 2.0) * *self.pitch
            })
            .collect()
    }

    /// Whether a row puts a cube in the column at `x`. It would crush what hangs above a block.
    pub fn takes_row_at(&self, graph: &Graph, x: f32) -> bool {
        let mut whole = self
            .blocks
            .iter()
            .map(|block| &graph[block.node])
            .filter(|block| block.is_enabled());
        whole.all(|block| (x - block.local_transform().position().x).abs() > 1.0)
    }

    /// What a shot can strike in the corridor on `node`.
    pub fn cluster_of(graph: &Graph, node: Handle<Node>) -> Result<Cluster, GameError> {
        Ok(graph.script::<Self>(node)?.cluster(graph, node))
    }

    /// The same for the Corridor script itself, which is out of its `node` while it runs.
    pub fn cluster(&self, graph: &Graph, node: Handle<Node>) -> Cluster {
        let solid = graph
            .children_with::<Cube>(node)
            .filter(|(.., cube)| matches!(cube.motion, Motion::Free | Motion::Sliding));
        let mut cubes: Few<_> = solid.map(|(_, place, cube)| (place, cube.kind())).collect();
        let mut ramps = Few::new();
        for block in self
            .blocks
            .iter()
            .filter(|block| graph[block.node].is_enabled())
        {
            let place = graph[block.node].local_transform().position().xy();
            cubes.push((place, block.kind));
            ramps.extend((block.way != 0.0).then_some(Turn {
                ramp: block.node,
                place,
                way: block.way,
            }));
        }
        let bounds = self.bounds(graph);
        let margin = *self.pitch / 2.0;
        let sides = (bounds.left + margin, bounds.right - margin);
        Cluster {
            cubes,
            ceiling: bounds.ceiling,
            ramps,
            pitch: *self.pitch,
            sides,
        }
    }

    /// How far each cube is from being packed: sideways to its column, and up to what is above it.
    pub fn slack(&self, graph: &Graph, node: Handle<Node>) -> Few<(Handle<Node>, Vector2<f32>)> {
        let cluster = self.cluster(graph, node);
        let columns = self.columns(graph);
        let free = graph
            .children_with::<Cube>(node)
            .filter(|(.., cube)| cube.motion == Motion::Free);
        let slack = |place: Vector2<f32>| {
            let to_column = columns
                .iter()
                .map(|x| x - place.x)
                .min_by(|a, b| a.abs().total_cmp(&b.abs()));
            Vector2::new(
                to_column.unwrap_or(0.0),
                cluster.landing_from(place) - place.y,
            )
        };
        free.map(|(cube, place, _)| (cube, slack(place))).collect()
    }

    /// Whether Force push would move any cube by enough to be seen.
    pub fn has_holes(&self, graph: &Graph, node: Handle<Node>) -> bool {
        self.slack(graph, node)
            .iter()
            .any(|(_, slack)| slack.x.abs().max(slack.y) > 0.1)
    }

    /// One tick of Force push. Each cube goes only as fast as it has room to, or the whole
    /// stack's speed would press it into the ceiling.
    pub fn push(&self, graph: &mut Graph, node: Handle<Node>) -> GameResult {
        for (cube, slack) in self.slack(graph, node) {
            let throw = Vector2::new(
                slack.x * *self.push_speed,
                (slack.y / TICK).clamp(0.0, *self.push_speed),
            );
            graph
                .try_get_mut_of_type::<RigidBody>(cube)?
                .set_lin_vel(throw);
        }
        Ok(())
    }

    /// Puts a new cube into the corridor on the node `corridor`.
    pub fn add_cube<S, U>(
        ctx: &mut Context<S, U>,
        corridor: Handle<Node>,
        kind: Kind,
        place: Vector2<f32>,
        motion: Motion,
    ) -> Result<Handle<Node>, GameError> {
        let prefab = (*ctx.scene.graph.script::<Self>(corridor)?.cube).clone();
        let node = ctx.spawn(&prefab, corridor, place)?;
        let cube = ctx.scene.graph.script_mut::<Cube>(node)?;
        cube.set_kind(kind);
        cube.motion = motion;
        Ok(node)
    }
}

/// The lowest edge of the cluster in the corridor on the node `corridor`, flying cubes aside.
pub fn lowest_edge(graph: &Graph, corridor: Handle<Node>) -> Option<f32> {
    let cluster = graph
        .children_with::<Cube>(corridor)
        .filter(|(.., cube)| cube.motion == Motion::Free);
    cluster.map(|(_, place, _)| place.y - 0.5).reduce(f32::min)
}
