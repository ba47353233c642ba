//! What follows game over when nobody is playing. A script ends a run with `Run::end`, and its game's HUD shows the result.

use crate::run::{Phase, Run, TICK};

/// Seconds that the autopilot leaves its result on screen.
const AUTOPILOT_RESULT: f32 = 4.0;
/// Seconds that a demo leaves its result on screen.
const DEMO_RESULT: f32 = 0.4;
/// Seconds after which a demo ends even without a game over.
const LONGEST_DEMO: f32 = 25.0;

pub fn autopilot_plays_again(run: &Run) -> bool {
    run.phase == Phase::Over && run.over_for > AUTOPILOT_RESULT
}

pub fn demo_is_over(run: &Run) -> bool {
    run.tick as f32 * TICK > LONGEST_DEMO || run.phase == Phase::Over && run.over_for > DEMO_RESULT
}
