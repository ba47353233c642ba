//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{Bat, TowerPair, Towers, course::Flight};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    script::{prelude::*, wrong_prefab},
};

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    for pair in graph.linear_iter().filter_map(|node| Some((node.handle(), node.try_get_script::<TowerPair>()?))) {
        let size = Vector2::new(pair.1.half_width(graph) * 2.0, *pair.1.gap);
        guides.frame(guides.place(graph, pair.0), size, HIT);
    }
    let (node, bat) = graph.first::<Bat>()?;
    let start = guides.place(graph, node.handle());
    guides.circle(start, *bat.radius, HIT);
    let (course, towers) = graph.first::<Towers>()?;
    let last = graph.children_with::<TowerPair>(course.handle()).map(|(_, place, _)| place.x).fold(0.0, f32::max);
    let span = (-*towers.horizon, last + *towers.horizon);
    guides.rule(*bat.ground, span, DEADLY);
    guides.rule(*bat.ceiling, span, DEADLY);
    guides.rule(*bat.ground + *towers.edge_margin, span, ROOM);
    guides.rule(*bat.ceiling - *towers.edge_margin, span, ROOM);
    // One flap, at the speed that the run starts with.
    let (flight, step) = (Flight::new(bat, 1.0, 0.0), towers.speed_at(*towers.start_score) * TICK);
    guides.path((0..60).map(|tick| start + Vector2::new(tick as f32 * step, flight.rise(tick))), HIT);
    Some(())
}

pub fn conflicts(graph: &Graph) -> Vec<String> {
    let (Some((bat_node, bat)), Some((course, towers))) = (graph.first::<Bat>(), graph.first::<Towers>()) else {
        return vec!["a Moon Flap level needs a Bat and a Towers script".to_owned()];
    };
    let (mut found, size, name) = (Vec::new(), *bat.radius * 2.0, course.name());
    found.extend(wrong_prefab::<TowerPair>(course, "pair", &towers.pair));
    let pairs = graph.children_with::<TowerPair>(course.handle());
    let placed = pairs.map(|(node, _, pair)| (format!("{}.gap", graph[node].name()), *pair.gap));
    let own =
        [(format!("{name}.first_gap"), *towers.first_gap), (format!("{name}.smallest_gap"), *towers.smallest_gap)];
    for (field, gap) in own.into_iter().chain(placed).filter(|(_, gap)| *gap <= size) {
        found.push(format!("{field} is {gap}, too small for a bat that is {size} across"));
    }
    let (sky, gap) = (*bat.ceiling - *bat.ground, towers.gap_at(0));
    if gap + 2.0 * *towers.edge_margin > sky {
        found.push(format!(
            "{name}.edge_margin is {}, which leaves a sky of {sky} no room for a gap of {gap}",
            *towers.edge_margin
        ));
    }
    let (height, open) = (bat_node.local_transform().position().y, Flight::new(bat, 1.0, 0.0).room(None));
    if !(open.0..open.1).contains(&height) {
        found.push(format!(
            "{}.position starts the bat at height {height}, in the ground or the ceiling",
            bat_node.name()
        ));
    }
    found
}
