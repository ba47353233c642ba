//! The steering keys and the stick that are held, so that a game can be told of them when play begins or resumes.

use super::{Input, KeyCode, key_direction};

#[derive(Default)]
pub struct Held {
    keys: Vec<KeyCode>,
    stick: f32,
}

impl Held {
    pub fn note(&mut self, input: Input) {
        match input {
            Input::Press(key) if key_direction(key).is_some() => self.keys.push(key),
            Input::Release(key) => self.keys.retain(|held| *held != key),
            Input::Stick(tilt) => self.stick = tilt,
            Input::Focus(false) => *self = Self::default(),
            _ => {}
        }
    }

    /// Inputs that tell a game's controls what is held.
    pub fn inputs(&self) -> Vec<Input> {
        self.keys
            .iter()
            .map(|key| Input::Repeat(*key))
            .chain([Input::Stick(self.stick)])
            .collect()
    }
}
