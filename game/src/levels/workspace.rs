//! What a game tells the Maker, beyond its pieces. Lengths are units of the plane of play.

use crate::{run::Run, script::prelude::*};
use fyrox::core::math::Rect;
use serde::{Deserialize, Serialize};

/// A field of one of the world's scripts that a designer sets for a whole level: the script's id, and the field's name.
pub type LevelField = (Uuid, &'static str);

/// A game gives what it needs, and ends with `..Workspace::default()`.
#[derive(SmartDefault)]
pub struct Workspace {
    /// What is in view when a level opens.
    #[default(Rect::new(-4.0, -5.0, 8.0, 10.0))]
    pub window: Rect<f32>,
    /// Where pieces may stand.
    #[default(Rect::new(-3.5, -4.5, 7.0, 9.0))]
    pub bounds: Rect<f32>,
    /// The view scrolls along x (0) or y (1). Where it does not scroll, a drag paints.
    pub scrolls: Option<usize>,
    #[default(60)]
    pub most_pieces: usize,
    /// Where the keys' cursor begins.
    pub first_place: Vector2<f32>,
    /// How far an arrow moves that cursor.
    #[default(Vector2::repeat(0.5))]
    pub stride: Vector2<f32>,
    /// From a piece to its copy, or to the next that the keys place.
    #[default(Vector2::x())]
    pub spacing: Vector2<f32>,
    /// The prefabs that only hold other pieces. They come and go by themselves, and are not in the tray.
    pub groups: &'static [&'static str],
    pub stamps: &'static [Stamp],
    /// The prefab that can be laid along the last try's trail.
    pub trail_piece: Option<&'static str>,
    /// Level-wide fields that a made level holds, and that a player cannot set.
    pub kept_fields: Vec<LevelField>,
    /// What a player calls a field, where that is not its name.
    pub labels: &'static [(&'static str, &'static str)],
    /// The fields that are heights, each with how far its handle rises for 1 of its value.
    pub heights: &'static [(&'static str, f32)],
    /// Whether a field does nothing on this piece.
    #[default(|_, _| false)]
    pub is_idle: fn(&Node, &str) -> bool,
    /// Shows how pieces move, at so many seconds. It changes no field, and moves only their parts.
    #[default(|_, _| {})]
    pub animate: fn(&mut Graph, f32),
    /// Moves the scenery as the view scrolls by a distance.
    #[default(|_, _| {})]
    pub scroll_scenery: fn(&mut Graph, f32),
    /// How far `LevelTools::start_from` moves the level back, for a start at this place.
    #[default(|_, _| Vector2::zeros())]
    pub start_shift: fn(&Graph, Vector2<f32>) -> Vector2<f32>,
    /// A player's words for each problem whose text has these words.
    pub advice: &'static [(&'static str, &'static str)],
    /// The marks at which a run that has just won earns three stars.
    #[default(|_, _| None)]
    pub marks: fn(&Graph, &Run) -> Option<StarMarks>,
}

/// A pattern that one tap lays.
pub struct Stamp {
    pub name: &'static str,
    /// From the tap.
    pub places: &'static [(f32, f32)],
}

/// As in [`super::LevelInfo`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StarMarks {
    pub two_stars: u32,
    pub three_stars: u32,
    #[serde(default)]
    pub forgives_lost_life: bool,
}

impl StarMarks {
    /// For a game whose marks are shares of `all`.
    pub fn for_catching(caught: u32, all: u32) -> Self {
        let percent = |count: u32| (count * 100).checked_div(all).unwrap_or(100);
        // Rounded down, so that the two marks differ wherever they can.
        let fewer = (caught * 2 / 3).max(caught.min(1));
        Self {
            two_stars: percent(fewer),
            three_stars: percent(caught),
            forgives_lost_life: false,
        }
    }
}
