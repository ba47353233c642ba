//! What devices report, in one form.

use crate::save::Keys;
use fyrox::{core::algebra::Vector2, keyboard::KeyCode};

/// The key that Shift+Tab arrives as.
pub const FOCUS_BACK: KeyCode = KeyCode::PageUp;

/// Something that a person did. Gamepad buttons arrive as the keys that do the same.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    /// Keys are named by position, so the layout does not matter.
    Press(KeyCode),
    /// A held key repeating.
    Repeat(KeyCode),
    Release(KeyCode),
    /// At a position in pixels from the window's top left.
    Pointer(Pointer, Touch, Vector2<f32>),
    /// A gamepad stick, from -1 (left) to 1.
    Stick(f32),
    /// A stick pushed towards an arrow. Only menus hear it.
    Flick(KeyCode),
    Focus(bool),
}

impl Input {
    /// The same input, with a key that the player has bound replaced by the standard key that it stands for.
    pub fn with_bindings(self, keys: &Keys) -> Self {
        match self {
            Self::Press(key) => Self::Press(keys.standard_for(key)),
            Self::Repeat(key) => Self::Repeat(keys.standard_for(key)),
            Self::Release(key) => Self::Release(keys.standard_for(key)),
            other => other,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The system took the finger away, as for an edge swipe.
    Cancel,
}

/// Which way a key steers: -1, 1, or not at all.
pub fn key_direction(key: KeyCode) -> Option<f32> {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(-1.0),
        KeyCode::ArrowRight | KeyCode::KeyD => Some(1.0),
        _ => None,
    }
}
