//! How good each column looks for a puzzle's next shot, at a glance. The solver and the bots try the best first.

use crate::script::prelude::*;
use crate::zenith_cube::cubes::{Cluster, Corridor, Cube, Kind, Launcher};

/// Glass this near a merge, and this near a bomb, looks as if it will break, in cubes.
const BREAKS: (f32, f32) = (1.25, 1.6);

/// Each column's x and its promise, which is 0 where a shot would only land.
pub fn columns(graph: &Graph, launcher: &Launcher) -> Option<Vec<(f32, u32)>> {
    let cluster = Corridor::cluster_of(graph, *launcher.corridor).ok()?;
    let hop_range = graph
        .first::<Cube>()
        .map_or(0.0, |(_, cube)| *cube.hop_range);
    let promise = |x| {
        let route = cluster.route(x);
        match (launcher.loaded, cluster.kind_at(route.ahead)) {
            (Kind::Bomb, _) => 1 + glass_near(&cluster, route.rest(), BREAKS.1),
            (_, Some(Kind::Bomb)) => 1 + glass_near(&cluster, route.ahead, BREAKS.1),
            (loaded, struck) => {
                let number = struck.and_then(|struck| loaded.merges_with(struck));
                number.map_or(0, |number| chain(&cluster, route.ahead, number, hop_range))
            }
        }
    };
    Some(
        graph
            .script::<Corridor>(*launcher.corridor)
            .ok()?
            .columns(graph)
            .into_iter()
            .map(|x| (x, promise(x)))
            .collect(),
    )
}

fn glass_near(cluster: &Cluster, middle: Vector2<f32>, reach: f32) -> u32 {
    cluster
        .cubes
        .iter()
        .filter(|(place, kind)| *kind == Kind::Glass && (place - middle).norm() <= reach)
        .count() as u32
}

/// The merges and the broken glass that seem to follow from a merge of two cubes of this value.
fn chain(cluster: &Cluster, from: Vector2<f32>, value: u32, hop_range: f32) -> u32 {
    let equal = cluster
        .cubes
        .iter()
        .filter(|(_, other)| *other == Kind::Number(value * 2))
        .map(|(place, _)| (*place, (place - from).norm()));
    let next = equal
        .filter(|(_, distance)| *distance <= hop_range + 0.01)
        .min_by(|a, b| a.1.total_cmp(&b.1));
    1 + glass_near(cluster, from, BREAKS.0)
        + next.map_or(0, |(place, _)| chain(cluster, place, value * 2, hop_range))
}
