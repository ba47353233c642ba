//! Which wave each gem and skull of a level belongs to, wherever in the tree the designer has put it.

use super::{Falling, GreatSkull, Spawner, Wave};
use crate::{
    levels::{is_under, pieces, place_in},
    script::prelude::*,
};

pub struct PlacedWave {
    /// Nothing for the items that are in no wave.
    pub node: Option<Handle<Node>>,
    /// It belongs to the great skull.
    pub is_attack: bool,
    /// Each with its place in the playfield, in units.
    pub items: Vec<(Handle<Node>, Vector2<f32>)>,
}

impl PlacedWave {
    pub fn lowest(&self) -> f32 {
        self.items
            .iter()
            .map(|(_, place)| place.y)
            .fold(f32::MAX, f32::min)
    }
}

pub struct Layout {
    pub spawner: Handle<Node>,
    pub great_skull: Option<Handle<Node>>,
    /// In the order that they come.
    pub waves: Vec<PlacedWave>,
}

impl Layout {
    pub fn of(graph: &Graph) -> Option<Self> {
        let (node, spawner) = graph.first::<Spawner>()?;
        let great_skull = pieces::<GreatSkull>(graph, Handle::NONE).first().copied();
        let is_attack = |wave| {
            great_skull.is_some_and(|skull| {
                is_under(graph, wave, skull)
                    || graph
                        .script::<GreatSkull>(skull)
                        .is_ok_and(|skull| skull.attacks().contains(&wave))
            })
        };
        let mut loose = pieces::<Falling>(graph, *spawner.samples);
        let mut take = |wave: Option<Handle<Node>>| {
            let inside = loose.extract_if(.., |item| {
                wave.is_none_or(|wave| is_under(graph, *item, wave))
            });
            let items = inside
                .map(|item| (item, place_in(graph, item, node.handle()).xy()))
                .collect();
            PlacedWave {
                node: wave,
                is_attack: wave.is_some_and(is_attack),
                items,
            }
        };
        let mut waves: Vec<_> = spawner.waves.iter().map(|wave| take(Some(*wave))).collect();
        let mut found: Vec<_> = pieces::<Wave>(graph, Handle::NONE)
            .into_iter()
            .map(|wave| take(Some(wave)))
            .collect();
        found.sort_by(|a, b| a.lowest().total_cmp(&b.lowest()));
        waves.extend(
            found
                .into_iter()
                .chain([take(None)])
                .filter(|wave| !wave.items.is_empty()),
        );
        waves.sort_by_key(|wave| wave.is_attack);
        Some(Self {
            spawner: node.handle(),
            great_skull,
            waves,
        })
    }
}
