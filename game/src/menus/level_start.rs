//! A level's page before it begins and in pause: its title, hint, star marks and best.

use super::{LevelPage, OpenRun, continue_button, stars::show_stars, widgets::LevelStartWidgets};
use crate::{
    engine::*,
    script::Services,
    ui::{self, Command, Widgets},
};
use fyrox::gui::UserInterface;

pub fn show(
    page: LevelPage,
    open: OpenRun,
    services: &Services,
    widgets: &LevelStartWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let Some(info) = open.session.level_info() else {
        return Ok(());
    };
    let is_paused = page == LevelPage::Pause;
    let level = &open.session.request().level;
    let is_sent = level.shared().is_some();
    let best = level.record(services.saves.get());
    let number = open.journey(services.saves.get()).number(level);
    match *info.chapter {
        _ if is_paused => ui.keep_text(widgets.heading, "PAUSED")?,
        _ if is_sent => ui.keep_text(widgets.heading, "SENT TO YOU")?,
        0 => ui.keep_text(widgets.heading, "YOUR LEVEL")?,
        chapter => ui.keep_text(
            widgets.heading,
            format_args!("CHAPTER {chapter}  ·  LEVEL {number}"),
        )?,
    }
    ui.keep_text(widgets.title, &*info.title)?;
    match info.hint.as_str() {
        "" => ui.keep_text(widgets.hint, level.game.how_to_play)?,
        hint => ui.keep_text(widgets.hint, hint)?,
    }
    for (widget, mark) in widgets.marks.iter().zip(&open.session.star_marks) {
        ui.keep_text(*widget, mark)?;
    }
    show_stars(ui, widgets.stars, best.stars as f32)?;
    match open.session.request().to_beat {
        Some(rival) if is_sent && best.stars > 0 => ui.keep_text(
            widgets.best,
            format_args!("To beat: {rival}  ·  Your best: {best}"),
        )?,
        Some(rival) => ui.keep_text(widgets.best, format_args!("Score to beat: {rival}"))?,
        None if best.stars == 0 => ui.keep_text(widgets.best, "Not won yet")?,
        None if services.rival.is_some() => {
            ui.keep_text(widgets.best, format_args!("Best {best}: race its ghost"))?
        }
        None => ui.keep_text(widgets.best, format_args!("Best score {best}"))?,
    }
    let continuable = open.continuable.filter(|_| !is_paused);
    continue_button::show(continuable, widgets.page, ui)?;
    ui::offer(ui, widgets.page, Command::Resume, is_paused);
    ui.show(widgets.play, !is_paused && continuable.is_none())?;
    ui::offer(
        ui,
        widgets.page,
        Command::Watch,
        !is_paused && open.may_watch,
    );
    // Where there is no ghost to race, the sender's run gives the level away.
    let is_solution = is_sent && !level.game.has_ghost;
    ui::relabel(
        ui,
        widgets.watch,
        if is_solution { "SOLUTION" } else { "WATCH" },
    )?;
    ui::offer(
        ui,
        widgets.page,
        Command::Levels,
        !is_sent && !open.run.standing().is_try,
    );
    ui::offer(ui, widgets.page, Command::Make, is_sent);
    ui.show(widgets.again, is_paused)
}
