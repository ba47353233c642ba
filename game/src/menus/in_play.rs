//! What the shell shows over a run in play: the 3, 2, 1 after a pause, and a level's meter and hint.

use super::{OpenRun, widgets::InPlayWidgets};
use crate::{engine::*, run::Phase, ui::Widgets};
use fyrox::gui::UserInterface;

const TICKS_A_BEAT: u32 = 30;
/// Of play, for which the hint stays up. It is gone before it could hide a hazard.
const HINT_TICKS: u32 = 120;

pub fn show(open: Option<OpenRun>, widgets: &InPlayWidgets, ui: &mut UserInterface) -> GameResult {
    let countdown = open.map_or(0, |open| open.session.countdown());
    ui.show(widgets.countdown_page, countdown > 0)?;
    ui.keep_text(
        widgets.countdown_digit,
        countdown.div_ceil(TICKS_A_BEAT).max(1),
    )?;

    let level = open.filter(|open| open.run.phase != Phase::Menu).and_then(
        |OpenRun { session, run, .. }| Some((run, run.progress.as_ref()?, session.level_info()?)),
    );
    ui.show(widgets.goal_page, level.is_some())?;
    let Some((run, progress, info)) = level else {
        return ui.show(widgets.hint_page, false);
    };
    let is_needed = run.tick < HINT_TICKS || progress.keeps_hint;
    ui.show(
        widgets.hint_page,
        !info.hint.is_empty() && run.phase == Phase::Playing && is_needed,
    )?;
    ui.set_fill(widgets.goal_meter, progress.share())?;
    ui.keep_text(widgets.hint_text, &*info.hint)
}
