//! What a piece of a night is to the basket.

use crate::script::prelude::*;

#[derive(Clone, Copy)]
pub enum Shape {
    /// Comes straight down, as a point or a hurt.
    Falls,
    /// Swerves on the way. Gives how far right it is now of where it will land, in playfield pixels.
    Swerves(fn(&Node) -> f32),
    /// Follows the basket. Gives the seconds before landing from which its lane is sure.
    Follows(fn(&Node) -> f32),
    /// Turns into gems. Gives where each goes from it, in units.
    Bursts(fn(&Node) -> Vec<Vector2<f32>>),
    /// Is good to catch, but no star needs it.
    Gift,
    /// Widens the basket when it is caught.
    Widens(fn(&Node) -> Option<Widens>),
    /// Does not fall, and holds pieces that do.
    Group,
}

pub struct Widens {
    pub factor: f32,
    pub seconds: f32,
}
