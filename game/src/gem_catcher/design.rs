//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{Basket, Falling, SIZE, Spawner, playfield::PIXELS_PER_UNIT};
use crate::{
    guides::{Guides, HIT, ROOM},
    levels::LevelInfo,
    script::{prelude::*, wrong_prefab},
};

pub fn guides(graph: &Graph, guides: &mut Guides) -> Option<()> {
    for node in graph.linear_iter() {
        let item = node.try_get_script::<Falling>().map(Falling::hit_size);
        if let Some(size) = item.or(node.try_get_script::<Basket>().map(Basket::hit_size)) {
            guides.frame(guides.place(graph, node.handle()), size / PIXELS_PER_UNIT, HIT);
        }
    }
    graph.first::<Spawner>()?;
    let field = SIZE / PIXELS_PER_UNIT;
    guides.frame(Vector2::zeros(), field, ROOM);
    let items = graph.linear_iter().filter(|node| node.has_script::<Falling>());
    let top = items.map(|item| guides.place(graph, item.handle()).y + 1.0).fold(field.y / 2.0, f32::max);
    for side in [-0.5, 0.5] {
        guides.path([field.y / 2.0, top].map(|y| Vector2::new(side * field.x, y)), ROOM);
    }
    Some(())
}

pub fn conflicts(graph: &Graph) -> Vec<String> {
    let (Some((node, _)), Some((drops, spawner))) = (graph.first::<Basket>(), graph.first::<Spawner>()) else {
        return vec!["a Gem Catcher level needs a Basket and a Spawner script".to_owned()];
    };
    let (mut found, reach) = (Vec::new(), SIZE / 2.0 / PIXELS_PER_UNIT);
    if node.local_transform().position().y.abs() > reach.y {
        found.push(format!("{}.position is outside the playfield, where nothing can be caught", node.name()));
    }
    let prefabs = spawner.gems.iter().map(|gem| ("gems", gem)).chain([("skull", &*spawner.skull)]);
    found.extend(prefabs.filter_map(|(field, prefab)| wrong_prefab::<Falling>(drops, field, prefab)));
    for &wave in spawner.waves.iter() {
        let items: Vec<_> = super::waves::items(graph, wave).collect();
        if items.is_empty() {
            found.push(format!("{}.waves names {}, which holds no gem or skull", drops.name(), graph[wave].name()));
        }
        for (item, _) in items.into_iter().filter(|(_, place)| place.x.abs() > reach.x) {
            found.push(format!("{}.position is outside the playfield, so it would fall unseen", graph[item].name()));
        }
    }
    if let Some((level, _)) = graph.first::<LevelInfo>().filter(|_| spawner.waves.is_empty()) {
        found.push(format!("{}.scripts gives the night an end, but no gem is placed in it", level.name()));
    }
    found
}
