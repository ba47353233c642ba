//! When each placed gem and skull lands, worked out from the layout for the editor's guides and checks.

use super::{
    Basket, GreatSkull, SIZE, Spawner,
    great_skull::{ARRIVAL, MOUTH, REST},
    layout::Layout,
    pieces::gems_inside,
    playfield::{PIXELS_PER_UNIT, to_pixels},
    waves::first_speed,
};
use crate::{levels::place_in, script::prelude::*};

pub struct Landing {
    /// For one of a geode's gems, the geode.
    pub node: Handle<Node>,
    /// In the layout, in units.
    pub place: Vector2<f32>,
    /// From the start of the run until it is level with the basket.
    pub seconds: f32,
    /// In playfield pixels per second.
    pub speed: f32,
}

/// The soonest first. The great skull's attacks are those of its first round.
pub fn schedule(graph: &Graph) -> Option<Vec<Landing>> {
    let layout = Layout::of(graph)?;
    let interval = graph.script::<Spawner>(layout.spawner).ok()?.interval_at(1);
    let basket =
        to_pixels(place_in(graph, graph.first::<Basket>()?.0.handle(), layout.spawner).xy()).y;
    let skull = layout
        .great_skull
        .and_then(|node| graph.script::<GreatSkull>(node).ok());
    let mut landings = Vec::<Landing>::new();
    let mut clock = 0.0;
    let mut is_fighting = false;
    for wave in &layout.waves {
        if wave.is_attack && !std::mem::replace(&mut is_fighting, true) {
            let gone = landings
                .iter()
                .map(|last| last.seconds + (SIZE.y - basket) / last.speed / 2.0);
            clock = gone.fold(0.0, f32::max) + ARRIVAL - REST;
        }
        let (wait, top) = if wave.is_attack {
            (REST + *skull?.warning, MOUTH)
        } else {
            (interval, 0.0)
        };
        let start = clock + wait;
        let lowest = wave.lowest();
        for &(node, place) in &wave.items {
            let speed = first_speed(graph, wave.node.unwrap_or_default(), node).ok()?;
            let enters = |place: Vector2<f32>| start + (place.y - lowest) * PIXELS_PER_UNIT / speed;
            let land = |place| Landing {
                node,
                place,
                seconds: enters(place) + (basket - top) / speed,
                speed,
            };
            clock = clock.max(enters(place));
            match gems_inside(&graph[node]) {
                Some(gems) => landings.extend(gems.into_iter().map(|offset| land(place + offset))),
                None => landings.push(land(place)),
            }
        }
    }
    landings.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Some(landings)
}
