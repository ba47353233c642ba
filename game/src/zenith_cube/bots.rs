//! The players that the game is balanced against. The aiming one is the autopilot.

use super::{endless::bot::EndlessBot, puzzle::PuzzleBot};
use crate::{
    input::Autopilot,
    levels::LevelInfo,
    run::{Dice, Stream},
    script::prelude::*,
};

/// Does nothing.
pub fn idle(_: u64) -> Box<dyn Autopilot> {
    struct Idle;
    impl Autopilot for Idle {
        fn actions(&mut self, _: &Graph) -> Vec<Action> {
            Vec::new()
        }
    }
    Box::new(Idle)
}

/// Shoots from a random place every 0.3 seconds.
pub fn random(seed: u64) -> Box<dyn Autopilot> {
    struct Random(Dice, u32);
    impl Autopilot for Random {
        fn actions(&mut self, _: &Graph) -> Vec<Action> {
            self.1 += 1;
            if self.1.is_multiple_of(18) {
                vec![Action::Aim(self.0.spread(1.0)), Action::Launch]
            } else {
                Vec::new()
            }
        }
    }
    Box::new(Random(Dice::new(seed, Stream::Autopilot), 0))
}

/// Shoots once a second at the lowest equal cube, or else into the deepest hole. It plans no chains.
/// It gives a puzzle five tries, where the novice gives it two and the expert forty.
pub fn aiming(seed: u64) -> Box<dyn Autopilot> {
    Aiming::boxed(seed, 60, 0.15, 5)
}

/// The aiming player, slower and less sure of its shots.
pub fn novice(seed: u64) -> Box<dyn Autopilot> {
    Aiming::boxed(seed, 100, 0.4, 2)
}

/// The aiming player, quicker and surer.
pub fn expert(seed: u64) -> Box<dyn Autopilot> {
    Aiming::boxed(seed, 45, 0.06, 40)
}

struct Aiming {
    dice: Dice,
    /// Standard deviation of a shot, in cubes.
    error: f32,
    endless: EndlessBot,
    puzzle: PuzzleBot,
}

impl Aiming {
    fn boxed(seed: u64, ticks_per_shot: u32, error: f32, tries: u32) -> Box<dyn Autopilot> {
        Box::new(Self {
            dice: Dice::new(seed, Stream::Autopilot),
            error,
            endless: EndlessBot::shooting_every(ticks_per_shot),
            puzzle: PuzzleBot::with_tries(tries),
        })
    }
}

impl Autopilot for Aiming {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        match graph.first::<LevelInfo>() {
            Some((_, info)) => self
                .puzzle
                .actions(graph, info, &mut self.dice, self.error)
                .unwrap_or_default(),
            None => self.endless.actions(graph, &mut self.dice, self.error),
        }
    }
}
