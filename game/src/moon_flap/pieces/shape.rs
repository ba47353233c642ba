//! What a piece of a course is to the bat. Times are the seconds until the bat gets there.

use super::TowerPair;
use crate::script::prelude::*;

#[derive(Clone, Copy)]
pub enum Shape {
    /// Two towers, with a gap between them.
    Towers,
    /// Goes on a tower pair, and changes its gap as time passes.
    MovesGap(fn(&Node, &TowerPair, f32, &mut Gap)),
    /// A circle that ends the run. The result then says that the bat hit `name`.
    Circle {
        name: &'static str,
        at: fn(&Node, f32) -> Option<Circle>,
    },
    /// A column of air, and its upward speed at a distance from its middle.
    Air {
        width: fn(&Node) -> f32,
        speed: fn(&Node, f32) -> f32,
    },
    /// The bat flies through it.
    Harmless,
}

/// In units.
#[derive(Clone, Copy)]
pub struct Gap {
    pub middle: f32,
    pub size: f32,
}

/// In units.
#[derive(Clone, Copy)]
pub struct Circle {
    /// From the piece's node.
    pub offset: Vector2<f32>,
    pub radius: f32,
}
