//! The screen on which a player rebinds keys.

use super::{
    list::{Menu, Row},
    overlay::Reply,
};
use crate::{
    GAMES,
    input::KeyCode,
    save::{Control, Keys, Saves},
    script::Services,
    ui::Gesture,
};
use strum::IntoEnumIterator;

pub struct KeysMenu {
    /// Each row's standard key and name. One more row resets them all.
    bindings: Vec<(KeyCode, &'static str)>,
    /// The standard key that the next key pressed will stand in for.
    waiting_for: Option<KeyCode>,
}

impl KeysMenu {
    pub fn new() -> Self {
        let mut bindings: Vec<_> = Control::iter().map(Control::standard).collect();
        for action in GAMES.iter().flat_map(|game| game.own_actions()) {
            // Actions with the same default key share a binding.
            if bindings.iter().all(|(key, _)| *key != action.key()) {
                bindings.push((action.key(), action.name()));
            }
        }
        Self {
            bindings,
            waiting_for: None,
        }
    }
}

impl Menu for KeysMenu {
    fn title(&self) -> &'static str {
        "KEYS"
    }

    fn rows(&self, services: &Services) -> Vec<Row> {
        let keys = &services.saves.get().preferences.keys;
        let row = |&(standard, name): &(KeyCode, &str)| match self.waiting_for == Some(standard) {
            true => Row::button(name, "Press a key"),
            false => Row::button(name, services.key_names.name(keys.bound_to(standard))),
        };
        self.bindings
            .iter()
            .map(row)
            .chain([Row::button("Standard keys", "Reset")])
            .collect()
    }

    fn choose(&mut self, index: usize, _: Gesture, services: &mut Services) -> Reply {
        self.waiting_for = self.bindings.get(index).map(|(standard, _)| *standard);
        if self.waiting_for.is_none() {
            services
                .saves
                .change_preferences(|chosen| chosen.keys = Keys::default());
        }
        Reply::Stay
    }

    fn take_key(&mut self, key: KeyCode, saves: &mut Saves) -> bool {
        let Some(standard) = self.waiting_for.take() else {
            return false;
        };
        if !Keys::is_reserved(key) {
            let all = || self.bindings.iter().map(|(standard, _)| *standard);
            saves.change_preferences(|chosen| chosen.keys.rebind(standard, key, all()));
        }
        true
    }
}
