//! The space that the cubes are in, and the forces that act on them all.

use super::{
    Cube, Event, Motion, PowerUp, Setting, aim::Cluster, lanes, neighbours::Neighbours, pieces::Block,
    settings::setting,
};
use crate::script::prelude::*;
use fyrox::scene::dim2::{collider::Collider, rigidbody::RigidBody};
use std::cell::RefCell;

const G: f32 = 9.8;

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
    #[reflect(tag = "RigidBody")]
    pub ceiling: Field<Handle<Node>>,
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
    pub(super) blocks: Vec<Block>,
    #[reflect(hidden)]
    push_left: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) neighbours: RefCell<Neighbours>,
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
    pub(super) fn holds(&self, place: Vector2<f32>) -> bool {
        (self.left..=self.right).contains(&place.x) && (self.floor..=self.ceiling).contains(&place.y)
    }
}

script!(Corridor, hears: Event);

impl Corridor {
    pub fn bounds(&self, graph: &Graph) -> Bounds {
        let place = |wall: &Field<Handle<Node>>| **graph[**wall].local_transform().position();
        Bounds {
            left: place(&self.left_wall).x,
            right: place(&self.right_wall).x,
            floor: place(&self.floor).y,
            ceiling: place(&self.ceiling).y,
        }
    }

    /// Whether it has bounds at all, which in a level that is being edited it may not.
    pub(super) fn has_walls(&self, graph: &Graph) -> bool {
        [&self.left_wall, &self.right_wall, &self.floor, &self.ceiling]
            .iter()
            .all(|wall| graph.is_valid_handle(***wall))
    }

    /// The x of each column.
    pub fn columns(&self, graph: &Graph) -> Vec<f32> {
        self.column_places(graph).into_vec()
    }

    pub(super) fn column_places(&self, graph: &Graph) -> Few<f32> {
        let Bounds { left, right, .. } = self.bounds(graph);
        let count = ((right - left) / *self.pitch + 0.01) as u32;
        (0..count)
            .map(|column| (left + right) / 2.0 + (column as f32 - (count - 1) as f32 / 2.0) * *self.pitch)
            .collect()
    }

    /// How far each cube is from being packed: sideways to its column, and up to what is above it.
    pub(super) fn slack(&self, graph: &Graph, node: Handle<Node>) -> Few<(Handle<Node>, Vector2<f32>)> {
        let (cluster, columns) = (Cluster::in_corridor(self, graph, node), self.column_places(graph));
        let free = graph.children_with::<Cube>(node).filter(|(.., cube)| cube.motion == Motion::Free);
        let slack = |place: Vector2<f32>| {
            let to_column = columns.iter().map(|x| x - place.x).min_by(|a, b| a.abs().total_cmp(&b.abs()));
            Vector2::new(to_column.unwrap_or(0.0), cluster.landing_from(place) - place.y)
        };
        free.map(|(cube, place, _)| (cube, slack(place))).collect()
    }

    /// Whether Force push would move any cube by enough to be seen.
    pub(super) fn has_holes(&self, graph: &Graph, node: Handle<Node>) -> bool {
        self.slack(graph, node).iter().any(|(_, slack)| slack.x.abs().max(slack.y) > 0.1)
    }

    /// One tick of Force push. Each cube goes only as fast as it has room to, or the whole
    /// stack's speed would press it into the ceiling.
    fn push(&self, graph: &mut Graph, node: Handle<Node>) -> GameResult {
        for (cube, slack) in self.slack(graph, node) {
            let throw = Vector2::new(slack.x * *self.push_speed, (slack.y / TICK).clamp(0.0, *self.push_speed));
            graph.try_get_mut_of_type::<RigidBody>(cube)?.set_lin_vel(throw);
        }
        Ok(())
    }

    /// Puts a new cube into the corridor on the node `corridor`.
    pub fn add_cube<S, U>(
        ctx: &mut Context<S, U>,
        corridor: Handle<Node>,
        value: u32,
        place: Vector2<f32>,
        motion: Motion,
    ) -> Result<Handle<Node>, GameError> {
        let prefab = (*ctx.scene.graph.script::<Self>(corridor)?.cube).clone();
        let node = ctx.spawn(&prefab, corridor, place)?;
        let cube = ctx.scene.graph.script_mut::<Cube>(node)?;
        (*cube.value, cube.motion) = (value, motion);
        Ok(node)
    }
}

/// The lowest edge of the cluster in the corridor on the node `corridor`, flying cubes aside.
pub fn lowest_edge(graph: &Graph, corridor: Handle<Node>) -> Option<f32> {
    let cluster = graph.children_with::<Cube>(corridor).filter(|(.., cube)| cube.motion == Motion::Free);
    cluster.map(|(_, place, _)| place.y - 0.5).reduce(f32::min)
}

impl Rule for Corridor {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.scene.graph.remove_node(*self.samples);
        Ok(())
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if !ctx.playing() {
            return Ok(());
        }
        let gravity = setting(ctx, *self.settings, Setting::GravityScale)?;
        self.push_left -= TICK;
        let pushing = self.push_left > 0.0;
        let friction = if pushing { 0.0 } else { setting(ctx, *self.settings, Setting::Friction)? };
        let graph = &mut ctx.scene.graph;
        graph.physics2d.gravity.set_value_silent(Vector2::y() * G * (-gravity).max(*self.least_lift));
        // Free fall would lose in seconds, so downward gravity lowers the ceiling instead.
        let room = lowest_edge(graph, ctx.node).unwrap_or(self.bounds(graph).ceiling) - self.bounds(graph).floor;
        let sinking = if room > 0.5 { gravity.max(0.0) * *self.sink_rate } else { 0.0 };
        graph.try_get_mut_of_type::<RigidBody>(*self.ceiling)?.set_lin_vel(Vector2::y() * -sinking);

        for index in 0..graph[ctx.node].children().len() {
            let Some(cube) = graph[graph[ctx.node].children()[index]].try_get_script::<Cube>() else { continue };
            let collider = graph.try_get_mut_of_type::<Collider>(*cube.collider)?;
            if collider.friction() != friction {
                collider.set_friction(friction);
            }
        }
        // A row that slides in moves the cubes by pressing on them.
        let is_pressed = || graph.children_with::<Cube>(ctx.node).any(|(.., cube)| cube.motion == Motion::Sliding);
        if ctx.run.progress.is_some() && !is_pressed() {
            return lanes::pack(self, graph, ctx.node);
        }
        if pushing { self.push(graph, ctx.node) } else { Ok(()) }
    }
}

impl RuleListener<Event> for Corridor {
    fn hear(&mut self, event: &Event, _: &mut RuleContext) -> GameResult {
        match event {
            Event::Used(PowerUp::ForcePush) => self.push_left = *self.push_time,
            Event::Destroyed { value, .. } => self.value_out += u64::from(*value),
            _ => {}
        }
        Ok(())
    }
}
