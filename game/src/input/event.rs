//! What devices report, in one form.

use fyrox::{core::algebra::Vector2, keyboard::KeyCode};

/// The key that Shift+Tab arrives as.
pub const FOCUS_BACK: KeyCode = KeyCode::PageUp;
/// The key that the one bound in place of Space arrives as in a menu.
pub const START: KeyCode = KeyCode::MediaPlayPause;

/// Something that a person did. Gamepad buttons arrive as the keys that do the same.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    /// Keys go by position, so the layout does not matter. Only M, P and L, which stand for words, go by letter.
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
    /// The same input with another key, or nothing if there is none for its own.
    pub fn map_key(self, other: impl FnOnce(KeyCode) -> Option<KeyCode>) -> Option<Self> {
        match self {
            Self::Press(key) => other(key).map(Self::Press),
            Self::Repeat(key) => other(key).map(Self::Repeat),
            Self::Release(key) => other(key).map(Self::Release),
            _ => Some(self),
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
