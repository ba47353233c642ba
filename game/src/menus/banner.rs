//! The banner that says what is special about a run.

use super::ShellWidgets;
use crate::{
    engine::*,
    run::{Record, Run},
    save::Preferences,
    session::{Driver, Purpose, Session, level_name, level_title},
    ui::Widgets,
};
use fyrox::gui::UserInterface;

const LETTERS_IN_A_LINE: usize = 32;

/// Empty for a player's run at full speed on the standard level.
pub fn banner_text(session: &Session, run: &Run, preferences: &Preferences) -> String {
    let (request, title) = (session.request(), session.level_info().map(|info| (*info.title).clone()));
    let purpose = match request.purpose {
        Purpose::Play => None,
        Purpose::Demo => Some("Demo  ·  Tap or press any key"),
        Purpose::Watch => Some("Replay of your best run"),
    };
    let speed = match &request.driver {
        Driver::Replay(playback) => playback.replay.record().slowed,
        _ => run.slowed.or(preferences.slowed().filter(|_| run.by_player)),
    };
    let to_beat = |rival: Record| {
        if run.score > rival.score { format!("Beaten: {rival}") } else { format!("Score to beat: {rival}") }
    };
    let parts = [
        purpose.map(str::to_owned),
        request.day().map(|day| format!("Daily {day}")),
        title.or(level_name(&request.level).as_deref().map(level_title)),
        run.progress.as_ref().map(|progress| progress.tally.clone()).filter(|tally| !tally.is_empty()),
        request.to_beat.map(to_beat),
        speed.map(|percent| format!("{percent}% speed")),
    ];
    parts.into_iter().flatten().reduce(join).unwrap_or_default()
}

/// Starts a new line where one would reach the buttons in a small phone's corners.
fn join(text: String, part: String) -> String {
    let letters = text.lines().last().unwrap_or_default().chars().chain(part.chars()).count();
    [text, part].join(if letters > LETTERS_IN_A_LINE { "\n" } else { "  ·  " })
}

pub fn show(text: &str, widgets: &ShellWidgets, ui: &mut UserInterface) -> GameResult {
    // A shell.ui of format version 1 may have no banner.
    if widgets.banner_page.is_some() {
        ui.show(widgets.banner_page, !text.is_empty())?;
    }
    if widgets.banner_text.is_some() && !text.is_empty() {
        ui.keep_text(widgets.banner_text, text)?;
    }
    Ok(())
}
