//! Hints that name the player's own keys.

use super::bindings::start_key;
use crate::{
    engine::*,
    save::Control,
    script::Services,
    ui::{Widget, Widgets},
};
use fyrox::gui::{UserInterface, text::Text};
use strum::IntoEnumIterator;

/// Puts keys' names in place of `{Start}` and of each [`Control`] in braces, such as `{Left}`.
pub fn with_key_names(text: &str, services: &Services) -> String {
    let keys = &services.saves.get().preferences.keys;
    let controls = Control::iter().map(|control| (format!("{{{control:?}}}"), keys.key(control)));
    let marks = controls.chain([("{Start}".to_owned(), start_key(keys))]);
    marks.fold(text.to_owned(), |text, (mark, key)| {
        text.replace(&mark, &services.key_names.name(key))
    })
}

/// The texts of a HUD that name a key, as its designer wrote them.
#[derive(Default)]
pub struct Hints(Vec<(Widget, String)>);

impl Hints {
    pub fn find(ui: &UserInterface) -> Self {
        let texts = ui
            .nodes()
            .iter()
            .filter_map(|node| node.cast::<Text>())
            .map(|text| (text.handle, text.text()));
        Self(texts.filter(|(_, text)| text.contains('{')).collect())
    }

    pub fn show(&self, ui: &mut UserInterface, services: &Services) -> GameResult {
        self.0
            .iter()
            .try_for_each(|(widget, text)| ui.set_text(*widget, with_key_names(text, services)))
    }
}
