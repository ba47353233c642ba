//! Where an endless run stands.

use crate::{
    position::Position,
    run::Run,
    script::{prelude::*, spawn},
    zenith_cube::cubes::{
        Corridor, Cube, Hop, Kind, Launcher, Motion, PowerUps, Referee, Rows, merge,
    },
};
use fyrox::scene::dim2::rigidbody::RigidBody;
use serde::{Deserialize, Serialize};

/// No cube is faster than the fastest shot, in cubes per second.
const TOP_SPEED: f32 = 100.0;

#[derive(Serialize, Deserialize)]
pub struct CorridorPosition {
    cubes: Vec<StoredCube>,
    ceiling: f32,
    value_out: u64,
    push_left: f32,
    launcher: StoredLauncher,
    rows: StoredRows,
    referee: StoredReferee,
    power_ups: [u32; 3],
    power_ups_earned: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredCube {
    kind: Kind,
    motion: Motion,
    place: [f32; 2],
    velocity: [f32; 2],
    past_line: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hop: Option<StoredHop>,
}

#[derive(Serialize, Deserialize)]
struct StoredHop {
    from: [f32; 2],
    /// Its index among the cubes.
    target: usize,
    elapsed: f32,
    link: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredLauncher {
    x: f32,
    loaded: Kind,
    next: Kind,
    destroyers: u32,
    shots: u32,
    since_shot: f32,
}

#[derive(Serialize, Deserialize)]
struct StoredRows {
    waited: f32,
    wait: f32,
    frozen_left: f32,
    added: u32,
    slid: Option<f32>,
}

#[derive(Serialize, Deserialize)]
struct StoredReferee {
    won: bool,
    combo_left: f32,
    streak: u32,
    calm_edge: Option<f32>,
    settling_left: f32,
    large_merge: bool,
    since_row: f32,
}

impl Position for CorridorPosition {
    fn of(graph: &Graph) -> Option<Self> {
        let (node, corridor) = graph
            .first::<Corridor>()
            .filter(|(_, corridor)| corridor.blocks.is_empty())?;
        let (muzzle, launcher) = graph.first::<Launcher>()?;
        let (_, rows) = graph.first::<Rows>()?;
        let (_, referee) = graph.first::<Referee>()?;
        let (_, power_ups) = graph.first::<PowerUps>()?;
        let cubes = node.children();
        Some(Self {
            cubes: cubes
                .iter()
                .map(|cube| StoredCube::of(&graph[*cube], cubes))
                .collect::<Option<_>>()?,
            ceiling: corridor.bounds(graph).ceiling,
            value_out: corridor.value_out,
            push_left: corridor.push_left,
            launcher: StoredLauncher {
                x: muzzle.local_transform().position().x,
                loaded: launcher.loaded,
                next: launcher.next,
                destroyers: launcher.destroyers,
                shots: launcher.shots,
                since_shot: launcher.since_shot,
            },
            rows: StoredRows {
                waited: rows.waited,
                wait: rows.wait,
                frozen_left: rows.frozen_left,
                added: rows.added,
                slid: rows.slid,
            },
            referee: StoredReferee {
                won: referee.won,
                combo_left: referee.combo_left,
                streak: referee.streak,
                calm_edge: referee.calm_edge,
                settling_left: referee.settling_left,
                large_merge: referee.large_merge,
                since_row: referee.since_row,
            },
            power_ups: power_ups.held,
            power_ups_earned: power_ups.earned,
        })
    }

