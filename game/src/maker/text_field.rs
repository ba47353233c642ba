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

/// What is kept of typed or pasted text: one line, with no sign that steers the letters around it.
pub fn cleaned(text: &str, most_letters: usize) -> String {
    let steers = |letter: &char| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let spaced = text
        .chars()
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    spaced
        .filter(|letter| !letter.is_control() && !steers(letter))
        .take(most_letters)
        .collect()
}
