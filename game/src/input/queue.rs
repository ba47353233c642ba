//! Input that waits for the next tick, and what is known of the player's attention.

use super::{
    Held, Input, Intent, Navigator, Situation, Touch, bindings::BoundInput,
    double_press::DoublePress, late_presses::LatePresses, router::route,
};
use crate::{run::Phase, save::Keys};
use smart_default::SmartDefault;
use std::collections::VecDeque;

#[derive(SmartDefault)]
pub struct InputQueue {
    waiting: VecDeque<BoundInput>,
    double_press: DoublePress,
    late_presses: LatePresses,
    held: Held,
    #[default(true)]
    focused: bool,
    /// Another window has the keyboard, and the gamepads are then meant for it too.
    in_background: bool,
    /// With no window manager, as on a cabinet, X11 never gives a window the focus.
    ever_focused: bool,
    idle_ticks: u32,
}

impl InputQueue {
    /// Queues input from the window.
    pub fn push(&mut self, input: Input, keys: &Keys) {
        match input {
            Input::Focus(true) => {
                self.in_background = false;
                self.ever_focused = true;
            }
            Input::Focus(false) => self.in_background = self.ever_focused,
            _ => self.in_background &= !shows_attention(input),
        }
        self.waiting.push_back(BoundInput::of(input, keys));
    }

    /// Queues a loss of focus after which no other window has the gamepads.
    pub fn interrupt(&mut self) {
        self.waiting
            .push_back(BoundInput::plain(Input::Focus(false)));
    }

    /// Adds what the gamepads did, and counts the tick if the player `may_act` and has done nothing.
    pub fn begin_tick(&mut self, gamepads: Vec<Input>, may_act: bool) {
        self.waiting.extend(
            gamepads
                .into_iter()
                .filter(|_| !self.in_background)
                .map(BoundInput::plain),
        );
        self.double_press.tick(may_act);
        self.idle_ticks = if self.waiting.is_empty() && may_act {
            self.idle_ticks.saturating_add(1)
        } else {
            0
        };
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes the next input, and says what the player wants by it, if anything.
    pub fn next_intent(
        &mut self,
        situation: &Situation,
        navigator: &mut Navigator,
    ) -> Option<Intent> {
        let BoundInput { in_play, in_menus } = self.waiting.pop_front()?;
        in_play.into_iter().for_each(|input| self.held.note(input));
        let input = if situation.run.phase == Phase::Playing {
            in_play
        } else {
            in_menus
        }?;
        self.focused = if let Input::Focus(focused) = input {
            focused
        } else {
            self.focused || shows_attention(input)
        };
        let reach = navigator.least_target;
        if self.late_presses.is_one(input, reach, situation)
            || self.double_press.falls_through(input, reach, situation)
        {
            return None;
        }
        let intent = route(input, situation, navigator)?;
        if self
            .double_press
            .discards_run(input, &intent, reach, situation)
        {
            return None;
        }
        self.double_press.note(input, &intent, situation);
        Some(intent)
    }

    /// Drops everything but changes of focus.
    pub fn discard(&mut self) {
        self.waiting
            .retain(|input| matches!(input.in_menus, Some(Input::Focus(_))));
    }

    pub fn held(&self) -> &Held {
        &self.held
    }

    pub fn focused(&self) -> bool {
        self.focused
    }

    /// Ticks since the latest input.
    pub fn idle_ticks(&self) -> u32 {
        self.idle_ticks
    }

    pub fn reset_idle_ticks(&mut self) {
        self.idle_ticks = 0;
    }
}

/// Not every platform says when a window has the focus again, but a press proves it.
fn shows_attention(input: Input) -> bool {
    matches!(input, Input::Press(_) | Input::Pointer(_, Touch::Down, _))
}
