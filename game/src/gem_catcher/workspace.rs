//! Gem Catcher in the Maker.

use super::{Falling, Referee, Spawner, Sway, playfield::PIXELS_PER_UNIT};
use crate::{
    levels::{Stamp, Workspace},
    script::prelude::*,
};
use fyrox::core::math::Rect;

const STAMPS: &[Stamp] = &[
    Stamp {
        name: "Line",
        places: &[(0.0, 0.0), (0.0, 0.6), (0.0, 1.2), (0.0, 1.8)],
    },
    Stamp {
        name: "Stair",
        places: &[(0.0, 0.0), (0.4, 0.7), (0.8, 1.4), (1.2, 2.1)],
    },
    Stamp {
        name: "Funnel",
        places: &[
            (-1.6, 0.0),
            (1.6, 0.0),
            (-1.2, 0.7),
            (1.2, 0.7),
            (-0.8, 1.4),
            (0.8, 1.4),
        ],
    },
    Stamp {
        name: "Zigzag",
        places: &[(0.0, 0.0), (0.7, 0.8), (0.0, 1.6), (-0.7, 2.4), (0.0, 3.2)],
    },
];

pub fn workspace() -> Workspace {
    Workspace {
        window: Rect::new(-3.0, -0.7, 6.0, 6.0),
        bounds: Rect::new(-2.7, 0.0, 5.4, 150.0),
        scrolls: Some(1),
        most_pieces: 240,
        first_place: Vector2::new(0.0, 4.4),
        stride: Vector2::repeat(0.4),
        spacing: Vector2::new(0.0, 0.8),
        groups: &["wave"],
        stamps: STAMPS,
        kept_fields: vec![(Spawner::type_uuid(), "first_interval")],
        labels: &[("step.x", "Step across"), ("step.y", "Step up")],
        animate,
        advice: &[
            ("no gem is placed", "The night needs a gem"),
            (
                "has no wave with a gem",
                "Put gems above the great skull, for it to drop",
            ),
            (
                "is too far",
                "The basket cannot get here from the gem before",
            ),
            ("is unfair", "No basket can dodge this skull"),
        ],
        marks: |graph, run| {
            Some(
                graph
                    .first::<Referee>()?
                    .1
                    .night
                    .as_ref()?
                    .marks_met(graph, run),
            )
        },
        ..Workspace::default()
    }
}

fn animate(graph: &mut Graph, seconds: f32) {
    let swaying = graph.linear_iter().filter_map(|node| {
        let offset = node.try_get_script::<Sway>()?.offset_at(seconds);
        Some((*node.try_get_script::<Falling>()?.sprite, offset))
    });
    for (sprite, offset) in swaying.collect::<Vec<_>>() {
        graph[sprite].set_position(Vector3::x() * offset / PIXELS_PER_UNIT);
    }
}
