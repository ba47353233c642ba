//! A line that tells the player something, and goes away by itself.

use super::ShellWidgets;
use crate::{engine::*, run::TICK, ui::Widgets};
use fyrox::gui::UserInterface;

const SECONDS_SHOWN: f32 = 6.0;
const SECONDS_FADING: f32 = 0.5;

#[derive(Default)]
pub struct Notice {
    seconds_left: f32,
}

impl Notice {
    pub fn is_on_screen(&self) -> bool {
        self.seconds_left > -SECONDS_FADING
    }

    /// A `fresh` text replaces the one that is up.
    pub fn show(&mut self, fresh: Option<String>, widgets: &ShellWidgets, ui: &mut UserInterface) -> GameResult {
        self.seconds_left -= TICK;
        if let Some(text) = fresh {
            ui.set_text(widgets.notice_text, text)?;
            self.seconds_left = SECONDS_SHOWN;
        }
        ui.show(widgets.notice_page, self.seconds_left > 0.0)
    }
}
