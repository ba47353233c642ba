//! Actions: the only way into a run.

use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

/// The only thing that a script knows of its player, be that a person, a replay or the autopilot.
///
/// A game declares any further action in its own folder, as an [`OwnAction`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]

pub enum Action {
    Start,
    Flap,
    /// From -1 (full speed left) to 1, held until the next.
    Steer(f32),
    /// From -1 (the left wall) to 1.
    Aim(f32),
    Launch,
    /// The power-up in slot 1, 2 or 3.
    PowerUp(u8),
    /// Carries on a run that has ended, where the game allows that.
    PlayOn,
    /// Changes a setting by name.
    Tune(String, f32),
    /// Returns a setting to the level's own value.
    Untune(String),
    /// An [`OwnAction`] by its name, with a value from -1 to 1.
    Do(String, f32),
    /// The run was continued here, from this [position](crate::position). No script sees it.
    Restore(String),
}

/// An action that one game declares for itself. Once its `Controls` list it, the Keys screen can rebind it, and
/// replays hold it as `Do("Name", value)`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct OwnAction {
    name: &'static str,
    key: KeyCode,
}

impl OwnAction {
    /// The name is what players and replays see. The key is the default.
    pub const fn new(name: &'static str, key: KeyCode) -> Self {
        Self { name, key }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    /// The key that the game hears for it, whichever key the player has bound.
    pub fn key(self) -> KeyCode {
        self.key
    }

    /// The action with a value from -1 to 1. A plain button sends 1.
    pub fn with(self, value: f32) -> Action {
        Action::Do(self.name.to_owned(), value.clamp(-1.0, 1.0))
    }
}
