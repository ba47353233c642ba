//! What the launcher and a game's menu say of the player's records and stars.

use super::OpenRun;
use crate::{
    GAMES,
    catalog::{LevelIndex, StarCount},
    engine::*,
    save::{Board, Save},
    ui::{self, Command, Widget, Widgets},
};
use fyrox::gui::UserInterface;
use std::fmt::Display;

pub fn show_in_launcher(levels: &LevelIndex, save: &Save, ui: &mut UserInterface) -> GameResult {
    for game in GAMES {
        let StarCount { earned, of } = levels.stars(game, save);
        let best = save.record(game.id, &Board::Standard);
        label(
            ui,
            Command::Open(game.id.to_owned()),
            format_args!("Best {best}"),
            format_args!("{earned}/{of}"),
        )?;
    }
    Ok(())
}

pub fn show_in_menu(open: OpenRun, save: &Save, hud: &mut UserInterface) -> GameResult {
    let game = open.session.request().game();
    let StarCount { earned, of } = open.levels.stars(game, save);
    label(hud, Command::Levels, "", format_args!("{earned}/{of}"))?;
    let journey = open.journey(save);
    let next = journey.next_to_win(game);
    ui::offer(hud, hud.root(), Command::NextToWin, next.is_some());
    ui::offer(hud, hud.root(), Command::Watch, open.may_watch);
    ui::offer(
        hud,
        hud.root(),
        Command::Race,
        open.may_watch && game.has_ghost,
    );
    next.map_or(Ok(()), |level| {
        label(
            hud,
            Command::NextToWin,
            format_args!("LEVEL {}", journey.number(level)),
            level.title(),
        )
    })
}

/// Writes the caption and the detail of the button with a command, where it has them.
fn label(
    ui: &mut UserInterface,
    command: Command,
    caption: impl Display,
    detail: impl Display,
) -> GameResult {
    let button = ui::buttons_with(ui, ui.root(), command).next();
    let [first, second]: [Widget; 2] = button
        .map(|button| [*button.caption, *button.detail])
        .unwrap_or_default();
    if first.is_some() {
        ui.keep_text(first, caption)?;
    }
    if second.is_some() {
        ui.keep_text(second, detail)?;
    }
    Ok(())
}
