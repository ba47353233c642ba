//! The messages of Zenith Cube's scripts.

use crate::script::prelude::*;

/// What Zenith Cube's scripts tell each other.
#[derive(Debug, ScriptMessagePayload)]
pub enum Event {
    Launched(Vector2<f32>),
    /// A shot was refused, because a cube is in the way.
    Blocked,
    /// A shot has come to a stop.
    Struck(Vector2<f32>),
    Hopped,
    /// `link` counts the merges of one chain, from 1.
    Merged {
        place: Vector2<f32>,
        value: u32,
        link: u32,
    },
    /// Follows `Merged`, once the referee has counted it. `streak` is the merges in this combo.
    Scored {
        value: u32,
        streak: u32,
    },
    Destroyed {
        place: Vector2<f32>,
        value: u32,
    },
    Relief {
        bonus: u32,
    },
    RowAdded,
    /// One pulse of the alarm.
    Warning,
    Earned,
    Used(PowerUp),
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PowerUp {
    Freeze,
    Destroy,
    ForcePush,
}

/// A shot has stopped against whatever is at this place.
#[derive(Debug, ScriptMessagePayload)]
pub struct Hit(pub Vector2<f32>);

impl Hit {
    pub fn is_on<S, U>(&self, ctx: &Context<S, U>) -> bool {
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
