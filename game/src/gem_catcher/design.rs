//! Help for a designer: guides in the editor, and fields that cannot work together.

use super::{
    Basket, Charm, Falling, Geode, GreatSkull, Heart, Hunter, Landing, SIZE, Spawner, Sway, great_skull::PATROL_MARGIN,
    playfield::PIXELS_PER_UNIT, schedule,
};
use crate::{
    guides::{DEADLY, Guides, HIT, ROOM},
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
    let landings = schedule(graph)?;
    landings.iter().for_each(|landing| piece_guides(&graph[landing.node], landing, graph, guides));
    for row in landings.chunk_by(|a, b| a.seconds == b.seconds) {
        let last = row.iter().max_by(|a, b| a.place.x.total_cmp(&b.place.x))?;
        guides.number(&format!("{:.1}", last.seconds), last.place + Vector2::x() * 0.28, 0.2, Color::WHITE);
    }
    if let Some((node, skull)) = graph.first::<GreatSkull>() {
        let (y, sweep) = (guides.place(graph, node.handle()).y, field.x * (0.5 - PATROL_MARGIN));
        guides.rule(y, (-sweep, sweep), DEADLY);
        guides.number(&format!("{:.1}", *skull.warning), Vector2::new(sweep + 0.1, y), 0.2, DEADLY);
    }
    Some(())
}

/// What a piece does on its way down.
fn piece_guides(node: &Node, landing: &Landing, graph: &Graph, guides: &mut Guides) {
    let (place, up) = (landing.place, |seconds: f32| Vector2::y() * seconds * landing.speed / PIXELS_PER_UNIT);
    let right = |pixels: f32| Vector2::x() * pixels / PIXELS_PER_UNIT;
    if let Some(sway) = node.try_get_script::<Sway>() {
        let times = (0..=24).map(|step| step as f32 / 24.0 * *sway.period);
        guides.path(times.map(|seconds| place + up(seconds) + right(sway.offset_at(seconds))), ROOM);
    }
    if node.has_script::<Geode>() {
        guides.path([guides.place(graph, node.handle()), place], ROOM);
        guides.circle(place, 0.13, HIT);
    }
    if let Some(hunter) = node.try_get_script::<Hunter>() {
        let sweep = *hunter.drift * (SIZE.y * 0.88 / landing.speed - *hunter.gives_up).max(0.0);
        guides.path([place - right(sweep), place + right(sweep)], DEADLY);
    }
    if let Some((charm, (_, basket))) = node.try_get_script::<Charm>().zip(graph.first::<Basket>()) {
        let size = right(basket.hit_size().x * *charm.widens) + up(*charm.lasts);
        guides.frame(place + up(*charm.lasts / 2.0), size, ROOM);
    }
    if node.has_script::<Heart>() {
        guides.circle(place, 0.3, ROOM);
    }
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
    for node in graph.linear_iter() {
        let gems = node.try_get_script::<Geode>().into_iter().flat_map(|geode| geode.gems.iter());
        found.extend(gems.filter_map(|gem| wrong_prefab::<Falling>(node, "gems", gem)));
    }
    let great_skull = graph.first::<GreatSkull>();
    match great_skull {
        Some((node, _)) if graph.first::<LevelInfo>().is_none() => {
            found.push(format!("{}.scripts ends a night, but no node has a Level script", node.name()));
        }
        Some((node, skull)) if skull.health == 0 => {
            found.push(format!("{}.children has no wave with a gem, so nothing could beat it", node.name()));
        }
        _ => {}
    }
    for &wave in spawner.waves.iter().chain(great_skull.iter().flat_map(|(_, skull)| skull.attacks())) {
        let items: Vec<_> = super::waves::items(graph, wave).collect();
        if items.is_empty() {
            found.push(format!("{}.waves names {}, which holds no gem or skull", drops.name(), graph[wave].name()));
        }
        for (item, _) in items.into_iter().filter(|(_, place)| place.x.abs() > reach.x) {
            found.push(format!("{}.position is outside the playfield, so it would fall unseen", graph[item].name()));
        }
    }
    if let Some((level, _)) = graph.first::<LevelInfo>().filter(|_| spawner.waves.is_empty() && great_skull.is_none()) {
        found.push(format!("{}.scripts gives the night an end, but no gem is placed in it", level.name()));
    }
    found
}
