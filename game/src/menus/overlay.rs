//! A page of the shell that covers the launcher or a game, and takes its input.

use crate::{
    engine::*,
    input::{Intent, KeyCode},
    save::Saves,
    script::Services,
    ui::{Gesture, Widget},
};
use fyrox::gui::UserInterface;

pub trait Overlay {
    /// Brings its page up to date, and returns it.
    fn show(&mut self, ui: &mut UserInterface, services: &Services) -> Result<Widget, GameError>;
    fn press(&mut self, button: Widget, gesture: Gesture, ui: &UserInterface, services: &mut Services) -> Outcome;
    /// Takes a key if it is waiting for one, and says whether it was.
    fn take_key(&mut self, _key: KeyCode, _saves: &mut Saves) -> bool {
        false
    }
}

/// What comes of one of its buttons.
pub enum Outcome {
    Stay,
    /// Stay, and play a click by which to judge a new volume.
    Preview,
    /// Open another over this one.
    Open(Box<dyn Overlay>),
    /// Go back to whatever this one was opened from.
    Back,
    Shell(Intent),
}

/// The widget with this name inside another.
pub fn part(ui: &UserInterface, whole: Widget, name: &str) -> Result<Widget, GameError> {
    ui.find_by_name(whole, name)
        .map(|(part, _)| part)
        .ok_or_else(|| GameError::str(format!("it has no widget named {name}")))
}
