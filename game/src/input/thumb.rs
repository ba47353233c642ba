//! Tells a tap that is meant for a button from a thumb that steers over it.

use super::{Pointer, Touch};
use crate::ui::Widget;

/// A press is meant if nothing has steered for a second, and it is over within a quarter of one.
const CALM_TICKS: u32 = 60;
const TAP_TICKS: u32 = 15;

#[derive(Default)]
pub struct Thumb {
    /// Until a press can be meant again.
    calm_in: u32,
    fingers_down: u32,
    /// A press that may yet be a tap: its finger, its button, and the ticks that it has left.
    press: Option<(Pointer, Widget, u32)>,
    tapped: Option<Widget>,
}

impl Thumb {
    pub fn tick(&mut self) {
        self.calm_in = if self.fingers_down > 0 {
            CALM_TICKS
        } else {
            self.calm_in.saturating_sub(1)
        };
        self.press = self
            .press
            .and_then(|(finger, button, left)| Some((finger, button, left.checked_sub(1)?)));
    }

    /// Follows a finger in play. It is over `button`, if that is one which yields to play.
    pub fn follow(&mut self, finger: Pointer, touch: Touch, button: Option<Widget>) {
        match touch {
            Touch::Down => {
                let is_calm = self.calm_in == 0 && self.fingers_down == 0;
                self.press = button
                    .filter(|_| is_calm)
                    .map(|button| (finger, button, TAP_TICKS));
                self.fingers_down += 1;
            }
            Touch::Up | Touch::Cancel => {
                self.fingers_down = self.fingers_down.saturating_sub(1);
                let lifted = self
                    .press
                    .take_if(|(own, ..)| *own == finger)
                    .map(|(_, pressed, _)| pressed);
                self.tapped = button.filter(|_| lifted == button && touch == Touch::Up);
                self.calm_in = if self.tapped.is_some() { 0 } else { CALM_TICKS };
            }
            Touch::Move => {}
        }
    }

    pub fn take_tap(&mut self) -> Option<Widget> {
        self.tapped.take()
    }
}
