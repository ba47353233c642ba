//! How a puzzle's next shot begins: its first merge, that merge's hop, and what a bomb takes. The rest of the chain is
//! for the player to find.

use super::lanes;
use crate::{
    script::prelude::*,
    zenith_cube::{
        cubes::{Cluster, Corridor, Cube, Kind, Launcher, ZENITH},
        pieces::{Bomb, Glass, Shot, bomb},
    },
};

#[derive(Debug, Default)]
pub struct Forecast {
    /// Where the first merge is, and the value that it makes.
    pub merge: Option<(Vector2<f32>, u32)>,
    /// How far that cube can hop, in cubes.
    pub hop_range: f32,
    /// The cube that it hops to.
    pub hop: Option<Vector2<f32>>,
    /// The cubes and the glass in reach of the bombs that are lit by then.
    pub blast: Few<Vector2<f32>>,
    /// The glass that the first merge breaks.
    pub panes: Few<Vector2<f32>>,
}

impl Forecast {
    /// Nothing while the launcher cannot fire.
    pub fn of(graph: &Graph) -> Option<Self> {
        let (muzzle, launcher) = graph
            .first::<Launcher>()
            .filter(|(_, launcher)| launcher.is_ready())?;
        let x = muzzle.local_transform().position().x;
        let cluster = Corridor::cluster_of(graph, *launcher.corridor).ok()?;
        let merge = Self::first_merge(&cluster, x, launcher.on_top());
        let hop_range = graph
            .first::<Cube>()
            .map_or(0.0, |(_, cube)| *cube.hop_range);
        let route = cluster.route(x);
        let is_lit = |bomb: Vector2<f32>| {
            (bomb - route.ahead).amax() < 0.5
                || merge.is_some_and(|(place, _)| (place - bomb).norm() <= bomb::BESIDE)
        };
        let placed = graph
            .children_with::<Bomb>(*launcher.corridor)
            .map(|(_, place, bomb)| (place, *bomb.reach));
        let (mut lit, unlit): (Vec<_>, Vec<_>) = placed.partition(|(place, _)| is_lit(*place));
        lit.extend(loaded_bombs_reach(graph, launcher).map(|reach| (route.rest(), reach)));
        Some(Self {
            merge,
            hop_range,
            hop: merge.and_then(|merge| hop_target(&cluster, merge, hop_range)),
            blast: blast(&cluster, lit, unlit),
            panes: merge
                .map(|(place, _)| panes_beside(graph, place))
                .unwrap_or_default(),
        })
    }

    /// Where a shot from `x` first merges, and the value that it makes.
    pub fn first_merge(cluster: &Cluster, x: f32, shot: Kind) -> Option<(Vector2<f32>, u32)> {
        let route = cluster.route(x);
        let merge_at =
            |place: Vector2<f32>| Some((place, 2 * shot.merges_with(cluster.kind_at(place)?)?));
        if route.turn.is_none() {
            return merge_at(route.ahead);
        }
        // A turned shot takes what it hits or passes under, but a wild cube only once it has risen to it.
        let mut touched = [route.ahead, route.end + Vector2::y()]
            .into_iter()
            .filter(|place| cluster.kind_at(*place) != Some(Kind::Wild));
        let risen = Vector2::new(route.rest().x, cluster.landing_from(route.rest()));
        touched
            .find_map(merge_at)
            .or(merge_at(risen + Vector2::y()))
    }
}

fn hop_target(
    cluster: &Cluster,
    (from, value): (Vector2<f32>, u32),
    range: f32,
) -> Option<Vector2<f32>> {
    let equal = cluster
        .cubes
        .iter()
        .filter(|(_, kind)| *kind == Kind::Number(value) && value < ZENITH);
    equal
        .map(|(place, _)| (*place, lanes::on_grid((place - from).norm())))
        .filter(|(_, distance)| *distance <= range)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(place, _)| place)
}

fn panes_beside(graph: &Graph, merge: Vector2<f32>) -> Few<Vector2<f32>> {
    let broken = |node: &Node| {
        let place = node.local_transform().position().xy();
        let glass = node.try_get_script::<Glass>()?;
        (node.is_enabled() && (place - merge).norm() <= *glass.reach).then_some(place)
    };
    graph.linear_iter().filter_map(broken).collect()
}

fn loaded_bombs_reach(graph: &Graph, launcher: &Launcher) -> Option<f32> {
    let prefab = graph
        .script::<Shot>(launcher.loaded_shot()?)
        .ok()?
        .cube
        .as_ref()?
        .state();
    let (_, bomb) = prefab.data_ref()?.get_scene().graph.first::<Bomb>()?;
    Some(*bomb.reach)
}

/// Each bomb is a place and a reach. One lights the next.
fn blast(
    cluster: &Cluster,
    mut lit: Vec<(Vector2<f32>, f32)>,
    mut unlit: Vec<(Vector2<f32>, f32)>,
) -> Few<Vector2<f32>> {
    let mut taken = Few::new();
    while let Some((middle, reach)) = lit.pop() {
        let is_near = |place: &Vector2<f32>| (place - middle).norm() <= reach;
        lit.extend(unlit.extract_if(.., |(place, _)| is_near(place)));
        for (place, kind) in &cluster.cubes {
            if *kind != Kind::Stone && is_near(place) && !taken.contains(place) {
                taken.push(*place);
            }
        }
    }
    taken
}
