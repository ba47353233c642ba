//! The 3, 2, 1 before play goes on after a pause.

use crate::{
    engine::*,
    run::Run,
    ui::{Widget, Widgets},
};
use fyrox::gui::UserInterface;

const TICKS_A_BEAT: u32 = 30;

/// Found by name, because `ShellWidgets` cannot gain a field. A `shell.ui` of format version 1 has neither widget.
pub struct Countdown {
    page: Widget,
    digit: Widget,
}

impl Countdown {
    pub fn find(ui: &UserInterface) -> Option<Self> {
        Some(Self {
            page: ui.find_by_name_from_root("Countdown")?.0,
            digit: ui.find_by_name_from_root("Countdown digit")?.0,
        })
    }

    pub fn show(&self, run: &Run, ui: &mut UserInterface) -> GameResult {
        ui.show(self.page, run.countdown > 0)?;
        ui.keep_text(self.digit, run.countdown.div_ceil(TICKS_A_BEAT).max(1))
    }
}
