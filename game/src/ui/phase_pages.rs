//! The four pages that every game's HUD has.

use super::{Widget, Widgets};
use crate::{
    engine::*,
    run::{Phase, Run, reached},
};
use fyrox::gui::UserInterface;

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "877cd73c-ccb8-4bcd-baf4-656b52aca980")]
#[visit(optional)]
pub struct PhasePages {
    pub menu: Widget,
    pub play: Widget,
    pub pause: Widget,
    pub over: Widget,
}

impl PhasePages {
    /// Shows the pages of the run's phase. The result comes `delay` seconds after the end. A level that is won
    /// gets the shell's own page instead.
    pub fn show(&self, ui: &mut UserInterface, run: &Run, delay: f32) -> GameResult {
        let result = run.phase == Phase::Over && reached(run.over_for, delay) && run.stars() == 0;
        ui.show(self.menu, run.phase == Phase::Menu && !run.skips_menu)?;
        ui.show(self.play, run.phase != Phase::Menu && !result)?;
        ui.show(self.pause, run.phase == Phase::Paused)?;
        ui.show(self.over, result)
    }
}
