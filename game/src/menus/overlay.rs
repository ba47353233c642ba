//! A page of the shell that covers the launcher or a game, and takes its input.

use super::{optional_files::OptionalFiles, widgets::PageWidgets};
use crate::{
    engine::*,
    input::{Intent, KeyCode},
    save::Saves,
    script::Services,
    session::LevelMessage,
    ui::{Gesture, Widget},
};
use fyrox::gui::UserInterface;

pub trait Overlay {
    /// Brings its page up to date, and returns it.
    fn show(
        &mut self,
        widgets: &PageWidgets,
        ui: &mut UserInterface,
        services: &Services,
        files: &mut OptionalFiles,
    ) -> Result<Widget, GameError>;
    fn press(
        &mut self,
        button: Widget,
        gesture: Gesture,
        widgets: &PageWidgets,
        services: &mut Services,
    ) -> Reply;

    /// The level that it offers to share, if it is the page for that.
    fn level_message(&self) -> Option<&LevelMessage> {
        None
    }

    /// Takes a key if it is waiting for one, and says whether it was.
    fn take_key(&mut self, _key: KeyCode, _saves: &mut Saves) -> bool {
        false
    }
}

/// What comes of one of its buttons.
pub enum Reply {
    Stay,
    /// Stay, and play a click by which to judge a new volume.
    Preview,
    /// Open another over this one.
    Open(Box<dyn Overlay>),
    /// Go back to whatever this one was opened from.
    Back,
    Shell(Intent),
}
