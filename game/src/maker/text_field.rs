//! A name or a hint that the player types.

use fyrox::core::math::Rect;

/// For a platform that has its own way to type.
#[derive(Debug, Clone, PartialEq)]
pub struct TextField {
    pub label: &'static str,
    pub text: String,
    pub most_letters: usize,
    /// In points, from the window's top left.
    pub bounds: Rect<f32>,
}

/// A key, as it counts in a text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Typed<'a> {
    Letters(&'a str),
    Backspace,
    /// Enter or Esc.
    Done,
}
