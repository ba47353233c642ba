//! One button.

use crate::input::{Action, Controls, Input, KeyCode, Touch, View};

pub const FLAP_KEYS: [KeyCode; 2] = [KeyCode::KeyW, KeyCode::ArrowUp];

#[derive(Default)]
pub struct Flapper {
    /// Presses that land in the same tick flap on successive ones.
    presses: u32,
}

impl Controls for Flapper {
    fn feed(&mut self, input: Input, _: &View) {
        self.presses += u32::from(match input {
            Input::Press(key) => key == KeyCode::Space || FLAP_KEYS.contains(&key),
            Input::Pointer(_, touch, _) => touch == Touch::Down,
            _ => false,
        });
    }

    fn actions(&mut self, _: &View) -> Vec<Action> {
        let flaps = self.presses.min(1);
        self.presses -= flaps;
        vec![Action::Flap; flaps as usize]
    }

    fn release(&mut self) {
        self.presses = 0;
    }
}
