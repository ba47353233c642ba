//! The list of a player's levels, and of the shipped ones that they have won and may copy.

use super::{
    art::Art,
    miniature::Miniature,
    widgets::{LibraryCard, LibraryWidgets},
};
use crate::{
    blueprint::Kit,
    catalog::ListedLevel,
    engine::*,
    menus::OptionalFiles,
    records::{MadeLevel, MadeLevels},
    save::Storage,
    ui::{Collage, Widget, Widgets},
};
use anyhow::Result;
use fyrox::gui::UserInterface;

/// A card shows at most this many windows of a level that scrolls.
const WINDOWS_ON_A_CARD: f32 = 4.0;

#[derive(Default)]
pub struct Library {
    names: Vec<String>,
    /// The levels on the page that is up. No other is read.
    shown: Vec<(String, Result<MadeLevel>)>,
    won: Vec<ListedLevel>,
    /// The page lists the levels that can be copied.
    is_copying: bool,
    page: usize,
    can_restore: bool,
}

pub enum Choice {
    New,
    Open(String),
    Copy(ListedLevel),
    Restore,
    Leave,
}

impl Library {
    pub fn new(won: Vec<ListedLevel>) -> Self {
        Self {
            won,
            ..Self::default()
        }
    }

    /// Lists the levels anew, and reads those on its page.
    pub fn read(&mut self, game: &str, cards: usize, store: &MadeLevels, storage: &dyn Storage) {
        self.names = store.names(game, storage);
        self.can_restore = store.can_restore(game, storage);
        self.page %= self.pages(cards);
        let on_page = self.names.iter().skip(self.page * cards).take(cards);
        self.shown = on_page
            .map(|name| (name.clone(), store.read(name, storage)))
            .collect();
    }

    fn pages(&self, cards: usize) -> usize {
        let count = if self.is_copying {
            self.won.len()
        } else {
            self.names.len()
        };
        count.div_ceil(cards.max(1)).max(1)
    }

    pub fn press(&mut self, button: Widget, widgets: &LibraryWidgets) -> Option<Choice> {
        let cards = widgets.cards.len();
        let pages = self.pages(cards);
        match widgets.cards.iter().position(|card| card.button == button) {
            Some(card) if self.is_copying => {
                let level = self.won.get(self.page * cards + card).cloned();
                self.turn_to(false);
                return level.map(Choice::Copy);
            }
            Some(card) => {
                return self
                    .shown
                    .get(card)
                    .map(|(name, _)| Choice::Open(name.clone()));
            }
            None if button == widgets.new => {
                self.turn_to(false);
                return Some(Choice::New);
            }
            None if button == widgets.undo => return Some(Choice::Restore),
            None if button == widgets.earlier => self.page = (self.page + pages - 1) % pages,
            None if button == widgets.later => self.page = (self.page + 1) % pages,
            None if button == widgets.copy => self.turn_to(true),
            None if self.is_copying => self.turn_to(false),
            None => return Some(Choice::Leave),
        }
        None
    }

    fn turn_to(&mut self, is_copying: bool) {
        self.is_copying = is_copying;
        self.page = 0;
    }

    pub fn show(
        &self,
        kit: &Kit,
        art: &Art,
        files: &mut OptionalFiles,
        widgets: &LibraryWidgets,
        ui: &mut UserInterface,
    ) -> GameResult {
        let cards = widgets.cards.len();
        let pages = self.pages(cards);
        let (heading, advice, is_empty) = match self.is_copying {
            true => (
                "COPY",
                "Win a level under LEVELS, and you can change a copy of it here.",
                self.won.is_empty(),
            ),
            false => (
                "YOUR LEVELS",
                "Build a level of your own.\nNEW starts you off with a small one.",
                self.names.is_empty(),
            ),
        };
        ui.keep_text(widgets.heading, heading)?;
        ui.keep_text(widgets.advice, advice)?;
        ui.show(widgets.advice, is_empty)?;
        ui.show(widgets.earlier, pages > 1)?;
        ui.show(widgets.later, pages > 1)?;
        ui.show(widgets.copy, !self.is_copying)?;
        ui.show(widgets.undo, self.can_restore && !self.is_copying)?;
        for (index, card) in widgets.cards.iter().enumerate() {
            let shipped = self
                .won
                .get(self.page * cards + index)
                .filter(|_| self.is_copying);
            let made = self
                .shown
                .get(index)
                .filter(|_| !self.is_copying)
                .map(|(_, level)| level.as_ref().ok());
            let title = match (shipped, made) {
                (Some(level), _) => Some(level.title()),
                (_, Some(level)) => Some(level.map_or("Cannot be read".to_owned(), |level| {
                    level.blueprint.title.clone()
                })),
                _ => None,
            };
            ui.show(card.button, title.is_some())?;
            let Some(title) = title else { continue };
            ui.keep_text(card.title, &title)?;
            ui.try_get_node_mut(card.button)?.set_name(title);
            let picture = shipped
                .and_then(|level| files.get(level.game, &level.game.level_picture(&level.name)));
            ui.show(card.picture, picture.is_some())?;
            ui.set_picture(card.picture, &picture)?;
            show_made(made.flatten(), kit, art, card, ui)?;
        }
        Ok(())
    }
}

fn show_made(
    level: Option<&MadeLevel>,
    kit: &Kit,
    art: &Art,
    card: &LibraryCard,
    ui: &mut UserInterface,
) -> GameResult {
    ui.show(card.star, level.is_some_and(|level| level.clear.is_some()))?;
    let workspace = &kit.workspace;
    let collage = ui.try_get_mut_of_type::<Collage>(card.miniature)?;
    let size = collage.actual_local_size();
    let cuttings = level.map(|MadeLevel { blueprint, .. }| {
        let longest = workspace.window.size[workspace.scrolls.unwrap_or(0)] * WINDOWS_ON_A_CARD;
        let miniature = Miniature {
            workspace,
            size,
            length: Miniature::length_of(blueprint, workspace).min(longest),
        };
        match workspace.scrolls {
            Some(_) => miniature.cuttings(blueprint, art, (size.y * 0.42).min(size.x / 7.0)),
            None => miniature.close_up(blueprint, art),
        }
    });
    collage.show(cuttings.unwrap_or_default());
    Ok(())
}
