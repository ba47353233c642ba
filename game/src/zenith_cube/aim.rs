//! Where a shot would land, as anyone can tell by looking.

use super::{Corridor, Cube, Motion, merge::IN_LINE};
use crate::script::prelude::*;

/// The cubes that a shot can strike.
pub struct Cluster {
    pub cubes: Vec<(Vector2<f32>, u32)>,
    pub ceiling: f32,
}

impl Cluster {
    pub fn of(graph: &Graph, corridor: Handle<Node>) -> Result<Self, GameError> {
        Ok(Self::under(graph.script::<Corridor>(corridor)?.bounds(graph).ceiling, graph, corridor))
    }

    pub fn under(ceiling: f32, graph: &Graph, corridor: Handle<Node>) -> Self {
        let solid = graph
            .children_with::<Cube>(corridor)
            .filter(|(.., cube)| matches!(cube.motion, Motion::Free | Motion::Sliding));
        Self { cubes: solid.map(|(_, place, cube)| (place, *cube.value)).collect(), ceiling }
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
    pub fn openings(&self, value: u32, (left, right): (f32, f32)) -> Vec<(f32, Vector2<f32>)> {
        let spots = (0..=40).map(|step| lerpf(left, right, step as f32 / 40.0));
        let hits: Vec<_> = spots.map(|x| (x, self.partner(x, value))).collect();
        let stretches = hits.chunk_by(|a, b| a.1 == b.1).filter(|stretch| stretch.len() >= 3);
        stretches.filter_map(|stretch| Some((stretch[stretch.len() / 2].0, stretch[0].1?))).collect()
    }
}
