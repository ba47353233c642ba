//! A puzzle is played in the corridor's columns, one thing at a time, so that a shot's outcome can be thought out.
//!
//! Shots leave from the middle of a column. No shockwave moves a cube, and all cubes hold still while a chain or a fuse
//! runs. Then they rise until they are packed, and only then can the next shot be fired.

use crate::script::prelude::*;
use crate::zenith_cube::{
    cubes::{Corridor, Cube, Kind, Motion},
    pieces::Bomb,
};
use fyrox::scene::dim2::rigidbody::RigidBody;

/// At which cubes close a gap, in cubes per second.
const RISE_SPEED: f32 = 8.0;
/// A cube this near its place is there, in cubes.
const IN_PLACE: f32 = 0.002;
/// Cubes this near each other in a column touch, in cubes.
const TOUCHING: f32 = 1.03;

pub fn nearest_column(columns: &[f32], x: f32) -> f32 {
    columns
        .iter()
        .copied()
        .min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
        .unwrap_or(x)
}

/// On the grid many cubes are exactly in range, or equally near, and rounding must not decide between them.
pub fn on_grid(distance: f32) -> f32 {
    (distance * 50.0).round() / 50.0
}

/// Moves the blocks onto the grid of columns and rows, and packs the cubes, so that the layout starts at rest.
pub fn settle(graph: &mut Graph, node: Handle<Node>) -> GameResult {
    let corridor = graph.script::<Corridor>(node)?.clone();
    if !corridor.has_walls(graph) {
        return Ok(());
    }
    let columns = corridor.columns(graph);
    let bounds = corridor.bounds(graph);
    let top = bounds.ceiling - 0.5;
    let snap =
        |at: Vector2<f32>| Vector2::new(nearest_column(&columns, at.x), top - (top - at.y).round());
    let mut all: Vec<_> = graph[node]
        .children()
        .iter()
        .copied()
        .chain(corridor.blocks.iter().map(|block| block.node))
        .collect();
    // What is outside stays there, for the Problems panel to point at.
    all.retain(|piece| bounds.holds(graph[*piece].local_transform().position().xy()));
    all.sort_by(|a, b| {
        graph[*b]
            .local_transform()
            .position()
            .y
            .total_cmp(&graph[*a].local_transform().position().y)
    });
    let mut taken: Vec<(Vector2<f32>, Vector2<f32>)> = Vec::new();
    for piece in all {
        let placed = snap(graph[piece].local_transform().position().xy());
        let mut place = placed;
        if graph[piece].has_script::<Cube>() {
            let above = taken.iter().rfind(|(other, _)| other.x == placed.x);
            // Two in one place stay in one place, as the mistake that they are.
            place.y = above.map_or(top, |(other, packed)| {
                if *other == placed {
                    packed.y
                } else {
                    packed.y - 1.0
                }
            });
        }
        graph[piece].set_position(place.push(0.0));
        taken.push((placed, place));
    }
    Ok(())
}

/// Whether a chain or a fuse is running.
pub fn is_busy(graph: &Graph, corridor: Handle<Node>) -> bool {
    graph
        .children_with::<Cube>(corridor)
        .any(|(node, _, cube)| {
            cube.motion == Motion::Hopping
                || graph[node]
                    .try_get_script::<Bomb>()
                    .is_some_and(|bomb| bomb.lit_for.is_some())
        })
}

/// One tick of packing, by the Corridor script on `node`.
pub fn pack(corridor: &Corridor, graph: &mut Graph, node: Handle<Node>) -> GameResult {
    let holds = is_busy(graph, node) || first_pair(&corridor.cluster(graph, node).cubes).is_some();
    graph.physics2d.gravity.set_value_silent(Vector2::zeros());
    for (cube, slack) in corridor.slack(graph, node) {
        let is_still = holds || slack.amax() < IN_PLACE;
        let speed = slack.map(|room| {
            if is_still {
                0.0
            } else {
                (room / TICK).clamp(-RISE_SPEED, RISE_SPEED)
            }
        });
        graph
            .try_get_mut_of_type::<RigidBody>(cube)?
            .set_lin_vel(speed);
    }
    Ok(())
}

/// Of all the cubes that touch one above them that they merge with, the highest, and of those the leftmost.
pub fn first_pair(cubes: &[(Vector2<f32>, Kind)]) -> Option<Vector2<f32>> {
    let lower = cubes.iter().filter(|(place, kind)| {
        cubes.iter().any(|(above, other)| {
            (above.x - place.x).abs() < 0.5
                && (0.5..=TOUCHING).contains(&(above.y - place.y))
                && kind.merges_with(*other).is_some()
        })
    });
    lower
        .map(|(place, _)| *place)
        .min_by_key(|place| (-(place.y * 10.0).round() as i32, (place.x * 10.0) as i32))
}

/// Whether nothing more will happen until the next shot.
pub fn is_settled(graph: &Graph, node: Handle<Node>) -> Result<bool, GameError> {
    let corridor = graph.script::<Corridor>(node)?;
    Ok(graph
        .children_with::<Cube>(node)
        .all(|(.., cube)| cube.motion == Motion::Free)
        && !is_busy(graph, node)
        && corridor
            .slack(graph, node)
            .iter()
            .all(|(_, slack)| slack.amax() < IN_PLACE)
        && first_pair(&Corridor::cluster_of(graph, node)?.cubes).is_none())
}
