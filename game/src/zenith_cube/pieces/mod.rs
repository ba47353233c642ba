//! What a corridor holds besides numbered cubes. Stone, glass and ramps are blocks, which stay where they are placed.

mod bomb;
mod glass;
pub mod ramp;
mod stone;
pub mod wild;

pub use bomb::Bomb;
pub use glass::Glass;
pub use ramp::Ramp;
pub use stone::Stone;
pub use wild::Wild;

use crate::{levels::pieces, script::prelude::*};

/// What stands for a piece wherever a cube's value is asked for. No numbered cube has these.
pub const WILD: u32 = 1;
pub const BOMB: u32 = 3;
pub const STONE: u32 = 5;
pub const GLASS: u32 = 7;

/// What the corridor knows of a stone, a glass or a ramp. A script that is running cannot be looked up.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Block {
    pub node: Handle<Node>,
    pub value: u32,
    /// 1 or -1 for a ramp to the right or to the left, and otherwise 0.
    pub way: f32,
}

impl Block {
    /// Every block of a level that is switched on.
    pub fn all(graph: &Graph) -> Vec<Self> {
        let nodes = [pieces::<Stone>, pieces::<Glass>, pieces::<Ramp>].map(|find| find(graph, Handle::NONE)).concat();
        let block = |node| {
            let way = graph.script::<Ramp>(node).map_or(0.0, Ramp::way);
            Self { node, value: stand_in_value(&graph[node]).unwrap_or(STONE), way }
        };
        nodes.into_iter().map(block).collect()
    }
}

/// A shot has stopped against whatever is at this place.
#[derive(Debug, ScriptMessagePayload)]
pub struct Hit(pub Vector2<f32>);

impl Hit {
    fn is_on<S, U>(&self, ctx: &Context<S, U>) -> bool {
        (self.0 - ctx.position().xy()).amax() < 0.6
    }
}

/// Asks for flying shards, and with a size above 1 for a blast as well.
#[derive(Debug, ScriptMessagePayload)]
pub struct Shattered {
    pub place: Vector2<f32>,
    pub color: Color,
    pub size: f32,
}

/// The value that stands for a node, if it is one of these pieces. A ramp counts as stone.
pub fn stand_in_value(node: &Node) -> Option<u32> {
    let kinds = [
        (node.has_script::<Wild>(), WILD),
        (node.has_script::<Bomb>(), BOMB),
        (node.has_script::<Glass>(), GLASS),
        (node.has_script::<Stone>() || node.has_script::<Ramp>(), STONE),
    ];
    kinds.into_iter().find(|(is, _)| *is).map(|(_, value)| value)
}

pub fn is_numbered(value: u32) -> bool {
    value >= 2 && value.is_power_of_two()
}