    fn restore(self, scene: &mut Scene, _: &Run) -> GameResult {
        let graph = &mut scene.graph;
        self.launcher.restore(graph)?;
        self.rows.restore(graph.first_mut()?.1);
        self.referee.restore(graph.first_mut()?.1);
        let (_, power_ups) = graph.first_mut::<PowerUps>()?;
        power_ups.held = self.power_ups;
        power_ups.earned = self.power_ups_earned;

        let (node, corridor) = graph.first_mut::<Corridor>()?;
        // Each cube adds its own value as it starts.
        corridor.value_in = self.value_out;
        corridor.value_out = self.value_out;
        corridor.push_left = self.push_left;
        let ceiling = *corridor.ceiling;
        let start = **graph[ceiling].local_transform().position();
        graph[ceiling].set_position_xyz(start.x, self.ceiling, start.z);
        restore_cubes(&self.cubes, node, scene)
    }
}

fn restore_cubes(stored: &[StoredCube], corridor: Handle<Node>, scene: &mut Scene) -> GameResult {
    let first_rows = scene.graph[corridor].children().to_vec();
    scene.graph.remove_nodes(&first_rows);
    let nodes: Vec<_> = stored
        .iter()
        .map(|cube| cube.restore(corridor, scene))
        .collect::<Result<_, _>>()?;
    for (cube, node) in stored.iter().zip(&nodes) {
        if let Some(hop) = &cube.hop {
            let target = *nodes
                .get(hop.target)
                .ok_or_else(|| GameError::str("a cube hops to none"))?;
            merge::begin_hop(
                &mut scene.graph,
                *node,
                Hop {
                    from: hop.from.into(),
                    target,
                    elapsed: hop.elapsed,
                    link: hop.link,
                },
            )?;
        }
    }
    Ok(())
}

impl StoredCube {
    /// Nothing for a wild cube or a bomb.
    fn of(node: &Node, all: &[Handle<Node>]) -> Option<Self> {
        let cube = node
            .try_get_script::<Cube>()
            .filter(|_| node.script_count() == 1)?;
        let target = all
            .iter()
            .position(|other| cube.motion == Motion::Hopping && *other == cube.hop.target);
        Some(Self {
            kind: cube.kind(),
            motion: cube.motion,
            place: node.local_transform().position().xy().into(),
            velocity: node.cast::<RigidBody>()?.lin_vel().into(),
            past_line: cube.past_line,
            hop: target.map(|target| StoredHop {
                from: cube.hop.from.into(),
                target,
                elapsed: cube.hop.elapsed,
                link: cube.hop.link,
            }),
        })
    }

    fn restore(
        &self,
        corridor: Handle<Node>,
        scene: &mut Scene,
    ) -> Result<Handle<Node>, GameError> {
        let script = scene.graph.script::<Corridor>(corridor)?;
        let prefab = (*script.cube).clone();
        // An update may have moved the walls. A row comes in from above the ceiling.
        let bounds = script.bounds(&scene.graph);
        let place = Vector2::from(self.place)
            .sup(&Vector2::new(bounds.left, bounds.floor))
            .inf(&Vector2::new(bounds.right, bounds.ceiling + 1.0));
        let node = spawn(scene, &prefab, corridor, place)?;
        let cube = scene.graph.script_mut::<Cube>(node)?;
        cube.set_kind(self.kind);
        cube.motion = self.motion;
        cube.past_line = self.past_line;
        scene
            .graph
            .try_get_mut_of_type::<RigidBody>(node)?
            .set_lin_vel(Vector2::from(self.velocity).cap_magnitude(TOP_SPEED));
        Ok(node)
    }
}

impl StoredLauncher {
    fn restore(&self, graph: &mut Graph) -> GameResult {
        let (node, launcher) = graph.first_mut::<Launcher>()?;
        launcher.loaded = self.loaded;
        launcher.next = self.next;
        launcher.destroyers = self.destroyers;
        launcher.shots = self.shots;
        launcher.since_shot = self.since_shot;
        let start = **graph[node].local_transform().position();
        graph[node].set_position_xyz(self.x, start.y, start.z);
        Ok(())
    }
}

impl StoredRows {
    fn restore(&self, rows: &mut Rows) {
        rows.waited = self.waited;
        rows.wait = self.wait;
        rows.wait_left = (self.wait - self.waited).max(0.0);
        rows.frozen_left = self.frozen_left;
        rows.added = self.added;
        rows.slid = self.slid;
    }
}

impl StoredReferee {
    fn restore(&self, referee: &mut Referee) {
        referee.won = self.won;
        referee.combo_left = self.combo_left;
        referee.streak = self.streak;
        referee.calm_edge = self.calm_edge;
        referee.settling_left = self.settling_left;
        referee.large_merge = self.large_merge;
        referee.since_row = self.since_row;
    }
}
