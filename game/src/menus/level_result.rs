//! A level's page once it is won or lost.

use super::{LevelPage, OpenRun, stars::show_stars, widgets::LevelResultWidgets};
use crate::{
    engine::*,
    levels::{Look, Looks},
    run::{Ending, Progress, grouped},
    script::{Scripts, Services},
    ui::{self, Command, Widgets},
};
use fyrox::gui::UserInterface;

const STARS_A_SECOND: f32 = 4.5;

pub fn show(
    open: OpenRun,
    graph: &Graph,
    services: &Services,
    widgets: &LevelResultWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let OpenRun { session, run, .. } = open;
    let Some(progress) = &run.progress else {
        return Ok(());
    };
    let request = session.request();
    let tools = request.game().level_tools;
    let ending = run.outcome().ending;
    let is_won = progress.stars > 0;
    let is_sent = request.level.shared().is_some();
    let new_look = new_look(open, progress, graph, services).filter(|_| !is_sent);
    let [heading, tally, remark] = match ending {
        Ending::Won { .. } => [
            "LEVEL WON".to_owned(),
            tally(open, progress),
            praise(open, progress, new_look),
        ],
        Ending::Lost => [
            "LEVEL LOST".to_owned(),
            tools.how_far(graph, progress),
            tools.cause_of_loss(run),
        ],
        Ending::Left => [
            "THE END".to_owned(),
            tools.how_far(graph, progress),
            "The run was left here".to_owned(),
        ],
    };
    ui.keep_text(widgets.heading, heading)?;
    ui.keep_text(widgets.title, session.level_title())?;
    ui.keep_text(widgets.tally, tally)?;
    ui.keep_text(widgets.remark, remark)?;
    ui.show(widgets.stars, is_won)?;
    let landed = LevelPage::result_seconds(run) * STARS_A_SECOND - 0.5;
    show_stars(ui, widgets.stars, landed.min(progress.stars as f32))?;
    ui.show(widgets.track, !is_won)?;
    ui.set_fill(widgets.meter, progress.share())?;

    let next = open
        .journey(services.saves.get())
        .after(&request.level)
        .filter(|_| is_won && !is_sent);
    let has_next = next.is_some();
    match next {
        Some(next) if next.game.id != request.game().id => {
            ui.keep_text(widgets.next_caption, next.game.name())?
        }
        Some(next) => ui.keep_text(
            widgets.next_caption,
            format_args!("Level {}", open.journey(services.saves.get()).number(next)),
        )?,
        None => {}
    }
    ui::offer(ui, widgets.page, Command::Looks, new_look.is_some());
    ui.set_picture(
        widgets.look_picture,
        &new_look.and_then(|look| look.picture.clone()),
    )?;
    let may_undo = open.may_undo();
    ui::offer(ui, widgets.page, Command::Next, has_next);
    ui::offer(ui, widgets.page, Command::Undo, may_undo);
    ui::offer(ui, widgets.page, Command::Share, open.may_share);
    ui::offer(ui, widgets.page, Command::Levels, !is_sent);
    ui::offer(ui, widgets.page, Command::Make, is_sent);
    ui::relabel(
        ui,
        widgets.main_again,
        if is_sent && !run.by_player() {
            "YOUR TURN"
        } else {
            "AGAIN"
        },
    )?;
    ui.show(widgets.main_again, !has_next && !may_undo)?;
    ui.show(widgets.again, has_next || may_undo)?;
    ui.set_opacity(
        widgets.buttons,
        if LevelPage::takes_presses(run) {
            1.0
        } else {
            0.3
        },
    )
}

fn tally(open: OpenRun, progress: &Progress) -> String {
    let score = format!(
        "{} {}",
        if open.run.new_best() {
            "New best"
        } else {
            "Score"
        },
        grouped(open.run.score)
    );
    if progress.tally.is_empty() {
        score
    } else {
        format!("{}, {}", progress.tally, score.to_lowercase())
    }
}

/// The look that this win's stars have unlocked.
fn new_look<'a>(
    open: OpenRun,
    progress: &Progress,
    graph: &'a Graph,
    services: &Services,
) -> Option<&'a Look> {
    let run = open.run;
    let (_, all) = graph
        .first::<Looks>()
        .filter(|_| run.by_player() && run.sets_records())?;
    let total = open.total_stars(services.saves.get());
    let gained = progress
        .stars
        .saturating_sub(run.standing().best_before.stars);
    let earned = total.saturating_sub(gained) + 1..=total;
    all.looks
        .iter()
        .rev()
        .find(|look| earned.contains(&look.stars))
}

fn praise(open: OpenRun, progress: &Progress, new_look: Option<&Look>) -> String {
    let OpenRun { session, run, .. } = open;
    if session.request().level.shared().is_some() && !run.by_player() {
        return "That was the sender's run".to_owned();
    }
    if !run.sets_records() {
        return "These stars are not saved".to_owned();
    }
    let rival = session
        .request()
        .to_beat
        .map(|rival| match run.score.cmp(&rival.score) {
            std::cmp::Ordering::Greater => format!("You beat {rival}!"),
            std::cmp::Ordering::Equal => format!("You matched {rival}!"),
            std::cmp::Ordering::Less => format!("Score to beat: {rival}"),
        });
    let advice = match progress.advice.as_str() {
        "" => rival.is_none().then(|| "Perfect!".to_owned()),
        advice => Some(format!("{advice} for the next star")),
    };
    let look = new_look.map(|look| format!("New look: {}", look.name));
    // The page has room for two.
    let lines: Vec<_> = [rival, advice, look]
        .into_iter()
        .flatten()
        .take(2)
        .collect();
    lines.join("\n")
}
