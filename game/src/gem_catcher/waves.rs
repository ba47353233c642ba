//! Patterns of gems and skulls that a designer has placed.

use super::pieces::Shape;
use super::{
    Falling,
    pieces::{gems_inside, is_special},
    playfield::PIXELS_PER_UNIT,
};
use crate::script::prelude::*;
use crate::{
    levels::{PieceKind, no_guide},
    script::ScriptKind,
};

/// Makes the gems and skulls under its node one wave. Waves come in the order of their heights, the lowest first.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "339108b4-3b91-426c-8a6c-70f8666d413b")]
#[visit(optional)]
pub struct Wave {
    /// At which all of it falls, in playfield pixels per second.
    #[default(200.0.into())]
    #[reflect(min_value = 50.0, max_value = 400.0, step = 10.0)]
    pub speed: Field<f32>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Wave>("Gem Catcher: Wave"),
    prefabs: &["wave"],
    fields: &["speed"],
    shape: Shape::Group,
    guide: no_guide,
};

script!(Wave);

impl Rule for Wave {}

/// Hides a wave that is yet to come. Copies of its items are what falls.
pub fn put_away(wave: &mut Node) {
    wave.set_enabled(false);
    wave.set_visibility(false);
}

/// The speed at which an item of a wave falls at the first level, in playfield pixels per second.
pub fn first_speed(
    graph: &Graph,
    wave: Handle<Node>,
    item: Handle<Node>,
) -> Result<f32, GameError> {
    graph
        .script::<Wave>(wave)
        .map(|wave| *wave.speed)
        .or(graph.script::<Falling>(item).map(|item| *item.first_speed))
}

/// Of these waves, all that will fall and the gems among that. A geode's gems count for both.
pub fn count(graph: &Graph, waves: &[Handle<Node>]) -> (u32, u32) {
    let all = waves
        .iter()
        .flat_map(|wave| graph.children_with::<Falling>(*wave));
    all.fold((0, 0), |(items, gems), (node, _, item)| {
        let inside = gems_inside(&graph[node]).map_or(0, |gems| gems.len() as u32);
        (
            items + 1 + inside,
            gems + inside + u32::from(!*item.deadly && !is_special(&graph[node])),
        )
    })
}

/// A wave's items, each with how far right it is in the playfield and how high in the wave, in units.
pub fn items(
    graph: &Graph,
    wave: Handle<Node>,
) -> impl Iterator<Item = (Handle<Node>, Vector2<f32>)> {
    let shift = graph
        .try_get_node(wave)
        .map_or(0.0, |wave| wave.local_transform().position().x);
    graph
        .children_with::<Falling>(wave)
        .map(move |(item, place, _)| (item, place + Vector2::x() * shift))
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
        Self {
            edge: places.last().map_or(0.0, |lowest| lowest.y),
            waiting,
            places,
        }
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
        let come = self
            .waiting
            .drain(staying..)
            .zip(self.places.drain(staying..));
        come.map(|(item, place)| (item, Vector2::new(place.x, place.y - self.edge)))
            .collect()
    }
}
