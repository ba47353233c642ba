//! Where a shot would land, as anyone can tell by looking.

use super::{Kind, Route, Turn};
use crate::script::prelude::*;

/// Cubes whose middles are this far apart on both axes meet only at a corner, which is no touch.
pub const IN_LINE: f32 = 0.99;

/// The cubes and blocks that a shot can strike.
#[derive(Debug)]
pub struct Cluster {
    pub cubes: Few<(Vector2<f32>, Kind)>,
    pub ceiling: f32,
    pub ramps: Few<Turn>,
    pub pitch: f32,
    /// The least and the most x of a cube's middle.
    pub sides: (f32, f32),
}

impl Cluster {
    /// The way of a shot from `x`, ramps included.
    pub fn route(&self, x: f32) -> Route {
        let end = Vector2::new(x, self.landing(x));
        let ahead = end + Vector2::y();
        let Some(&turn) = self
            .ramps
            .iter()
            .find(|ramp| (ramp.place.x - x).abs() < 0.6 && (ramp.place.y - ahead.y).abs() < 0.01)
        else {
            return Route {
                turn: None,
                end,
                ahead,
            };
        };
        let along = |x: f32| (x - turn.place.x) * turn.way;
        let wall = along(if turn.way < 0.0 {
            self.sides.0
        } else {
            self.sides.1
        }) + self.pitch;
        let in_row = self
            .cubes
            .iter()
            .filter(|(place, _)| (place.y - turn.place.y).abs() < 0.95);
        let distance = in_row
            .map(|(place, _)| along(place.x))
            .filter(|distance| *distance > 0.5)
            .fold(wall, f32::min);
        let at = |distance: f32| turn.place + Vector2::x() * turn.way * distance;
        Route {
            turn: Some(turn),
            end: at((distance - self.pitch).max(0.0)),
            ahead: at(distance),
        }
    }

    /// What is at a place.
    pub fn kind_at(&self, wanted: Vector2<f32>) -> Option<Kind> {
        self.cubes
            .iter()
            .find(|(place, _)| (place - wanted).amax() < 0.5)
            .map(|(_, kind)| *kind)
    }

    /// The height at which a shot from `x` stops.
    pub fn landing(&self, x: f32) -> f32 {
        self.landing_from(Vector2::new(x, f32::MIN))
    }

    /// The height at which a shot that has got as far as `shot` stops.
    pub fn landing_from(&self, shot: Vector2<f32>) -> f32 {
        let in_line = self
            .cubes
            .iter()
            .filter(|(place, _)| (place.x - shot.x).abs() < 1.0 && place.y > shot.y + 0.5);
        in_line
            .map(|(place, _)| place.y - 1.0)
            .fold(self.ceiling - 0.5, f32::min)
    }

    /// The cube of this kind, if any, that a shot from `x` ends up under.
    pub fn partner(&self, x: f32, kind: Kind) -> Option<Vector2<f32>> {
        let landing = self.landing(x);
        let equal = self
            .cubes
            .iter()
            .filter(|(_, other)| *other == kind)
            .map(|(place, _)| *place);
        equal
            .into_iter()
            .find(|place| (place.x - x).abs() < IN_LINE && place.y - landing < 1.03)
    }

    /// Each place to shoot this kind from so that it merges, with the cube that it would strike.
    /// The place is the middle of the stretch from which that cube can be hit.
    pub fn openings(&self, kind: Kind, (left, right): (f32, f32)) -> Few<(f32, Vector2<f32>)> {
        let spots = (0..=40).map(|step| lerpf(left, right, step as f32 / 40.0));
        let hits: Few<_> = spots.map(|x| (x, self.partner(x, kind))).collect();
        let stretches = hits
            .chunk_by(|a, b| a.1 == b.1)
            .filter(|stretch| stretch.len() >= 3);
        stretches
            .filter_map(|stretch| Some((stretch[stretch.len() / 2].0, stretch[0].1?)))
            .collect()
    }
}
