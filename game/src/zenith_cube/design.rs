//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{Bomb, Corridor, Cube, DangerLine, Glass, Launcher, Ramp, Referee, Rows, Shot, Stone, Wild, shot::queue};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    levels::LevelInfo,
    script::{prelude::*, wrong_prefab},
};

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (_, corridor) = graph.first::<Corridor>().filter(|(_, corridor)| corridor.has_walls(graph))?;
    let bounds = corridor.bounds(graph);
    let (low, high) = (Vector2::new(bounds.left, bounds.floor), Vector2::new(bounds.right, bounds.ceiling));
    guides.frame((low + high) / 2.0, high - low, ROOM);
    for x in corridor.columns(graph) {
        guides.path([Vector2::new(x, bounds.ceiling), Vector2::new(x, bounds.ceiling + 0.5)], ROOM);
    }
    let line = graph.first::<DangerLine>()?.0.local_transform().position().y;
    guides.rule(line, (bounds.left - 1.0, bounds.right + 1.0), DEADLY);
    let muzzle = graph.first::<Launcher>()?.0.local_transform().position().y;
    guides.frame(Vector2::new((low.x + high.x) / 2.0, muzzle), Vector2::new(high.x - low.x, 1.0), HIT);
    if LevelInfo::of(graph).is_ok() {
        let columns = corridor.columns(graph);
        let edges = columns.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0);
        edges.for_each(|x| guides.path([Vector2::new(x, line), Vector2::new(x, bounds.ceiling)], ROOM));
    }
    for node in graph.linear_iter().filter(|node| node.has_scripts_assigned()) {
        piece_guides(node, guides.place(graph, node.handle()), (bounds.left, bounds.right), guides);
    }
    for (turn, (shot, _)) in (1..).zip(queue(graph)) {
        guides.number(&turn.to_string(), guides.place(graph, shot) + Vector2::x() * 0.55, 0.35, Color::WHITE);
    }
    Some(())
}

/// What a piece reaches.
fn piece_guides(node: &Node, place: Vector2<f32>, (left, right): (f32, f32), guides: &mut Guides) {
    if node.has_script::<Stone>() {
        guides.frame(place, Vector2::repeat(1.0), HIT);
    }
    if node.has_script::<Wild>() {
        guides.frame(place, Vector2::new(1.0, 3.0), HIT);
    }
    if let Some(glass) = node.try_get_script::<Glass>() {
        guides.circle(place, *glass.reach, HIT);
    }
    if let Some(bomb) = node.try_get_script::<Bomb>() {
        guides.circle(place, *bomb.reach, DEADLY);
    }
    if let Some(ramp) = node.try_get_script::<Ramp>() {
        let wall = Vector2::new(if *ramp.leftwards { left } else { right }, place.y);
        guides.path([place - Vector2::y() * 2.0, place, wall], HIT);
    }
}

pub fn conflicts(graph: &Graph) -> Vec<String> {
    let (Some((cubes, corridor)), Some((line, _)), Some((muzzle, launcher)), Some((rows_node, rows))) =
        (graph.first::<Corridor>(), graph.first::<DangerLine>(), graph.first::<Launcher>(), graph.first::<Rows>())
    else {
        return vec!["a Zenith Cube level needs a Corridor, a Danger line, a Launcher and a Rows script".to_owned()];
    };
    let (mut found, bounds, height) = (Vec::new(), corridor.bounds(graph), line.local_transform().position().y);
    found.extend(wrong_prefab::<Cube>(cubes, "cube", &corridor.cube));
    if corridor.columns(graph).is_empty() {
        found.push(format!("{}.pitch is {}, wider than the walls are apart", cubes.name(), *corridor.pitch));
    }
    if height > bounds.ceiling - 1.0 {
        found.push(format!("{}.position leaves no room for a cube under the ceiling", line.name()));
    }
    for (node, values) in [(muzzle, &launcher.values), (rows_node, &rows.values)] {
        if values.is_empty() || !values.iter().all(|value| value.is_power_of_two()) {
            found.push(format!("{}.values is {:?}, and must be one or more powers of two", node.name(), **values));
        }
    }
    let shots = queue(graph);
    for (node, shot) in shots.iter().filter_map(|(node, _)| Some((&graph[*node], graph.script::<Shot>(*node).ok()?))) {
        if !shot.value.is_power_of_two() {
            found.push(format!("{}.value is {}, which is not a power of two", node.name(), *shot.value));
        }
        found.extend(wrong_prefab::<Cube>(node, "cube", &shot.cube));
    }
    match (graph.first::<LevelInfo>(), shots.first()) {
        (Some((level, _)), None) => {
            found.push(format!("{}.scripts makes it a puzzle, but it has no shots", level.name()))
        }
        (None, Some((shot, _))) => {
            found.push(format!("{}.value is a puzzle's shot, but no node has a Level script", graph[*shot].name()))
        }
        _ => {}
    }
    if let Some((node, referee)) = graph.first::<Referee>().filter(|(_, referee)| !referee.goal_value.is_power_of_two())
    {
        found.push(format!("{}.goal_value is {}, which is not a power of two", node.name(), *referee.goal_value));
    }
    if let Some((node, _)) = graph.first::<Referee>().filter(|(_, referee)| *referee.goal_is_glass)
        && Glass::count(graph, &corridor.blocks).1 == 0
    {
        found.push(format!("{}.goal_is_glass is on, but the level has no glass", node.name()));
    }
    found.extend(misplaced(graph, cubes.handle(), corridor));
    found
}

/// The cubes and blocks that cannot be where they are.
fn misplaced(graph: &Graph, cubes: Handle<Node>, corridor: &Corridor) -> Vec<String> {
    let (mut found, bounds) = (Vec::new(), corridor.bounds(graph));
    let blocks =
        corridor.blocks.iter().map(|block| (block.node, graph[block.node].local_transform().position().xy(), None));
    let placed: Vec<_> = graph
        .children_with::<Cube>(cubes)
        .map(|(node, place, cube)| (node, place, Some(*cube.value)))
        .chain(blocks)
        .collect();
    for (index, &(node, place, value)) in placed.iter().enumerate() {
        let name = graph[node].name();
        if let Some(value) = value.filter(|value| !value.is_power_of_two()) {
            found.push(format!("{name}.value is {value}, which is not a power of two"));
        }
        if !(bounds.left + 0.45..=bounds.right - 0.45).contains(&place.x)
            || !(bounds.floor..=bounds.ceiling - 0.45).contains(&place.y)
        {
            found.push(format!("{name}.position is not inside the corridor"));
        }
        if let Some((other, ..)) = placed[..index].iter().find(|(_, other, _)| (other - place).amax() < 0.9) {
            found.push(format!("{name}.position overlaps {}", graph[*other].name()));
        }
    }
    found
}
