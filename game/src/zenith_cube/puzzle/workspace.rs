//! Zenith Cube in the Maker.

use crate::{
    levels::{StarMarks, Workspace},
    script::prelude::*,
    zenith_cube::{
        aim_line::AimLine,
        cubes::{Kind, Launcher, PowerUps, Rows},
        pieces::{Shot, fires, special_kind},
    },
};
use fyrox::core::math::Rect;

/// The second star allows this many shots more than the third.
const SPARE_SHOTS: u32 = 2;

pub fn workspace() -> Workspace {
    Workspace {
        window: Rect::new(-3.3, 0.4, 8.9, 12.2),
        bounds: Rect::new(-2.2, 0.6, 6.5, 11.2),
        most_pieces: 48,
        first_place: Vector2::new(-2.12, 10.7),
        stride: Vector2::new(1.06, 1.0),
        spacing: Vector2::new(1.06, 0.0),
        kept_fields: vec![
            (Rows::type_uuid(), "shots_per_row"),
            (PowerUps::type_uuid(), "most_held"),
        ],
        labels: &[
            ("goal_value", "Cube to make"),
            ("goal_is_glass", "Break all glass"),
            ("pressing", "Rows press in"),
        ],
        is_idle: |node, field| {
            let kind = special_kind(node).or(node.try_get_script::<Shot>().map(fires));
            field == "value" && kind.is_some_and(|kind| !matches!(kind, Kind::Number(_)))
        },
        // The launcher's aim has no place in a layout.
        animate: |graph, _| {
            let aims = graph
                .linear_iter_mut()
                .filter(|node| node.has_script::<AimLine>());
            aims.for_each(|aim| _ = aim.set_visibility(false));
        },
        advice: &[
            ("it has no shots", "The puzzle needs a shot"),
            (
                "merges with the cube above",
                "Cubes rise, and this would merge before the first shot",
            ),
            (
                "has no glass",
                "The goal is to break glass, and there is none",
            ),
            (
                "already",
                "A cube is as large as the goal. Tap the name to raise the goal",
            ),
        ],
        marks: |graph, _| {
            let shots = graph.first::<Launcher>()?.1.shots.max(1);
            Some(StarMarks {
                two_stars: shots + SPARE_SHOTS,
                three_stars: shots,
                forgives_lost_life: false,
            })
        },
        ..Workspace::default()
    }
}
