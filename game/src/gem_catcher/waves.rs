//! Patterns of gems and skulls that a designer has placed.

use super::{Falling, playfield::PIXELS_PER_UNIT};
use crate::script::prelude::*;

/// A wave's items, each with how far right it is in the playfield and how high in the wave, in units.
pub fn items(graph: &Graph, wave: Handle<Node>) -> impl Iterator<Item = (Handle<Node>, Vector2<f32>)> {
    let shift = graph.try_get_node(wave).map_or(0.0, |wave| wave.local_transform().position().x);
    graph.children_with::<Falling>(wave).map(move |(item, place, _)| (item, place + Vector2::x() * shift))
}

/// A wave on its way in. Its items enter from the lowest to the highest, and so keep their pattern.
#[derive(Visit, Debug, Clone, Default)]
pub struct Entering {
    /// The items still to come, the next one last.
    waiting: Vec<Handle<Node>>,
    places: Vec<Vector2<f32>>,
    /// The height in the wave that is now at the playfield's top, in units.
    edge: f32,
}

impl Entering {
    pub fn of(graph: &Graph, wave: Handle<Node>) -> Self {
        let mut items: Vec<_> = items(graph, wave).collect();
        items.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));
        let (waiting, places): (_, Vec<_>) = items.into_iter().unzip();
        Self { edge: places.last().map_or(0.0, |lowest| lowest.y), waiting, places }
    }

    /// The next item to come, if any.
    pub fn next(&self) -> Option<Handle<Node>> {
        self.waiting.last().copied()
    }

    /// Lets the wave fall by some playfield pixels. Returns the items that have come in, each with
    /// its x and how far it is past the top, in units.
    pub fn fall(&mut self, pixels: f32) -> Vec<(Handle<Node>, Vector2<f32>)> {
        self.edge += pixels / PIXELS_PER_UNIT;
        let staying = self.places.partition_point(|place| place.y > self.edge);
        let come = self.waiting.drain(staying..).zip(self.places.drain(staying..));
        come.map(|(item, place)| (item, Vector2::new(place.x, place.y - self.edge))).collect()
    }
}
