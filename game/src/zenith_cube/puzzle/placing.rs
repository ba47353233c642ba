//! Where the pieces of a puzzle go as a designer puts them down.

use super::lanes::nearest_column;
use crate::zenith_cube::{
    cubes::Corridor,
    pieces::{PIECES, Shot, queue},
};
use crate::{
    levels::{Group, PieceKinds, Spot, piece_at, place_of, samples, snap},
    script::prelude::*,
};

/// From the right wall to the column of shots, in cubes.
const QUEUE_GAP: f32 = 1.55;
/// The rows at the bottom of the corridor, which are the launcher's.
const LAUNCHER_ROWS: f32 = 2.0;

/// A shot that is put down in the corridor goes to the end of the queue.
pub fn spot(graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
    let place = cell(graph, piece, pointer).unwrap_or(pointer);
    let place = place.map(|value| snap(value, 0.01));
    let mut others = PIECES.placed(graph, samples(graph));
    others.retain(|other| *other != piece);
    Spot {
        place,
        group: Group::Any,
        occupant: piece_at(graph, others, place),
    }
}

fn cell(graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Option<Vector2<f32>> {
    let (_, corridor) = graph
        .first::<Corridor>()
        .filter(|(_, corridor)| corridor.has_walls(graph))?;
    let bounds = corridor.bounds(graph);
    let top = bounds.ceiling - 0.5;
    let row = |height: f32| top - (top - height).round().max(0.0);
    if !graph[piece].has_script::<Shot>() {
        let column = nearest_column(&corridor.columns(graph), pointer.x);
        let lowest = bounds.floor + LAUNCHER_ROWS + 0.5;
        return Some(Vector2::new(column, row(pointer.y.max(lowest))));
    }
    let last = queue(graph).into_iter().rfind(|(shot, _)| *shot != piece);
    let end = last.map_or(top, |(shot, _)| place_of(graph, shot).y - 1.0);
    let is_beside = pointer.x > bounds.right;
    let height = if is_beside { pointer.y.max(end) } else { end };
    Some(Vector2::new(bounds.right + QUEUE_GAP, row(height)))
}
