//! Where a shot would land, as anyone can tell by looking.

use super::{Corridor, Cube, Motion, merge::IN_LINE};
use crate::script::prelude::*;

/// The cubes and blocks that a shot can strike.
#[derive(Debug)]
pub struct Cluster {
    pub cubes: Few<(Vector2<f32>, u32)>,
    pub ceiling: f32,
    ramps: Few<Turn>,
    pitch: f32,
    /// The least and the most x of a cube's middle.
    sides: (f32, f32),
}

/// Where a ramp turns a shot.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Turn {
    pub ramp: Handle<Node>,
    pub place: Vector2<f32>,
    /// 1 for right, and -1 for left.
    pub way: f32,
}

/// The way that a shot takes.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Route {
    pub turn: Option<Turn>,
    /// Where it first hits.
    pub end: Vector2<f32>,
    /// The place of what it hits.
    pub ahead: Vector2<f32>,
}

impl Route {
    /// Where the shot is left if it does not merge. With no room beside a ramp, it drops back under it.
    pub fn rest(&self) -> Vector2<f32> {
        let is_in_ramp = self.turn.is_some_and(|turn| (self.end.x - turn.place.x).abs() < 0.9);
        if is_in_ramp { self.end - Vector2::y() } else { self.end }
    }
}

impl Cluster {
    pub fn of(graph: &Graph, corridor: Handle<Node>) -> Result<Self, GameError> {
        Ok(Self::in_corridor(graph.script(corridor)?, graph, corridor))
    }

    /// For the Corridor script itself, which is out of its `node` while it runs.
    pub fn in_corridor(corridor: &Corridor, graph: &Graph, node: Handle<Node>) -> Self {
        let solid = graph
            .children_with::<Cube>(node)
            .filter(|(.., cube)| matches!(cube.motion, Motion::Free | Motion::Sliding));
        let mut cubes: Few<_> = solid.map(|(_, place, cube)| (place, *cube.value)).collect();
        let mut ramps = Few::new();
        for block in corridor.blocks.iter().filter(|block| graph[block.node].is_enabled()) {
            let place = graph[block.node].local_transform().position().xy();
            cubes.push((place, block.value));
            ramps.extend((block.way != 0.0).then_some(Turn { ramp: block.node, place, way: block.way }));
        }
        let (bounds, margin) = (corridor.bounds(graph), *corridor.pitch / 2.0);
        let sides = (bounds.left + margin, bounds.right - margin);
        Self { cubes, ceiling: bounds.ceiling, ramps, pitch: *corridor.pitch, sides }
    }

    /// The way of a shot from `x`, ramps included.
    pub fn route(&self, x: f32) -> Route {
        let end = Vector2::new(x, self.landing(x));
        let ahead = end + Vector2::y();
        let Some(&turn) =
            self.ramps.iter().find(|ramp| (ramp.place.x - x).abs() < 0.6 && (ramp.place.y - ahead.y).abs() < 0.01)
        else {
            return Route { turn: None, end, ahead };
        };
        let along = |x: f32| (x - turn.place.x) * turn.way;
        let wall = along(if turn.way < 0.0 { self.sides.0 } else { self.sides.1 }) + self.pitch;
        let in_row = self.cubes.iter().filter(|(place, _)| (place.y - turn.place.y).abs() < 0.95);
        let distance = in_row.map(|(place, _)| along(place.x)).filter(|distance| *distance > 0.5).fold(wall, f32::min);
        let at = |distance: f32| turn.place + Vector2::x() * turn.way * distance;
        Route { turn: Some(turn), end: at((distance - self.pitch).max(0.0)), ahead: at(distance) }
    }

    /// The value of the cube or the piece that is at a place.
    pub fn value_at(&self, wanted: Vector2<f32>) -> Option<u32> {
        self.cubes.iter().find(|(place, _)| (place - wanted).amax() < 0.5).map(|(_, value)| *value)
    }

    /// The height at which a shot from `x` stops.
    pub fn landing(&self, x: f32) -> f32 {
        self.landing_from(Vector2::new(x, f32::MIN))
    }

    /// The height at which a shot that has got as far as `shot` stops.
    pub fn landing_from(&self, shot: Vector2<f32>) -> f32 {
        let in_line = self.cubes.iter().filter(|(place, _)| (place.x - shot.x).abs() < 1.0 && place.y > shot.y + 0.5);
        in_line.map(|(place, _)| place.y - 1.0).fold(self.ceiling - 0.5, f32::min)
    }

    /// The cube of this value, if any, that a shot from `x` ends up under.
    pub fn partner(&self, x: f32, value: u32) -> Option<Vector2<f32>> {
        let landing = self.landing(x);
        let equal = self.cubes.iter().filter(|(_, other)| *other == value).map(|(place, _)| *place);
        equal.into_iter().find(|place| (place.x - x).abs() < IN_LINE && place.y - landing < 1.03)
    }

    /// Each place to shoot this value from so that it merges, with the cube that it would strike.
    /// The place is the middle of the stretch from which that cube can be hit.
    pub fn openings(&self, value: u32, (left, right): (f32, f32)) -> Few<(f32, Vector2<f32>)> {
        let spots = (0..=40).map(|step| lerpf(left, right, step as f32 / 40.0));
        let hits: Few<_> = spots.map(|x| (x, self.partner(x, value))).collect();
        let stretches = hits.chunk_by(|a, b| a.1 == b.1).filter(|stretch| stretch.len() >= 3);
        stretches.filter_map(|stretch| Some((stretch[stretch.len() / 2].0, stretch[0].1?))).collect()
    }
}
