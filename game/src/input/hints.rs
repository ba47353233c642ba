//! Hints that name the player's own keys.

use super::{KeyCode, bindings::start_key};
use crate::{
    engine::*,
    save::Control,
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

/// The texts of an interface that name a key, as its designer wrote them. Only a player with a keyboard sees those names.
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
        self.0.iter().try_for_each(|(widget, text)| {
            ui.set_text(
                *widget,
                if services.has_keyboard {
                    with_key_names(text, services)
                } else {
                    without_keys(text)
                },
            )
        })
    }
}
