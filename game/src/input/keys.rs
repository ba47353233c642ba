//! The keys that a player has rebound.

use super::{Input, KeyCode};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
pub enum Control {
    Action,
    Left,
    Right,
    Pause,
    Mute,
    PowerUp1,
    PowerUp2,
    PowerUp3,
}

impl Control {
    /// The key that the games listen for, and what the settings screen calls it.
    pub fn standard(self) -> (KeyCode, &'static str) {
        match self {
            Self::Action => (KeyCode::Space, "Flap or shoot"),
            Self::Left => (KeyCode::ArrowLeft, "Left"),
            Self::Right => (KeyCode::ArrowRight, "Right"),
            Self::Pause => (KeyCode::KeyP, "Pause"),
            Self::Mute => (KeyCode::KeyM, "Mute"),
            Self::PowerUp1 => (KeyCode::Digit1, "Power-up 1"),
            Self::PowerUp2 => (KeyCode::Digit2, "Power-up 2"),
            Self::PowerUp3 => (KeyCode::Digit3, "Power-up 3"),
        }
    }
}

/// A bound key stands in for its control's standard key. A key that nobody took keeps its own job.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keys(BTreeMap<Control, KeyCode>);

impl Keys {
    /// These always work the menus, so that no binding can lock a player out of the settings.
    pub fn is_reserved(key: KeyCode) -> bool {
        matches!(key, KeyCode::Escape | KeyCode::Enter | KeyCode::Tab | KeyCode::BrowserBack | KeyCode::F11)
    }

    pub fn key(&self, control: Control) -> KeyCode {
        self.0.get(&control).copied().unwrap_or(control.standard().0)
    }

    /// A control that had the key gets this one's old key in exchange.
    pub fn bind(&mut self, control: Control, key: KeyCode) {
        if let Some(other) = Control::iter().find(|other| self.key(*other) == key) {
            self.0.insert(other, self.key(control));
        }
        self.0.insert(control, key);
        self.0.retain(|control, key| control.standard().0 != *key);
    }

    pub fn translate(&self, input: Input) -> Input {
        let standard = |key| {
            let bound = self.0.iter().find(|(_, bound)| **bound == key && !Self::is_reserved(key));
            bound.map_or(key, |(control, _)| control.standard().0)
        };
        match input {
            Input::Press(key) => Input::Press(standard(key)),
            Input::Repeat(key) => Input::Repeat(standard(key)),
            Input::Release(key) => Input::Release(standard(key)),
            other => other,
        }
    }
}
