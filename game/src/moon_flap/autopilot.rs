//! A built-in player: it looks at the screen and decides when to tap next.

use super::flap_search::{CAUTION, FlapSearch, REACTION_TICKS};
use crate::{
    input::Autopilot,
    run::{Dice, Stream},
    script::prelude::*,
};

const LEVEL_WAIT: usize = 42;

#[derive(Clone, Copy)]
pub struct Skill {
    /// Standard deviation of a tap's timing, in ticks.
    timing_error: f32,
    /// The x at which it sees a pair. At 4.2 one shows at the right edge of an upright phone.
    sight: f32,
}

pub const NOVICE: Skill = Skill {
    timing_error: 2.2,
    sight: 4.2,
};
pub const AVERAGE: Skill = Skill {
    timing_error: 0.9,
    sight: 4.2,
};
/// The expert sees as far as a wide window shows.
pub const EXPERT: Skill = Skill {
    timing_error: 0.4,
    sight: 9.0,
};

pub struct Flier {
    dice: Dice,
    skill: Skill,
    /// Ticks flown since the latest flap.
    age: usize,
    /// The age at which it will tap next.
    tap_at: usize,
}

impl Flier {
    pub fn new(seed: u64, skill: Skill) -> Self {
        Self {
            dice: Dice::new(seed, Stream::Autopilot),
            skill,
            age: 0,
            tap_at: usize::MAX,
        }
    }
}

impl Autopilot for Flier {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        self.age += 1;
        // It looks now and then, until the tap is too near to be changed.
        let soonest = self.age + REACTION_TICKS - 1;
        if self.age % REACTION_TICKS == 1 && self.tap_at > soonest {
            let wait = CAUTION.into_iter().find_map(|slack| {
                FlapSearch::of(graph, slack, self.skill.sight, self.age)?.best_wait(soonest)
            });
            // With no way through in sight, it flies level.
            let wait = wait.unwrap_or(LEVEL_WAIT.min(self.tap_at)) as f32
                + self.dice.error(self.skill.timing_error);
            self.tap_at = (wait.round() as usize).max(soonest);
        }
        if self.age < self.tap_at {
            return Vec::new();
        }
        self.age = 0;
        self.tap_at = usize::MAX;
        vec![Action::Flap]
    }
}
