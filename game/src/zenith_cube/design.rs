//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{Corridor, Cube, DangerLine, Launcher, Referee, Rows, shot::queue};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    levels::LevelInfo,
    script::{prelude::*, wrong_prefab},
};

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (_, corridor) = graph.first::<Corridor>()?;
    let walls = [&corridor.left_wall, &corridor.right_wall, &corridor.floor, &corridor.ceiling];
    walls.iter().all(|wall| graph.is_valid_handle(***wall)).then_some(())?;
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
    Some(())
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
    for (node, value) in shots.iter().filter(|(_, value)| !value.is_power_of_two()) {
        found.push(format!("{}.value is {value}, which is not a power of two", graph[*node].name()));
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
    let placed: Vec<_> = graph.children_with::<Cube>(cubes.handle()).collect();
    for (index, &(node, place, cube)) in placed.iter().enumerate() {
        let name = graph[node].name();
        if !cube.value.is_power_of_two() {
            found.push(format!("{name}.value is {}, which is not a power of two", *cube.value));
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
