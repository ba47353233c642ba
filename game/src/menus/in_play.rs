//! What the shell shows over a run in play: the 3, 2, 1 after a pause, a level's meter and hint, and the controls.

use super::{OpenRun, widgets::InPlayWidgets};
use crate::{
    engine::*,
    run::{Phase, TICK},
    script::Services,
    ui::Widgets,
};
use fyrox::gui::UserInterface;

const TICKS_A_BEAT: u32 = 30;
/// Of play, for which the hint stays up. It is gone before it could hide a hazard.
const HINT_TICKS: u32 = 120;

pub fn show(
    open: Option<OpenRun>,
    services: &mut Services,
    widgets: &InPlayWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    teach_controls(open, services, widgets, ui)?;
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
    // In a low window the controls' picture would cover it.
    let has_room = countdown == 0 && !ui.is_shown(widgets.controls_page);
    ui.show(
        widgets.hint_page,
        !info.hint.is_empty() && run.phase == Phase::Playing && has_room && is_needed,
    )?;
    ui.set_fill(widgets.goal_meter, progress.share())?;
    ui.keep_text(widgets.hint_text, &*info.hint)
}

/// Shows the controls in a picture until the player has used them once.
fn teach_controls(
    open: Option<OpenRun>,
    services: &mut Services,
    widgets: &InPlayWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let in_play = open.filter(|open| open.run.by_player() && open.run.phase == Phase::Playing);
    let lesson = in_play.and_then(|OpenRun { session, run, .. }| {
        let game = session.request().game();
        let is_known = services
            .saves
            .get()
            .games
            .get(game.id)
            .is_some_and(|own| own.knows_controls);
        Some((
            game.id,
            run.tick,
            (game.controls_used)(run).filter(|_| !is_known)?,
        ))
    });
    ui.show(widgets.controls_page, lesson.is_some())?;
    let Some((game, tick, is_used)) = lesson else {
        return Ok(());
    };
    if is_used {
        services
            .saves
            .change_later(move |save| save.game_mut(game).knows_controls = true);
    }
    ui.show(widgets.controls_keys, services.has_keyboard)?;
    let sway = if services.reduced_motion {
        0.0
    } else {
        libm::sinf(tick as f32 * TICK * 4.0)
    };
    ui.set_pose(
        widgets.controls_hand,
        (widgets.hand_reach * sway).map(f32::round),
        1.0,
    )
}
