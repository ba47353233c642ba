//! Finds the cubes near a place without looking at them all. Every cube asks on every tick.

use crate::script::prelude::*;

#[derive(Debug, Clone, Default)]
pub struct Neighbours {
    /// The tick and the corridor's children for which `by_x` holds. Within a tick only a hopping cube moves.
    made_for: (u32, usize, Handle<Node>),
    /// Each cube's place, and its rank among the corridor's children.
    by_x: Vec<(Vector2<f32>, usize)>,
}

impl Neighbours {
    pub fn refresh(&mut self, corridor: &Node, graph: &Graph, tick: u32) {
        let cubes = corridor.children();
        let now = (tick, cubes.len(), cubes.last().copied().unwrap_or_default());
        if std::mem::replace(&mut self.made_for, now) != now {
            self.by_x.clear();
            self.by_x.extend(
                cubes
                    .iter()
                    .map(|&cube| graph[cube].local_transform().position().xy())
                    .zip(0..),
            );
            self.by_x.sort_unstable_by(|a, b| a.0.x.total_cmp(&b.0.x));
        }
    }

    /// The cubes within `reach` on both axes.
    pub fn near(
        &self,
        here: Vector2<f32>,
        reach: f32,
    ) -> impl Iterator<Item = (Vector2<f32>, usize)> {
        let from = self
            .by_x
            .partition_point(|(place, _)| place.x - here.x < -reach);
        let column = self.by_x[from..]
            .iter()
            .copied()
            .take_while(move |(place, _)| place.x - here.x <= reach);
        column.filter(move |(place, _)| (place.y - here.y).abs() <= reach)
    }
}
