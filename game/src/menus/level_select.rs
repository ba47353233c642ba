//! The level select: a card for each level that has an end, a chapter at a time.

use super::{
    OpenRun,
    endless::EndlessMenu,
    list::List,
    looks::LooksMenu,
    optional_files::OptionalFiles,
    overlay::{Overlay, Reply},
    stars::show_stars,
    widgets::{LevelCard, PageWidgets},
};
use crate::{
    catalog::ListedLevel,
    engine::*,
    input::{Intent, RunChoice},
    records::unfinished,
    run::{LevelId, Record},
    save::{Board, Saves},
    script::Services,
    session::Stage,
    ui::{Gesture, Widget, Widgets},
};
use chrono::NaiveDate;
use fyrox::gui::UserInterface;
use std::ops::Range;

/// Tints the picture of a level that is locked.
const DIM: Color = Color::opaque(70, 70, 90);

/// A level, and how the player stands with it.
struct Card {
    level: ListedLevel,
    best: Record,
    is_locked: bool,
    is_unfinished: bool,
}

pub struct LevelSelect {
    cards: Vec<Card>,
    /// The level that is open, whose card is marked.
    open: LevelId,
    /// The index of a card on the page that is up.
    at: usize,
    endless: EndlessMenu,
    looks: LooksMenu,
}

impl LevelSelect {
    /// It opens at the page which the player has come to. A game with no such level has only its list.
    pub fn open(
        open: OpenRun,
        today: NaiveDate,
        saves: &mut Saves,
        stage: &Stage,
    ) -> Box<dyn Overlay> {
        let request = open.session.request();
        let kept = unfinished::list(request.game().id, saves);
        let is_unfinished = |board: &Board| {
            kept.iter()
                .any(|run| run.records.board == *board && run.to_beat.is_none())
        };
        let endless = EndlessMenu::new(request, today, saves, open.levels, is_unfinished);
        let card = |level: &ListedLevel| Card {
            level: level.clone(),
            best: level.record(saves.get()),
            is_locked: !open.levels.is_open(level, saves.get()),
            is_unfinished: is_unfinished(&level.board()),
        };
        let cards: Vec<_> = open.levels.with_an_end(request.game()).map(card).collect();
        if cards.is_empty() {
            return List::of(endless);
        }
        let first_unwon = cards.iter().position(|card| card.best.stars == 0);
        let at = cards
            .iter()
            .position(|card| card.level.id == request.level.id)
            .or(first_unwon)
            .unwrap_or(0);
        let looks = LooksMenu::new(open.session, open.total_stars(saves.get()), stage);
        Box::new(Self {
            cards,
            open: request.level.id,
            at,
            endless,
            looks,
        })
    }

    /// The cards on the page that is up. No page has two chapters.
    fn page(&self, cards_on_a_page: usize) -> Range<usize> {
        let chapters = self
            .cards
            .chunk_by(|a, b| a.level.chapter() == b.level.chapter());
        let mut page = 0..0;
        for cards in chapters.flat_map(|chapter| chapter.chunks(cards_on_a_page.max(1))) {
            page = page.end..page.end + cards.len();
            if page.contains(&self.at) {
                break;
            }
        }
        page
    }

    fn show_card(
        &self,
        card: &Card,
        widgets: &LevelCard,
        files: &mut OptionalFiles,
        ui: &mut UserInterface,
    ) -> GameResult {
        let Card { level, best, .. } = card;
        let texture = files.get(level.game, &level.game.level_picture(&level.name));
        ui.set_plate_color(
            widgets.picture,
            if card.is_locked || texture.is_none() {
                DIM
            } else {
                Color::WHITE
            },
        )?;
        ui.set_picture(widgets.picture, &texture)?;
        ui.set_text(widgets.title, level.title())?;
        ui.try_get_node_mut(widgets.button)?.set_name(level.title());
        let remark = match best {
            _ if card.is_unfinished => "Unfinished".to_owned(),
            Record { stars: 0, .. } => String::new(),
            // A card has no room for both the word and a speed.
            Record {
                slowed: Some(_), ..
            } => best.to_string(),
            _ => format!("Best {best}"),
        };
        ui.set_text(widgets.best, remark)?;
        ui.show(widgets.lock, card.is_locked)?;
        ui.show(widgets.mark, level.id == self.open)?;
        show_stars(ui, widgets.stars, best.stars as f32)
    }
}

impl Overlay for LevelSelect {
    fn show(
        &mut self,
        widgets: &PageWidgets,
        ui: &mut UserInterface,
        _: &Services,
        files: &mut OptionalFiles,
    ) -> Result<Widget, GameError> {
        let widgets = &widgets.level_select;
        let shown = &self.cards[self.page(widgets.cards.len())];
        let chapter = self.cards[self.at].level.chapter();
        let in_chapter = || {
            self.cards
                .iter()
                .filter(|card| card.level.chapter() == chapter)
        };
        let stars: u32 = in_chapter().map(|card| card.best.stars).sum();
        ui.set_text(
            widgets.chapter,
            chapter.map_or("YOUR LEVELS".to_owned(), |number| {
                format!("CHAPTER {number}")
            }),
        )?;
        ui.set_text(
            widgets.total,
            format!("{stars} of {} stars", 3 * in_chapter().count()),
        )?;
        ui.show(widgets.earlier, shown.len() < self.cards.len())?;
        ui.show(widgets.later, shown.len() < self.cards.len())?;
        ui.show(widgets.looks, !self.looks.looks.is_empty())?;

        for (index, place) in widgets.cards.iter().enumerate() {
            ui.show(place.button, index < shown.len())?;
            if let Some(card) = shown.get(index) {
                self.show_card(card, place, files, ui)?;
            }
        }
        Ok(widgets.page)
    }

    fn press(
        &mut self,
        button: Widget,
        _: Gesture,
        widgets: &PageWidgets,
        services: &mut Services,
    ) -> Reply {
        let widgets = &widgets.level_select;
        let shown = self.page(widgets.cards.len());
        let count = self.cards.len();
        let mut places = self.cards[shown.clone()].iter().zip(&widgets.cards);
        match places.find(|(_, place)| place.button == button) {
            Some((card, _)) if card.is_locked && self.cards[1].level.id == card.level.id => {
                services.notify("Win the level before it.")
            }
            Some((card, _)) if card.is_locked => {
                services.notify("Win one of the two levels before it.")
            }
            Some((card, _)) => {
                return Reply::Shell(Intent::NewRun(RunChoice::Level(card.level.id)));
            }
            None if button == widgets.earlier => self.at = (shown.start + count - 1) % count,
            None if button == widgets.later => self.at = shown.end % count,
            None if button == widgets.looks => return Reply::Open(List::of(self.looks.clone())),
            None if button == widgets.more => return Reply::Open(List::of(self.endless.clone())),
            None => return Reply::Back,
        }
        Reply::Stay
    }
}
