//! The list of the levels that a player has made or been sent, and of those that they may copy.

use super::{
    art::Art,
    miniature::Miniature,
    widgets::{LibraryCard, LibraryWidgets},
};
use crate::{
    blueprint::{Blueprint, Kit},
    catalog::ListedLevel,
    code::SharedLevel,
    engine::*,
    menus::OptionalFiles,
    records::{MadeLevel, MadeLevels},
    run::Record,
    save::Saves,
    ui::{Collage, Widget, Widgets},
};
use fyrox::gui::UserInterface;
use std::sync::Arc;

/// A card shows at most this many windows of a level that scrolls.
const WINDOWS_ON_A_CARD: f32 = 4.0;

#[derive(Default)]
pub struct Library {
    /// Those on the page that is up.
    cards: Vec<Card>,
    pages: usize,
    page: usize,
    won: Vec<ListedLevel>,
    task: Task,
    can_restore: bool,
}

/// What a tap on a card does.
#[derive(Clone, Copy, Default, PartialEq)]
enum Task {
    #[default]
    Open,
    Copy,
    Delete,
}

enum Card {
    /// With its file's name. It is nothing if that cannot be read.
    Made(String, Option<Box<MadeLevel>>),
    /// With its file's name, and the player's best.
    Sent(String, Arc<SharedLevel>, Record),
    Shipped(Box<ListedLevel>),
}

impl Card {
    fn read(name: &str, store: &MadeLevels, saves: &Saves) -> Self {
        let level = store.read(name, saves.storage()).ok();
        match level
            .as_ref()
            .and_then(|level| level.sent.as_deref())
            .map(SharedLevel::read)
        {
            Some(Ok(shared)) => {
                let shared = Arc::new(shared);
                let best = ListedLevel::of_shared(shared.clone()).record(saves.get());
                Self::Sent(name.to_owned(), shared, best)
            }
            Some(Err(_)) => Self::Made(name.to_owned(), None),
            None => Self::Made(name.to_owned(), level.map(Box::new)),
        }
    }

    fn is_sent(&self) -> bool {
        matches!(self, Self::Sent(..))
    }

    fn blueprint(&self) -> Option<&Blueprint> {
        match self {
            Self::Made(_, level) => level.as_ref().map(|level| &level.blueprint),
            Self::Sent(_, level, _) => Some(&level.blueprint),
            Self::Shipped(_) => None,
        }
    }

    fn title(&self) -> String {
        match (self, self.blueprint()) {
            (Self::Shipped(level), _) => level.title(),
            (_, Some(blueprint)) => blueprint.title.clone(),
            _ => "Cannot be read".to_owned(),
        }
    }
}

pub enum Choice {
    New,
    Open(String),
    Play(Arc<SharedLevel>),
    Copy(ListedLevel),
    CopySent(Arc<SharedLevel>),
    Delete(String),
    Paste,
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

    /// Lists the levels anew. Of the player's own list, only those on the page are read.
    pub fn read(&mut self, game: &str, cards: usize, store: &MadeLevels, saves: &Saves) {
        self.can_restore = store.can_restore(game, saves.storage());
        let names = store.names(game, saves.storage());
        let read = |name: &String| Card::read(name, store, saves);
        if self.task != Task::Copy {
            let first = self.first_on_page(names.len(), cards);
            self.cards = names.iter().skip(first).take(cards).map(read).collect();
            return;
        }
        let mut all: Vec<_> = names.iter().map(read).filter(Card::is_sent).collect();
        all.extend(
            self.won
                .iter()
                .map(|level| Card::Shipped(Box::new(level.clone()))),
        );
        let first = self.first_on_page(all.len(), cards);
        self.cards = all.into_iter().skip(first).take(cards).collect();
    }

    fn first_on_page(&mut self, levels: usize, cards: usize) -> usize {
        self.pages = levels.div_ceil(cards.max(1)).max(1);
        self.page %= self.pages;
        self.page * cards
    }

