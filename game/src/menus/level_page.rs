//! Which of its own pages a level with an end has up.

use crate::run::{Phase, Run, reached};

/// Seconds from the end of a run to its result, and to when that takes a press.
const AFTER_WIN: (f32, f32) = (1.1, 1.9);
const AFTER_LOSS: (f32, f32) = (0.5, 0.85);

#[derive(Clone, Copy, PartialEq)]
pub enum LevelPage {
    Start,
    Pause,
    Result,
}

impl LevelPage {
    pub fn of(run: &Run) -> Option<Self> {
        match run.phase {
            _ if !run.has_end() => None,
            Phase::Menu | Phase::Over if run.standing().is_try => None,
            Phase::Menu if run.by_player() && !run.standing().skips_menu => Some(Self::Start),
            Phase::Paused => Some(Self::Pause),
            Phase::Over if Self::result_seconds(run) >= 0.0 => Some(Self::Result),
            _ => None,
        }
    }

    /// For how long the result has been up.
    pub fn result_seconds(run: &Run) -> f32 {
        run.over_for - delays(run).0
    }

    /// Whether a player who was still tapping has had time to see the result.
    pub fn takes_presses(run: &Run) -> bool {
        reached(run.over_for, delays(run).1)
    }
}

fn delays(run: &Run) -> (f32, f32) {
    if run.stars() > 0 {
        AFTER_WIN
    } else {
        AFTER_LOSS
    }
}
