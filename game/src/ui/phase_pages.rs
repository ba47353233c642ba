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
    /// Shows the pages of the run's phase. The result comes `delay` seconds after the end. A level with an end
    /// has only the page of play, since its others are the shell's.
    pub fn show(&self, ui: &mut UserInterface, run: &Run, delay: f32) -> GameResult {
        let is_endless = !run.has_end();
        let result = is_endless && run.phase == Phase::Over && reached(run.over_for, delay);
        ui.show(
            self.menu,
            is_endless && run.phase == Phase::Menu && !run.standing().skips_menu,
        )?;
        ui.show(self.play, run.phase != Phase::Menu && !result)?;
        ui.show(self.pause, is_endless && run.phase == Phase::Paused)?;
        ui.show(self.over, result)
    }
}
