//! Where the pieces of a night go as a designer puts them down.

use super::{Falling, GreatSkull, SIZE, Wave, layout::Layout, playfield::PIXELS_PER_UNIT};
use crate::{
    levels::{Group, Spot, is_under, level_root, piece_at, pieces, place_of, samples, snap},
    script::prelude::*,
};

/// In units.
const GRID: f32 = 0.1;
/// The least distance from a gem to the playfield's side, in units.
const MARGIN: f32 = 0.3;
/// A gem that is farther than this above or below every wave begins a new one, in units.
const WAVE_REACH: f32 = 3.0;

pub fn spot(graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
    let height = snap(pointer.y, GRID);
    if !graph[piece].has_script::<Falling>() {
        return Spot {
            place: Vector2::new(0.0, height),
            group: Group::Existing(owner_of_wave(graph, piece, height)),
            occupant: great_skull(graph, piece).filter(|_| graph[piece].has_script::<GreatSkull>()),
        };
    }
    let side = SIZE.x / PIXELS_PER_UNIT / 2.0 - MARGIN;
    let place = Vector2::new(snap(pointer.x.clamp(-side, side), GRID), height);
    let mut others = pieces::<Falling>(graph, samples(graph));
    others.retain(|other| *other != piece);
    Spot {
        place,
        group: nearest_wave(graph, piece, height).map_or(Group::New("wave"), Group::Existing),
        occupant: piece_at(graph, others, place),
    }
}

/// A night has one. It may be any but `piece`.
fn great_skull(graph: &Graph, piece: Handle<Node>) -> Option<Handle<Node>> {
    let mut all = pieces::<GreatSkull>(graph, Handle::NONE).into_iter();
    all.find(|skull| *skull != piece)
}

/// A wave above the great skull is one of its attacks.
fn owner_of_wave(graph: &Graph, wave: Handle<Node>, height: f32) -> Handle<Node> {
    let skull = graph.first::<GreatSkull>().map(|(node, _)| node.handle());
    skull
        .filter(|skull| graph[wave].has_script::<Wave>() && place_of(graph, *skull).y < height)
        .unwrap_or(level_root(graph))
}

/// Where waves overlap, an item stays in its own.
fn nearest_wave(graph: &Graph, item: Handle<Node>, height: f32) -> Option<Handle<Node>> {
    let layout = Layout::of(graph)?;
    let distance = |wave: Handle<Node>| {
        let placed = layout.waves.iter().filter(|other| other.node == Some(wave));
        let others = placed
            .flat_map(|wave| &wave.items)
            .filter(|(other, _)| *other != item);
        let mut heights: Vec<_> = others.map(|(_, place)| place.y).collect();
        if heights.is_empty() {
            heights.push(place_of(graph, wave).y);
        }
        let lowest = heights.iter().copied().fold(f32::MAX, f32::min);
        let highest = heights.iter().copied().fold(f32::MIN, f32::max);
        (lowest - height).max(height - highest).max(0.0)
    };
    let mut waves = pieces::<Wave>(graph, Handle::NONE);
    waves.extend(layout.waves.iter().filter_map(|wave| wave.node));
    if let Some(skull) = layout.great_skull {
        let is_attack = place_of(graph, skull).y < height;
        waves.retain(|wave| is_under(graph, *wave, skull) == is_attack);
    }
    waves.sort_by_key(|wave| !is_under(graph, item, *wave));
    let near = waves.into_iter().map(|wave| (wave, distance(wave)));
    near.filter(|(_, distance)| *distance <= WAVE_REACH)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(wave, _)| wave)
}
