//! Proposes the shots that a search for a puzzle's proof tries.

use super::{Corridor, Cube, Launcher, Referee, aim::Cluster, puzzle::any_in_flight};
use crate::{
    levels::{LevelInfo, Move, Next},
    run::Run,
    script::prelude::*,
};
use fyrox::scene::dim2::rigidbody::RigidBody;

/// From seeing the cubes at rest to shooting.
const AIMING_TICKS: u32 = 20;
/// After a shot, the least and the most ticks that it waits for the cubes to rest.
const SETTLING: (u32, u32) = (40, 180);
/// In cubes per second.
const AT_REST: f32 = 0.05;

pub fn next(graph: &Graph, run: &Run, idle: u32) -> Option<Next> {
    let (_, launcher) = graph.first::<Launcher>()?;
    let mut bodies =
        graph.children_with::<Cube>(*launcher.corridor).filter_map(|(node, ..)| graph[node].cast::<RigidBody>());
    let is_moving = any_in_flight(graph) || bodies.any(|body| body.lin_vel().norm() > AT_REST);
    if idle < SETTLING.0 || is_moving && idle < SETTLING.1 {
        return Some(Next::Wait);
    }
    let (node, info) = graph.first::<LevelInfo>()?;
    if launcher.shots >= *info.three_stars || !launcher.is_ready() {
        let (goal, shots) = (*graph.first::<Referee>()?.1.goal_value, launcher.shots);
        return Some(Next::Stuck(format!(
            "{}.three_stars: in {shots} shots the best cube found is {}, not {goal}",
            node.name(),
            run.highlight
        )));
    }
    let (cluster, reach) = (Cluster::of(graph, *launcher.corridor).ok()?, launcher.reach(graph).ok()?);
    let hop_range = graph.first::<Cube>().map_or(0.0, |(_, cube)| *cube.hop_range);
    let mut merges = cluster.openings(launcher.loaded, reach);
    merges.sort_by_key(|(_, struck)| std::cmp::Reverse(chain_length(&cluster, *struck, launcher.loaded, hop_range)));
    let mut places: Vec<_> = merges.into_iter().map(|(x, _)| x).collect();
    let columns = graph.script::<Corridor>(*launcher.corridor).ok()?.columns(graph);
    places.extend(columns.into_iter().filter(|x| cluster.partner(*x, launcher.loaded).is_none()));
    let shoot = |x: f32| {
        let aim = Action::Aim((launcher.aim_at(graph, x) * 100.0).round() / 100.0);
        Move { actions: vec![(AIMING_TICKS / 2, aim), (AIMING_TICKS, Action::Launch)], ticks: AIMING_TICKS + 1 }
    };
    Some(Next::Try(places.into_iter().map(shoot).collect()))
}

/// The hops that seem to follow from a merge of two cubes of this value.
fn chain_length(cluster: &Cluster, from: Vector2<f32>, value: u32, hop_range: f32) -> u32 {
    let next = cluster.cubes.iter().find(|(place, other)| *other == value * 2 && (place - from).norm() <= hop_range);
    next.map_or(0, |(place, value)| 1 + chain_length(cluster, *place, *value, hop_range))
}
