//! A built-in player: turns once it has noticed that the star is behind it.

use super::{Firefly, Star, controls::TURN};
use crate::{input::Autopilot, script::prelude::*};

pub struct Chaser {
    reaction_ticks: u32,
    /// For how long it has been flying away from the star.
    astray: u32,
}

impl Chaser {
    pub fn reacting_in(reaction_ticks: u32) -> Self {
        Self {
            reaction_ticks,
            astray: 0,
        }
    }
}

impl Autopilot for Chaser {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        let Some(((_, firefly), (_, star))) = graph.first::<Firefly>().zip(graph.first::<Star>())
        else {
            return Vec::new();
        };
        let behind = (firefly.way_to(star.angle) > 0.0) == firefly.clockwise;
        self.astray = if behind { self.astray + 1 } else { 0 };
        (self.astray == self.reaction_ticks)
            .then(|| TURN.with(1.0))
            .into_iter()
            .collect()
    }
}
