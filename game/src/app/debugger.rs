//! What the debug view's keys do to the clock.

use crate::input::KeyCode;

/// The speeds that F8 goes through, as shares of the usual one.
const SPEEDS: [f32; 3] = [1.0, 0.25, 0.0625];

#[derive(Default)]
pub struct Debugger {
    pub is_open: bool,
    pub is_stopped: bool,
    /// What ended the latest run that was lost, and on which tick.
    pub last_death: Option<(String, u32)>,
    slowness: usize,
    /// Single ticks that have been asked for.
    steps: u32,
}

impl Debugger {
    pub fn new(is_open: bool) -> Self {
        Self {
            is_open,
            ..Self::default()
        }
    }

    /// Says whether the key was one of its own.
    pub fn press(&mut self, key: KeyCode) -> bool {
        match key {
            KeyCode::F3 => {
                *self = Self {
                    last_death: self.last_death.take(),
                    ..Self::new(!self.is_open)
                }
            }
            _ if !self.is_open => return false,
            KeyCode::F6 => self.is_stopped = !self.is_stopped,
            KeyCode::F7 if self.is_stopped => self.steps += 1,
            KeyCode::F7 => self.is_stopped = true,
            KeyCode::F8 => self.slowness = (self.slowness + 1) % SPEEDS.len(),
            _ => return false,
        }
        true
    }

    /// As a share of the usual speed.
    pub fn speed(&self) -> f32 {
        if self.is_stopped {
            0.0
        } else {
            SPEEDS[self.slowness]
        }
    }

    /// Whether a single tick is due.
    pub fn take_step(&mut self) -> bool {
        let is_due = self.steps > 0;
        self.steps -= u32::from(is_due);
        is_due
    }
}
