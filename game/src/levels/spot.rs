//! Where a piece goes when a designer puts it down.

use crate::script::prelude::*;

pub struct Spot {
    /// On the game's grid, in the coordinates of the level's root.
    pub place: Vector2<f32>,
    pub group: Group,
    /// The piece that would have to make way for it.
    pub occupant: Option<Handle<Node>>,
}

/// The node that a piece belongs under.
pub enum Group {
    /// The rules do not care.
    Any,
    Existing(Handle<Node>),
    /// One that is yet to be made, from the prefab of this name.
    New(&'static str),
}

/// The nearest multiple of `step`, with no trace of rounding for the Inspector to show.
pub fn snap(value: f32, step: f32) -> f32 {
    ((value / step).round() * step * 100.0).round() / 100.0
}
