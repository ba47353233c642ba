//! The meter along the top of a level that has an end, and its hint.

use super::overlay::part;
use crate::{
    engine::*,
    run::{Phase, Run},
    ui::{self, Widget, Widgets},
};
use fyrox::gui::UserInterface;

/// Of play, for which the hint stays up after the countdown. It is gone before it could hide a hazard.
const HINT_TICKS: u32 = 120;

pub struct Goal {
    meter_page: Widget,
    hint_page: Widget,
}

impl Goal {
    /// A `shell.ui` of format version 1 has neither page.
    pub fn find(ui: &UserInterface) -> Option<Self> {
        Some(Self { meter_page: ui::named(ui, "Goal")?, hint_page: ui::named(ui, "Level hint")? })
    }

    pub fn show(&self, hint: &str, run: &Run, ui: &mut UserInterface) -> GameResult {
        let progress = run.progress.as_ref().filter(|_| run.phase != Phase::Menu);
        ui.show(self.meter_page, progress.is_some())?;
        let is_needed = run.tick < HINT_TICKS || progress.is_some_and(|progress| progress.keeps_hint);
        ui.show(self.hint_page, !hint.is_empty() && run.phase == Phase::Playing && is_needed)?;
        let Some(progress) = progress else { return Ok(()) };
        ui.set_fill(part(ui, self.meter_page, "Meter")?, progress.done as f32 / progress.of.max(1) as f32)?;
        ui.keep_text(part(ui, self.hint_page, "Text")?, hint)
    }
}
