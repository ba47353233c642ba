//! The game's actions, and the inputs that make them.

use crate::input::{Action, Controls, Input, KeyCode, OwnAction, Touch, View};

/// To add an action, declare it like this one, list it in `own_actions`, and look for it in a rule.
pub const TURN: OwnAction = OwnAction::new("Turn", KeyCode::Space);

#[derive(Default)]
pub struct OneButton {
    /// Presses that land in the same tick count on successive ones.
    presses: u32,
}

impl Controls for OneButton {
    fn feed(&mut self, input: Input, _: &View) {
        self.presses += u32::from(
            input == Input::Press(TURN.key()) || matches!(input, Input::Pointer(_, Touch::Down, _)),
        );
    }

    fn actions(&mut self, _: &View) -> Vec<Action> {
        let turns = self.presses.min(1);
        self.presses -= turns;
        vec![TURN.with(1.0); turns as usize]
    }

    fn release(&mut self) {
        self.presses = 0;
    }

    fn own_actions(&self) -> &'static [OwnAction] {
        &[TURN]
    }
}
