//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{
    Bat, Moth, Roost, TowerPair, Towers,
    dead_ends::last_piece,
    pieces::{Shape, circles, seconds_to, shapes},
    reach::Flight,
};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    levels::{LevelInfo, too_long},
    script::{prelude::*, wrong_prefab},
};

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (node, bat) = graph.first::<Bat>()?;
    let start = guides.place(graph, node.handle());
    guides.circle(start, *bat.radius, HIT);
    let (_, towers) = graph.first::<Towers>()?;
    let pieces = graph
        .linear_iter()
        .filter(|node| node.has_script::<TowerPair>() || node.has_script::<Roost>());
    let last = pieces
        .map(|node| guides.place(graph, node.handle()).x)
        .fold(0.0, f32::max);
    let span = (-*towers.horizon, last + *towers.horizon);
    guides.rule(*bat.ground, span, DEADLY);
    guides.rule(*bat.ceiling, span, DEADLY);
    guides.rule(*bat.ground + *towers.edge_margin, span, ROOM);
    guides.rule(*bat.ceiling - *towers.edge_margin, span, ROOM);
    // One flap, at the speed that the run starts with.
    let flight = Flight::new(bat, 1.0, 0.0);
    let step = towers.speed_at(*towers.start_score) * TICK;
    guides.path(
        (0..60).map(|tick| start + Vector2::new(tick as f32 * step, flight.rise(tick))),
        HIT,
    );
    Some(())
}

pub fn hit_shapes(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (node, bat) = graph.first::<Bat>()?;
    let (course, towers) = graph.first::<Towers>()?;
    guides.circle(guides.place(graph, node.handle()), *bat.radius, HIT);
    let view = (-*towers.horizon, *towers.horizon);
    guides.rule(*bat.ground, view, DEADLY);
    guides.rule(*bat.ceiling, view, DEADLY);
    for node in course.children().iter().map(|piece| &graph[*piece]) {
        let place = guides.place(graph, node.handle());
        if place.x > view.1 {
            continue;
        }
        let pair = node.try_get_script::<TowerPair>();
        for solid in pair.into_iter().flat_map(|pair| pair.boxes(graph)) {
            guides.frame(solid.center().xy(), solid.half_extents().xy() * 2.0, DEADLY);
        }
        for (_, circle) in circles(node, seconds_to(graph, place.x)) {
            guides.circle(place + circle.offset, circle.radius, DEADLY);
        }
        if let Some(moth) = node.try_get_script::<Moth>() {
            guides.circle(place, *moth.reach, ROOM);
        }
    }
    Some(())
}

pub fn conflicts(graph: &Graph) -> Vec<Problem> {
    let (Some((bat_node, bat)), Some((course, towers))) =
        (graph.first::<Bat>(), graph.first::<Towers>())
    else {
        return vec![Problem::of_file(
            "a Moon Flap level needs a Bat and a Towers script",
        )];
    };
    let mut found = Vec::from_iter(wrong_prefab::<TowerPair>(course, "pair", &towers.pair));
    let size = *bat.radius * 2.0;
    let own = [
        (course, "first_gap", *towers.first_gap),
        (course, "smallest_gap", *towers.smallest_gap),
    ];
    let placed = graph
        .children_with::<TowerPair>(course.handle())
        .map(|(node, _, pair)| (&graph[node], "gap", *pair.gap));
    for (node, field, gap) in own
        .into_iter()
        .chain(placed)
        .filter(|(.., gap)| *gap <= size)
    {
        found.push(Problem::new(
            node.name(),
            field,
            format!("is {gap}, too small for a bat that is {size} across"),
        ));
    }
    let sky = *bat.ceiling - *bat.ground;
    let gap = towers.gap_at(0);
    let margin = *towers.edge_margin;
    if gap + 2.0 * margin > sky {
        let text = format!("is {margin}, which leaves a sky of {sky} no room for a gap of {gap}");
        found.push(Problem::new(course.name(), "edge_margin", text));
    }
    let start = bat_node.local_transform().position();
    let open = Flight::new(bat, 1.0, 0.0).room(None);
    if !(open.0..open.1).contains(&start.y) {
        let text = format!(
            "starts the bat at height {}, in the ground or the ceiling",
            start.y
        );
        found.push(Problem::new(bat_node.name(), "position", text));
    }
    let moving = graph
        .linear_iter()
        .filter(|node| shapes(node).any(|shape| matches!(shape, Shape::MovesGap(_))));
    for node in moving.filter(|node| !node.has_script::<TowerPair>()) {
        found.push(Problem::new(
            node.name(),
            "scripts",
            "moves a tower pair, but has no Tower pair script",
        ));
    }
    found.extend(end_problems(graph, course, start.x));
    found.extend(last_piece(graph).and_then(|(piece, seconds)| too_long(piece, seconds)));
    found
}

fn end_problems(graph: &Graph, course: &Node, start: f32) -> Vec<Problem> {
    let roosts: Vec<_> = graph
        .children_with::<Roost>(course.handle())
        .map(|(node, place, _)| (graph[node].name(), place.x))
        .collect();
    match (graph.first::<LevelInfo>(), &roosts[..]) {
        (None, []) => Vec::new(),
        (None, [(roost, _), ..]) => {
            vec![Problem::new(
                roost,
                "position",
                "ends a course, but no node has a Level script",
            )]
        }
        (Some((level, _)), []) => {
            vec![Problem::new(
                level.name(),
                "scripts",
                "gives the course an end, but it has no roost",
            )]
        }
        (_, [(roost, end)]) if *end <= start => {
            vec![Problem::new(roost, "position", "is behind the bat")]
        }
        (_, [(roost, end)]) => {
            let pieces = course.children().iter().map(|piece| &graph[*piece]);
            let unreached = pieces.filter(|piece| {
                piece.has_scripts_assigned() && piece.local_transform().position().x > *end
            });
            let text = format!("is past {roost}, where the course ends");
            unreached
                .map(|piece| Problem::new(piece.name(), "position", &text))
                .collect()
        }
        (_, [_, (second, _), ..]) => vec![Problem::new(
            second,
            "position",
            "is a second roost, and a course has one",
        )],
    }
}
