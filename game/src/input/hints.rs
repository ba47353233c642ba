//! Hints that name the player's own keys.

use super::{KeyCode, bindings::start_key};
use crate::{
    engine::*,
    save::{Control, KeyNames, Keys},
    script::Services,
    ui::{Widget, Widgets},
};
use fyrox::gui::{UserInterface, text::Text};
use strum::IntoEnumIterator;

/// Puts keys' names in place of `{Start}`, `{Enter}` and each [`Control`] in braces, such as `{Left}`.
pub fn with_key_names(text: &str, services: &Services) -> String {
    let keys = &services.saves.get().preferences.keys;
    let controls = Control::iter().map(|control| (format!("{{{control:?}}}"), keys.key(control)));
    let marks = controls.chain([
        ("{Start}".to_owned(), start_key(keys)),
        ("{Enter}".to_owned(), KeyCode::Enter),
    ]);
    marks.fold(text.to_owned(), |text, (mark, key)| {
        text.replace(&mark, &services.key_names.name(key))
    })
}

/// Without the parts between dots that name a key: "Tap · {Start}" becomes "Tap".
fn without_keys(text: &str) -> String {
    let parts: Vec<_> = text.split('·').filter(|part| !part.contains('{')).collect();
    parts.join("·").trim().to_owned()
}

/// All that a hint's wording depends on.
struct Keyboard {
    is_present: bool,
    keys: Keys,
    names: KeyNames,
}

impl Keyboard {
    fn of(services: &Services) -> Self {
        Self {
            is_present: services.has_keyboard,
            keys: services.saves.get().preferences.keys.clone(),
            names: services.key_names.clone(),
        }
    }

    fn is_current(&self, services: &Services) -> bool {
        self.is_present == services.has_keyboard
            && self.keys == services.saves.get().preferences.keys
            && self.names == services.key_names
    }
}

/// The texts of an interface that name a key. Only a player with a keyboard sees those names.
#[derive(Default)]
pub struct Hints {
    /// As their designer wrote them.
    texts: Vec<(Widget, String)>,
    worded_for: Option<Keyboard>,
}

impl Hints {
    pub fn find(ui: &UserInterface) -> Self {
        let texts = ui
            .nodes()
            .iter()
            .filter_map(|node| node.cast::<Text>())
            .map(|text| (text.handle, text.text()));
        Self {
            texts: texts.filter(|(_, text)| text.contains('{')).collect(),
            worded_for: None,
        }
    }

    /// Words them again if the keyboard or its bindings have changed.
    pub fn show(&mut self, ui: &mut UserInterface, services: &Services) -> GameResult {
        let worded_for = self.worded_for.as_ref();
        if worded_for.is_some_and(|keyboard| keyboard.is_current(services)) {
            return Ok(());
        }
        self.worded_for = Some(Keyboard::of(services));
        self.texts.iter().try_for_each(|(widget, text)| {
            let worded = if services.has_keyboard {
                with_key_names(text, services)
            } else {
                without_keys(text)
            };
            ui.set_text(*widget, worded)
        })
    }
}
