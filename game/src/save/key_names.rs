//! What is printed on the keys that a player has bound. A keyboard tells that only when a key is pressed, so it is kept.

use super::Saves;
use fyrox::{core::arrayvec::ArrayString, keyboard::KeyCode};
use std::{collections::BTreeMap, fmt::Write};

const FILE: &str = "key-names.ron";

#[derive(Clone, PartialEq)]
pub struct KeyNames(BTreeMap<KeyCode, char>);

impl KeyNames {
    /// Without the file, keys are named as on a US keyboard until they are pressed.
    pub fn load(saves: &Saves) -> Self {
        Self(
            saves
                .read_beside(FILE)
                .and_then(|bytes| ron::de::from_bytes(&bytes).ok())
                .unwrap_or_default(),
        )
    }

    /// Notes what a key has just typed.
    pub fn note(&mut self, key: KeyCode, typed: char, saves: &mut Saves) {
        let is_bound = saves.get().preferences.keys.standard_for(key) != key;
        if is_bound && self.0.insert(key, typed) != Some(typed) {
            let text = ron::to_string(&self.0);
            saves.later(move |file| Ok(file.storage().write_quickly(FILE, text?.as_bytes())?));
        }
    }

    pub fn name(&self, key: KeyCode) -> ArrayString<32> {
        let mut name = ArrayString::<32>::new();
        _ = match self.0.get(&key) {
            // The capital of ß is two letters, and no key has that.
            Some('ß') => name.write_char('ß'),
            Some(typed) => write!(name, "{}", typed.to_uppercase()),
            None => write!(name, "{key:?}"),
        };
        let short = name
            .trim_start_matches("Key")
            .trim_start_matches("Digit")
            .trim_start_matches("Arrow");
        ArrayString::from(short).unwrap_or(name)
    }
}
