//! Where the pieces of a course go as a designer puts them down.

use super::{Bat, Roost, pieces::PIECES};
use crate::{
    levels::{Group, PieceKinds, Spot, piece_at, place_of, samples, snap},
    script::prelude::*,
};

/// Along the course and up, in units.
const GRID: Vector2<f32> = Vector2::new(0.5, 0.2);
/// The least distance from a piece to the ground or the ceiling, in units.
const MARGIN: f32 = 0.6;
/// A roost that is nearer than the first of these to the last piece moves on to the second, in units.
const RUN_OUT: (f32, f32) = (2.0, 6.0);

pub fn spot(graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
    let height = graph.first::<Bat>().map_or(pointer.y, |(_, bat)| {
        pointer
            .y
            .min(*bat.ceiling - MARGIN)
            .max(*bat.ground + MARGIN)
    });
    let place = Vector2::new(snap(pointer.x, GRID.x), snap(height, GRID.y));
    let mut twins = PIECES.placed(graph, samples(graph));
    twins.retain(|other| *other != piece && graph[*other].resource() == graph[piece].resource());
    let occupant = if graph[piece].has_script::<Roost>() {
        twins.pop()
    } else {
        piece_at(graph, twins, place)
    };
    Spot {
        place,
        group: Group::Any,
        occupant,
    }
}

pub fn move_roost(graph: &Graph) -> Option<(Handle<Node>, Vector2<f32>)> {
    let roost = graph.first::<Roost>()?.0.handle();
    let others = PIECES.placed(graph, samples(graph)).into_iter();
    let last = others
        .filter(|piece| *piece != roost)
        .map(|piece| place_of(graph, piece).x)
        .reduce(f32::max)?;
    let place = place_of(graph, roost);
    (place.x < last + RUN_OUT.0).then_some((roost, Vector2::new(last + RUN_OUT.1, place.y)))
}
