//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{
    Bat, Lift, Moth, Portcullis, Roost, TowerPair, Towers, Wind,
    course::Flight,
    forecast::{circle_of, gap_of},
};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    levels::LevelInfo,
    script::{prelude::*, wrong_prefab},
};

/// Over a piece's way, in tenths of a second before and after the bat gets there.
const MOMENTS: std::ops::RangeInclusive<i8> = -20..=20;
/// The height of a wind's frame, which is a whole sky.
const SKY: f32 = 10.0;

/// What hits as the bat gets there, and the way that it moves.
fn piece_guides(graph: &Graph, node: &Node, guides: &mut Guides) {
    let (place, moments) = (guides.place(graph, node.handle()), MOMENTS.map(|tenths| f32::from(tenths) / 10.0));
    if let Some(pair) = node.try_get_script::<TowerPair>() {
        let (width, own) = (pair.half_width(graph) * 2.0, node.local_transform().position().y);
        let (middle, size) = gap_of(node, pair, 0.0);
        guides.frame(place + Vector2::y() * (middle - own), Vector2::new(width, size), HIT);
        let travel = node.try_get_script::<Lift>().map(|lift| *lift.travel);
        if travel.is_some() || node.has_script::<Portcullis>() {
            guides.frame(place, Vector2::new(width * 1.3, *pair.gap + 2.0 * travel.unwrap_or(0.0)), ROOM);
        }
    } else if let Some((offset, radius)) = circle_of(node, 0.0) {
        guides.circle(place + offset, radius, HIT);
        guides.path(moments.filter_map(|ahead| Some(place + circle_of(node, ahead)?.0)), ROOM);
    } else if let Some(wind) = node.try_get_script::<Wind>() {
        guides.frame(place, Vector2::new(*wind.width, SKY), ROOM);
        // How far it carries a bat at the usual speed.
        let speed = graph.first::<Towers>().map_or(*Towers::default().base_speed, |(_, towers)| *towers.base_speed);
        let half = Vector2::new(1.0, *wind.speed / speed) * *wind.width / 2.0;
        guides.path([place - half, place + half], HIT);
    } else if let Some(moth) = node.try_get_script::<Moth>() {
        guides.circle(place, *moth.reach, HIT);
    } else if node.has_script::<Roost>() {
        guides.path([-SKY, SKY].map(|y| place + Vector2::y() * y), ROOM);
    }
}

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    graph.linear_iter().for_each(|node| piece_guides(graph, node, guides));
    let (node, bat) = graph.first::<Bat>()?;
    let start = guides.place(graph, node.handle());
    guides.circle(start, *bat.radius, HIT);
    let (_, towers) = graph.first::<Towers>()?;
    let pieces = graph.linear_iter().filter(|node| node.has_script::<TowerPair>() || node.has_script::<Roost>());
    let last = pieces.map(|node| guides.place(graph, node.handle()).x).fold(0.0, f32::max);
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
    let moving = graph.linear_iter().filter(|node| node.has_script::<Lift>() || node.has_script::<Portcullis>());
    for node in moving.filter(|node| !node.has_script::<TowerPair>()) {
        found.push(format!("{}.scripts moves a tower pair, but has no Tower pair script", node.name()));
    }
    found.extend(end_problems(graph, course, bat_node.local_transform().position().x));
    found
}

fn end_problems(graph: &Graph, course: &Node, start: f32) -> Vec<String> {
    let roosts: Vec<_> =
        graph.children_with::<Roost>(course.handle()).map(|(node, place, _)| (graph[node].name(), place.x)).collect();
    match (graph.first::<LevelInfo>(), &roosts[..]) {
        (None, []) => Vec::new(),
        (None, [(roost, _), ..]) => vec![format!("{roost}.position ends a course, but no node has a Level script")],
        (Some((level, _)), []) => {
            vec![format!("{}.scripts gives the course an end, but it has no roost", level.name())]
        }
        (_, [(roost, end)]) if *end <= start => vec![format!("{roost}.position is behind the bat")],
        (_, [(roost, end)]) => {
            let pieces = course.children().iter().map(|piece| &graph[*piece]);
            let unreached =
                pieces.filter(|piece| piece.has_scripts_assigned() && piece.local_transform().position().x > *end);
            unreached.map(|piece| format!("{}.position is past {roost}, where the course ends", piece.name())).collect()
        }
        (_, [_, (second, _), ..]) => vec![format!("{second}.position is a second roost, and a course has one")],
    }
}
