//! The list of pieces, and what is found in a level by it.

use super::{Shot, bomb, glass, ramp, shot, stone, wild};
use crate::{
    levels::{PieceKind, PieceKinds, pieces, shapes_of},
    render::placement,
    script::prelude::*,
    zenith_cube::cubes::{Block, Kind, Shape, cube},
};
use fyrox::core::math::Matrix4Ext;

/// A level is gathered in this order, which a replay's fingerprint depends on. A new kind goes last.
pub const PIECES: &[PieceKind<Shape>] = &[
    cube::KIND,
    shot::KIND,
    stone::KIND,
    glass::KIND,
    ramp::KIND,
    wild::KIND,
    bomb::KIND,
];

/// What a cube's node is, if not a number.
pub fn special_kind(node: &Node) -> Option<Kind> {
    shapes_of(PIECES, node).find_map(|shape| {
        if let Shape::Special(kind) = shape {
            Some(kind)
        } else {
            None
        }
    })
}

/// Every block of a level that is switched on.
pub fn blocks(graph: &Graph) -> Vec<Block> {
    let block = |node: Handle<Node>| {
        shapes_of(PIECES, &graph[node]).find_map(|shape| match shape {
            Shape::Block { kind, way } => Some(Block {
                node,
                kind,
                way: way(&graph[node]),
            }),
            _ => None,
        })
    };
    PIECES
        .placed(graph, Handle::NONE)
        .into_iter()
        .filter_map(block)
        .collect()
}

/// Each shot's node and what it fires, in the order that they are fired.
pub fn queue(graph: &Graph) -> Vec<(Handle<Node>, Kind)> {
    let mut shots = pieces::<Shot>(graph, Handle::NONE);
    shots.sort_by_key(|shot| {
        let place = placement(graph, *shot).position();
        (-place.y.round() as i32, (place.x * 100.0) as i32)
    });
    shots
        .into_iter()
        .filter_map(|shot| Some((shot, fires(graph.script(shot).ok()?))))
        .collect()
}

pub fn fires(shot: &Shot) -> Kind {
    let special = shot.cube.as_ref().and_then(|prefab| {
        let state = prefab.state();
        let graph = &state.data_ref()?.get_scene().graph;
        special_kind(&graph[graph.root()])
    });
    special.unwrap_or(Kind::Number(*shot.value))
}
