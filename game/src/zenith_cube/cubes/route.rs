//! The way that a shot takes.

use crate::script::prelude::*;

/// Where a ramp turns a shot.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Turn {
    pub ramp: Handle<Node>,
    pub place: Vector2<f32>,
    /// 1 for right, and -1 for left.
    pub way: f32,
}

/// The way that a shot takes.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Route {
    pub turn: Option<Turn>,
    /// Where it first hits.
    pub end: Vector2<f32>,
    /// The place of what it hits.
    pub ahead: Vector2<f32>,
}

impl Route {
    /// Where the shot is left if it does not merge. With no room beside a ramp, it drops back under it.
    pub fn rest(&self) -> Vector2<f32> {
        let is_in_ramp = self
            .turn
            .is_some_and(|turn| (self.end.x - turn.place.x).abs() < 0.9);
        if is_in_ramp {
            self.end - Vector2::y()
        } else {
            self.end
        }
    }
}
