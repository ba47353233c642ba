//! What can stand in a place of the corridor.

use crate::script::prelude::*;
use serde::{Deserialize, Serialize};

/// The Zenith Cube. It merges no further.
pub const ZENITH: u32 = 2048;

#[derive(Visit, Debug, Clone, Copy, PartialEq, SmartDefault, Serialize, Deserialize)]
pub enum Kind {
    /// A power of two.
    #[default]
    Number(#[default(2)] u32),
    /// What the Destroy power-up shoots.
    Destroyer,
    Wild,
    Bomb,
    /// A ramp is stone to all but a shot from below.
    Stone,
    Glass,
}

impl Kind {
    /// What it counts as in the state object and in the corridor's sums.
    pub fn value(self) -> u32 {
        match self {
            Self::Number(number) => number,
            Self::Wild => 1,
            Self::Bomb => 3,
            Self::Destroyer | Self::Stone | Self::Glass => 0,
        }
    }

    /// The number that two cubes double when they meet, if they merge.
    pub fn merges_with(self, other: Self) -> Option<u32> {
        let number = match (self, other) {
            (Self::Number(own), Self::Number(number)) if own == number => number,
            (Self::Number(number), Self::Wild) | (Self::Wild, Self::Number(number)) => number,
            _ => return None,
        };
        (number < ZENITH).then_some(number)
    }
}

/// What a piece of a level is to the corridor.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A cube, which moves with the cluster.
    Cube,
    /// Goes beside a Cube script, and makes that a cube of this kind.
    Special(Kind),
    /// Stays where it is placed. `way` is 1 or -1 if it turns a shot to the right or the left, and otherwise 0.
    Block { kind: Kind, way: fn(&Node) -> f32 },
    /// Waits its turn beside the corridor.
    Queued,
}

/// What the corridor knows of a stone, a glass or a ramp. A script that is running cannot be looked up.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Block {
    pub node: Handle<Node>,
    pub kind: Kind,
    /// As in [`Shape::Block`].
    pub way: f32,
}
