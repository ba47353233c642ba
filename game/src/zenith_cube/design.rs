//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{
    cubes::{Corridor, Cube, Launcher, Referee, Rows},
    pieces::{Glass, Shot, queue},
    rules::{DangerLine, mode_of_level},
};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    levels::LevelInfo,
    script::{prelude::*, wrong_prefab},
};

/// The most shots in a puzzle's queue.
const MOST_SHOTS: usize = 100;

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (_, corridor) = graph
        .first::<Corridor>()
        .filter(|(_, corridor)| corridor.has_walls(graph))?;
    let bounds = corridor.bounds(graph);
    let low = Vector2::new(bounds.left, bounds.floor);
    let high = Vector2::new(bounds.right, bounds.ceiling);
    guides.frame((low + high) / 2.0, high - low, ROOM);
    for x in corridor.columns(graph) {
        guides.path(
            [
                Vector2::new(x, bounds.ceiling),
                Vector2::new(x, bounds.ceiling + 0.5),
            ],
            ROOM,
        );
    }
    let line = graph
        .first::<DangerLine>()?
        .0
        .local_transform()
        .position()
        .y;
    guides.rule(line, (bounds.left - 1.0, bounds.right + 1.0), DEADLY);
    let muzzle = graph.first::<Launcher>()?.0.local_transform().position().y;
    guides.frame(
        Vector2::new((low.x + high.x) / 2.0, muzzle),
        Vector2::new(high.x - low.x, 1.0),
        HIT,
    );
    if mode_of_level(graph).key_step(corridor).is_some() {
        let columns = corridor.columns(graph);
        let edges = columns.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0);
        edges.for_each(|x| {
            guides.path(
                [Vector2::new(x, line), Vector2::new(x, bounds.ceiling)],
                ROOM,
            )
        });
    }
    for (turn, (shot, _)) in (1..).zip(queue(graph)) {
        guides.number(
            &turn.to_string(),
            guides.place(graph, shot) + Vector2::x() * 0.55,
            0.35,
            Color::WHITE,
        );
    }
    Some(())
}

pub fn hit_shapes(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (node, corridor) = graph.first::<Corridor>()?;
    let bounds = corridor.bounds(graph);
    let low = Vector2::new(bounds.left, bounds.floor);
    let high = Vector2::new(bounds.right, bounds.ceiling);
    guides.frame((low + high) / 2.0, high - low, ROOM);
    let blocks = corridor.blocks.iter().map(|block| block.node);
    for solid in node.children().iter().copied().chain(blocks) {
        if graph[solid].is_enabled() {
            guides.frame(guides.place(graph, solid), Vector2::repeat(1.0), HIT);
        }
    }
    let line = guides.place(graph, graph.first::<DangerLine>()?.0.handle());
    guides.rule(line.y, (bounds.left, bounds.right), DEADLY);
    Some(())
}

pub fn conflicts(graph: &Graph) -> Vec<Problem> {
    let (
        Some((cubes, corridor)),
        Some((line, _)),
        Some((muzzle, launcher)),
        Some((rows_node, rows)),
    ) = (
        graph.first::<Corridor>(),
        graph.first::<DangerLine>(),
        graph.first::<Launcher>(),
        graph.first::<Rows>(),
    )
    else {
        return vec![Problem::of_file(
            "a Zenith Cube level needs a Corridor, a Danger line, a Launcher and a Rows script",
        )];
    };
    let mut found = Vec::new();
    let bounds = corridor.bounds(graph);
    let height = line.local_transform().position().y;
    found.extend(wrong_prefab::<Cube>(cubes, "cube", &corridor.cube));
    if corridor.columns(graph).is_empty() {
        found.push(Problem::new(
            cubes.name(),
            "pitch",
            format!("is {}, wider than the walls are apart", *corridor.pitch),
        ));
    }
    if height > bounds.ceiling - 1.0 {
        found.push(Problem::new(
            line.name(),
            "position",
            "leaves no room for a cube under the ceiling",
        ));
    }
    for (node, values) in [(muzzle, &launcher.values), (rows_node, &rows.values)] {
        if values.is_empty() || !values.iter().all(|value| value.is_power_of_two()) {
            found.push(Problem::new(
                node.name(),
                "values",
                format!("is {:?}, and must be one or more powers of two", **values),
            ));
        }
    }
    let shots = queue(graph);
    if let Some((shot, _)) = shots.get(MOST_SHOTS) {
        let text = format!("is one too many: a puzzle has at most {MOST_SHOTS} shots");
        found.push(Problem::of_node(graph[*shot].name(), text));
    }
    for (node, shot) in shots
        .iter()
        .filter_map(|(node, _)| Some((&graph[*node], graph.script::<Shot>(*node).ok()?)))
    {
        if !shot.value.is_power_of_two() {
            found.push(Problem::new(
                node.name(),
                "value",
                format!("is {}, which is not a power of two", *shot.value),
            ));
        }
        found.extend(wrong_prefab::<Cube>(node, "cube", &shot.cube));
    }
    match (graph.first::<LevelInfo>(), shots.first()) {
        (Some((level, _)), None) => found.push(Problem::new(
            level.name(),
            "scripts",
            "makes it a puzzle, but it has no shots",
        )),
        (None, Some((shot, _))) => found.push(Problem::new(
            graph[*shot].name(),
            "value",
            "is a puzzle's shot, but no node has a Level script",
        )),
        _ => {}
    }
    if let Some((node, referee)) = graph
        .first::<Referee>()
        .filter(|(_, referee)| !referee.goal_value.is_power_of_two())
    {
        found.push(Problem::new(
            node.name(),
            "goal_value",
            format!("is {}, which is not a power of two", *referee.goal_value),
        ));
    }
    if let Some((node, _)) = graph
        .first::<Referee>()
        .filter(|(_, referee)| *referee.goal_is_glass)
        && Glass::count(graph, &corridor.blocks).1 == 0
    {
        found.push(Problem::new(
            node.name(),
            "goal_is_glass",
            "is on, but the level has no glass",
        ));
    }
    found.extend(misplaced(graph, cubes.handle(), corridor));
    found
}

/// The cubes and blocks that cannot be where they are.
fn misplaced(graph: &Graph, cubes: Handle<Node>, corridor: &Corridor) -> Vec<Problem> {
    let mut found = Vec::new();
    let bounds = corridor.bounds(graph);
    let blocks = corridor.blocks.iter().map(|block| {
        (
            block.node,
            graph[block.node].local_transform().position().xy(),
            None,
        )
    });
    let placed: Vec<_> = graph
        .children_with::<Cube>(cubes)
        .map(|(node, place, cube)| (node, place, Some(*cube.value)))
        .chain(blocks)
        .collect();
    for (index, &(node, place, value)) in placed.iter().enumerate() {
        let name = graph[node].name();
        if let Some(value) = value.filter(|value| !value.is_power_of_two()) {
            found.push(Problem::new(
                name,
                "value",
                format!("is {value}, which is not a power of two"),
            ));
        }
        if !(bounds.left + 0.45..=bounds.right - 0.45).contains(&place.x)
            || !(bounds.floor..=bounds.ceiling - 0.45).contains(&place.y)
        {
            found.push(Problem::new(name, "position", "is not inside the corridor"));
        }
        if let Some((other, ..)) = placed[..index]
            .iter()
            .find(|(_, other, _)| (other - place).amax() < 0.9)
        {
            found.push(Problem::new(
                name,
                "position",
                format!("overlaps {}", graph[*other].name()),
            ));
        }
    }
    found
}