    pub fn press(&mut self, button: Widget, widgets: &LibraryWidgets) -> Option<Choice> {
        if let Some(index) = widgets.cards.iter().position(|card| card.button == button) {
            let choice = match self.cards.get(index)? {
                Card::Made(name, Some(_)) | Card::Sent(name, ..) if self.task == Task::Delete => {
                    Choice::Delete(name.clone())
                }
                Card::Made(name, _) => Choice::Open(name.clone()),
                Card::Sent(_, level, _) if self.task == Task::Copy => {
                    Choice::CopySent(level.clone())
                }
                Card::Sent(_, level, _) => Choice::Play(level.clone()),
                Card::Shipped(level) => Choice::Copy((**level).clone()),
            };
            if self.task != Task::Open {
                self.turn_to(Task::Open);
            }
            return Some(choice);
        }
        match button {
            _ if button == widgets.new => {
                self.turn_to(Task::Open);
                return Some(Choice::New);
            }
            _ if button == widgets.paste => return Some(Choice::Paste),
            _ if button == widgets.undo => return Some(Choice::Restore),
            _ if button == widgets.earlier => self.page += self.pages - 1,
            _ if button == widgets.later => self.page += 1,
            _ if button == widgets.copy => self.turn_to(Task::Copy),
            _ if button == widgets.delete => self.turn_to(Task::Delete),
            _ if self.task != Task::Open => self.turn_to(Task::Open),
            _ => return Some(Choice::Leave),
        }
        None
    }

    fn turn_to(&mut self, task: Task) {
        self.task = task;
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
        let (heading, advice) = match self.task {
            Task::Open => (
                "YOUR LEVELS",
                "Build a level of your own.\nNEW starts you off with a small one.\nPASTE opens a friend's code.",
            ),
            Task::Copy => (
                "COPY WHICH?",
                "Win a level under LEVELS, or be sent one, and you can change a copy of it here.",
            ),
            Task::Delete => ("DELETE WHICH?", ""),
        };
        let is_list = self.task == Task::Open;
        ui.keep_text(widgets.heading, heading)?;
        ui.keep_text(widgets.advice, advice)?;
        ui.show(widgets.advice, self.cards.is_empty())?;
        ui.show(widgets.earlier, self.pages > 1)?;
        ui.show(widgets.later, self.pages > 1)?;
        ui.show(widgets.copy, is_list)?;
        ui.show(widgets.delete, is_list && !self.cards.is_empty())?;
        ui.show(widgets.new, self.task != Task::Delete)?;
        ui.show(widgets.paste, is_list)?;
        ui.show(widgets.undo, self.can_restore && is_list)?;
        for (index, widgets) in widgets.cards.iter().enumerate() {
            ui.show(widgets.button, index < self.cards.len())?;
            if let Some(card) = self.cards.get(index) {
                show_card(card, files, widgets, ui)?;
                show_miniature(card.blueprint(), kit, art, widgets, ui)?;
            }
        }
        Ok(())
    }
}

fn show_card(
    card: &Card,
    files: &mut OptionalFiles,
    widgets: &LibraryCard,
    ui: &mut UserInterface,
) -> GameResult {
    ui.keep_text(widgets.title, card.title())?;
    ui.try_get_node_mut(widgets.button)?.set_name(card.title());
    let picture = match card {
        Card::Shipped(level) => files.get(level.game, &level.game.level_picture(&level.name)),
        _ => None,
    };
    ui.show(widgets.picture, picture.is_some())?;
    ui.set_picture(widgets.picture, &picture)?;
    ui.show(
        widgets.star,
        matches!(card, Card::Made(_, Some(level)) if level.clear.is_some()),
    )?;
    ui.show(widgets.sent, card.is_sent())?;
    match card {
        Card::Sent(_, level, Record { stars: 0, .. }) => ui.keep_text(
            widgets.best,
            format_args!("Sent · To beat: {}", level.run.outcome.record()),
        ),
        Card::Sent(.., best) => ui.keep_text(
            widgets.best,
            format_args!("Sent · Best {best} · {}/3", best.stars),
        ),
        _ => Ok(()),
    }
}

fn show_miniature(
    blueprint: Option<&Blueprint>,
    kit: &Kit,
    art: &Art,
    card: &LibraryCard,
    ui: &mut UserInterface,
) -> GameResult {
    let workspace = &kit.workspace;
    let collage = ui.try_get_mut_of_type::<Collage>(card.miniature)?;
    let size = collage.actual_local_size();
    let cuttings = blueprint.map(|blueprint| {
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
