//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{
    Basket, Falling, Geode, GreatSkull, SIZE, Spawner, playfield::PIXELS_PER_UNIT, schedule,
};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
    levels::{LevelInfo, too_long},
    script::{prelude::*, wrong_prefab},
};

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    if let Some((node, basket)) = graph.first::<Basket>() {
        guides.frame(
            guides.place(graph, node.handle()),
            basket.hit_size() / PIXELS_PER_UNIT,
            HIT,
        );
    }
    graph.first::<Spawner>()?;
    let field = SIZE / PIXELS_PER_UNIT;
    guides.frame(Vector2::zeros(), field, ROOM);
    let items = graph
        .linear_iter()
        .filter(|node| node.has_script::<Falling>());
    let top = items
        .map(|item| guides.place(graph, item.handle()).y + 8.0)
        .fold(field.y / 2.0, f32::max);
    for side in [-0.5, 0.5] {
        guides.path(
            [field.y / 2.0, top].map(|y| Vector2::new(side * field.x, y)),
            ROOM,
        );
    }
    let landings = schedule(graph)?;

    for row in landings.chunk_by(|a, b| a.seconds == b.seconds) {
        let last = row.iter().max_by(|a, b| a.place.x.total_cmp(&b.place.x))?;
        guides.number(
            &format!("{:.1}", last.seconds),
            last.place + Vector2::x() * 0.28,
            0.2,
            Color::WHITE,
        );
    }
    Some(())
}

pub fn hit_shapes(graph: &Graph, guides: &mut Guides) -> Option<()> {
    let (node, basket) = graph.first::<Basket>()?;
    let size = basket.hit_size_now() / PIXELS_PER_UNIT;
    guides.frame(guides.place(graph, node.handle()), size, HIT);
    let (spawner, _) = graph.first::<Spawner>()?;
    for (_, place, item) in graph.children_with::<Falling>(spawner.handle()) {
        let color = if *item.deadly { DEADLY } else { ROOM };
        guides.frame(place, item.hit_size() / PIXELS_PER_UNIT, color);
    }
    Some(())
}

pub fn conflicts(graph: &Graph) -> Vec<Problem> {
    let (Some((node, _)), Some((drops, spawner))) =
        (graph.first::<Basket>(), graph.first::<Spawner>())
    else {
        return vec![Problem::of_file(
            "a Gem Catcher level needs a Basket and a Spawner script",
        )];
    };
    let mut found = Vec::new();
    let reach = SIZE / 2.0 / PIXELS_PER_UNIT;
    if node.local_transform().position().y.abs() > reach.y {
        found.push(Problem::new(
            node.name(),
            "position",
            "is outside the playfield, where nothing can be caught",
        ));
    }
    let prefabs = spawner
        .gems
        .iter()
        .map(|gem| ("gems", gem))
        .chain([("skull", &*spawner.skull)]);
    found.extend(
        prefabs.filter_map(|(field, prefab)| wrong_prefab::<Falling>(drops, field, prefab)),
    );
    for node in graph.linear_iter() {
        let gems = node
            .try_get_script::<Geode>()
            .into_iter()
            .flat_map(|geode| geode.gems.iter());
        found.extend(gems.filter_map(|gem| wrong_prefab::<Falling>(node, "gems", gem)));
    }
    let great_skull = graph.first::<GreatSkull>();
    match great_skull {
        Some((node, _)) if graph.first::<LevelInfo>().is_none() => {
            found.push(Problem::new(
                node.name(),
                "scripts",
                "ends a night, but no node has a Level script",
            ));
        }
        Some((node, skull)) if skull.health == 0 => {
            found.push(Problem::new(
                node.name(),
                "children",
                "has no wave with a gem, so nothing could beat it",
            ));
        }
        _ => {}
    }
    for &wave in spawner
        .waves
        .iter()
        .chain(great_skull.iter().flat_map(|(_, skull)| skull.attacks()))
    {
        let items: Vec<_> = super::waves::items(graph, wave).collect();
        if items.is_empty() {
            found.push(Problem::new(
                drops.name(),
                "waves",
                format!("names {}, which holds no gem or skull", graph[wave].name()),
            ));
        }
        for (item, _) in items
            .into_iter()
            .filter(|(_, place)| place.x.abs() > reach.x)
        {
            found.push(Problem::new(
                graph[item].name(),
                "position",
                "is outside the playfield, so it would fall unseen",
            ));
        }
    }
    if let Some((level, _)) = graph
        .first::<LevelInfo>()
        .filter(|_| spawner.waves.is_empty() && great_skull.is_none())
    {
        found.push(Problem::new(
            level.name(),
            "scripts",
            "gives the night an end, but no gem is placed in it",
        ));
    }
    let last = schedule(graph).and_then(|mut landings| landings.pop());
    found.extend(last.and_then(|last| too_long(&graph[last.node], last.seconds)));
    found
}
