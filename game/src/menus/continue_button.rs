//! CONTINUE: which unfinished run it offers, and what it says.

use crate::{
    catalog::{LevelIndex, ListedLevel},
    engine::*,
    records::unfinished::{self, Slot, Summary},
    run::grouped,
    save::{Board, Saves},
    session::RunRequest,
    ui::{self, Command, Widget, Widgets},
};
use fyrox::gui::UserInterface;

pub struct Continuable {
    pub slot: Slot,
    pub level: ListedLevel,
    /// Names the level or the score.
    caption: String,
}

impl Continuable {
    /// The run that a new one from this menu would replace. Without one, the endless game's menu offers the latest.
    pub fn at(menu: &RunRequest, levels: &LevelIndex, saves: &mut Saves) -> Option<Self> {
        let slot = menu.slot()?;
        let kept = unfinished::list(&slot.game, saves);
        // Another friend's link is another course.
        let is_own = |run: &&Summary| {
            run.slot() == slot
                && (menu.to_beat.is_none() || run.records.chosen_seed == menu.chosen_seed())
        };
        if let Some(run) = kept.iter().find(is_own) {
            return Some(Self {
                slot,
                level: menu.level.clone(),
                caption: score(run),
            });
        }
        if menu.board != Board::Standard || menu.to_beat.is_some() {
            return None;
        }
        kept.iter().find_map(|run| {
            let level = levels.for_board(menu.game(), &run.records.board)?;
            let caption = match run.records.board {
                Board::Standard => score(run),
                Board::Daily(_) => format!("Daily, {}", score(run).to_lowercase()),
                Board::Level { .. } => level.title(),
            };
            Some(Self {
                slot: run.slot(),
                level,
                caption,
            })
        })
    }
}

/// "Score 0" would read as if nothing had been kept.
fn score(run: &Summary) -> String {
    match run.outcome.map_or(0, |outcome| outcome.score) {
        0 => "Unfinished".to_owned(),
        score => format!("Score {}", grouped(score)),
    }
}

/// Shows or hides the buttons of a `menu` that depend on an unfinished run.
pub fn show(continuable: Option<&Continuable>, menu: Widget, ui: &mut UserInterface) -> GameResult {
    ui::offer(ui, menu, Command::Continue, continuable.is_some());
    ui::offer(ui, menu, Command::StartOver, continuable.is_some());
    let Some(continuable) = continuable else {
        return Ok(());
    };
    let caption = ui::buttons_with(ui, menu, Command::Continue)
        .map(|button| *button.caption)
        .find(|text| text.is_some());
    caption.map_or(Ok(()), |caption| {
        ui.keep_text(caption, &continuable.caption)
    })
}

/// Does the same in a game's HUD, where CONTINUE takes the place of PLAY if the page has another way to start.
pub fn show_in_hud(continuable: Option<&Continuable>, hud: &mut UserInterface) -> GameResult {
    let start_over = ui::buttons_with(hud, hud.root(), Command::StartOver).next();
    let page = start_over.and_then(|button| hud.find_component_up::<ui::Page>(button.handle));
    if let Some((page, _)) = page {
        ui::offer(hud, page, Command::Start, continuable.is_none());
    }
    show(continuable, hud.root(), hud)
}
