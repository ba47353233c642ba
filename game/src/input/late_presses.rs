//! Keeps a player who is still tapping in time with the run from skipping the page that says they have won.

use super::{Input, Situation, Touch};

/// A press that comes within two thirds of a second of the one before is part of the same rhythm.
const LONGEST_GAP: f32 = 0.67;
/// Seconds after a win from which every press counts.
const LONGEST_WAIT: f32 = 5.0;

#[derive(Default)]
pub struct LatePresses {
    /// The latest one, and for how long the run had then been over.
    latest: Option<(Input, f32)>,
}

impl LatePresses {
    /// Whether it is the same key again, or a tap within `reach` pixels, with no break since the win.
    pub fn is_one(&mut self, input: Input, reach: f32, situation: &Situation) -> bool {
        let now = situation.run.over_for;
        if situation.run.stars() == 0 || now > LONGEST_WAIT {
            self.latest = None;
            return false;
        }
        if !matches!(input, Input::Press(_) | Input::Pointer(_, Touch::Down, _)) {
            return false;
        }
        let repeats = self.latest.is_some_and(|(before, then)| {
            let is_same = match (before, input) {
                (Input::Pointer(.., was), Input::Pointer(.., at)) => (at - was).norm() < reach,
                _ => before == input,
            };
            is_same && (then..then + LONGEST_GAP).contains(&now)
        });
        self.latest = (repeats || situation.is_too_soon).then_some((input, now));
        repeats && !situation.is_too_soon
    }
}
