//! Moon Flap in the Maker.

use super::{Ghost, Lantern, Owl, Parallax, Roost, TowerPair, Towers, Wind, pieces::gap_of};
use crate::{levels::Workspace, script::prelude::*};
use fyrox::core::math::Rect;

/// An owl's flight is shown again after this many seconds.
const OWL_SECONDS: f32 = 4.0;

pub fn workspace() -> Workspace {
    Workspace {
        window: Rect::new(-3.2, -4.8, 12.0, 10.8),
        bounds: Rect::new(0.0, -4.2, 200.0, 9.6),
        scrolls: Some(0),
        most_pieces: 90,
        first_place: Vector2::new(17.0, 1.0),
        stride: Vector2::new(1.0, 0.4),
        spacing: Vector2::new(5.0, 0.0),
        trail_piece: Some("moth"),
        kept_fields: vec![(Towers::type_uuid(), "speed_per_point")],
        labels: &[("base_speed", "Speed")],
        heights: &[
            ("gap", 0.5),
            ("swoop", 1.0),
            ("length", 1.0),
            ("reach", 1.0),
        ],
        animate,
        scroll_scenery,
        start_shift: |graph, place| {
            let towers = graph.first::<Towers>();
            Vector2::x() * towers.map_or(0.0, |(_, towers)| place.x - *towers.first_x)
        },
        advice: &[
            (
                "is out of reach",
                "No bat can get to this gap. Move it, or widen it",
            ),
            ("shuts the way", "No bat can get past this"),
            ("it has no roost", "The course needs a roost to end at"),
            ("too small for a bat", "This gap is too small for the bat"),
            ("where the course ends", "This is past the roost"),
        ],
        marks: |graph, _| Some(graph.first::<Roost>()?.1.marks_met()),
        ..Workspace::default()
    }
}

fn animate(graph: &mut Graph, seconds: f32) {
    let mut places = Vec::new();
    let mut tilts = Vec::new();
    for node in graph.linear_iter() {
        if let Some(pair) = node.try_get_script::<TowerPair>() {
            let gap = gap_of(node, pair, -seconds);
            let raised = gap.middle - node.local_transform().position().y;
            places.push((*pair.upper, Vector2::y() * (raised + gap.size / 2.0)));
            places.push((*pair.lower, Vector2::y() * (raised - gap.size / 2.0)));
        }
        if let Some(lantern) = node.try_get_script::<Lantern>() {
            places.push((*lantern.model, lantern.offset(-seconds)));
            tilts.push((*lantern.model, lantern.tilt(-seconds)));
        }
        if let Some(owl) = node.try_get_script::<Owl>() {
            let half = OWL_SECONDS / 2.0;
            places.push((
                *owl.model,
                owl.offset(half - (seconds + half) % OWL_SECONDS),
            ));
        }
        if let Some(wind) = node.try_get_script::<Wind>() {
            places.push((*wind.marks, Vector2::y() * wind.slid_after(seconds)));
        }
    }
    for (part, place) in places {
        graph[part].set_position(place.push(0.0));
    }
    for (part, tilt) in tilts {
        graph[part].set_rotation_z(tilt);
    }
    if let Ok((ghost, _)) = graph.first_mut::<Ghost>() {
        graph[ghost].set_visibility(false);
    }
}

fn scroll_scenery(graph: &mut Graph, distance: f32) {
    for node in graph.linear_iter_mut() {
        let place = **node.local_transform().position();
        if let Some(strip) = node.try_get_script::<Parallax>() {
            let x = strip.slid(place.x, distance);
            node.set_position_xyz(x, place.y, place.z);
        }
    }
}
