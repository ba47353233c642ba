//! The level select: a card for each level that has an end, a chapter at a time.

use super::{
    endless::EndlessMenu,
    finite_levels::FiniteLevels,
    list::List,
    looks::LooksMenu,
    overlay::{Outcome, Overlay, part},
    stars::show_stars,
};
use crate::{
    Game,
    engine::*,
    input::{Intent, RunChoice},
    save::{Board, Save},
    script::Services,
    session::{ListedLevel, is_open},
    ui::{Gesture, Widget, Widgets},
};
use fyrox::{asset::manager::ResourceManager, gui::UserInterface};
use std::{ops::Range, path::PathBuf};

pub const PAGE: &str = "Level select";
const CARDS: [&str; 4] = ["Level 1", "Level 2", "Level 3", "Level 4"];
/// Tints the picture of a level that is locked.
const DIM: Color = Color::opaque(70, 70, 90);

pub struct LevelSelect {
    game: &'static Game,
    levels: FiniteLevels,
    /// The level that is open, whose card is marked.
    open: PathBuf,
    /// The index of a level on the page that is up. At first that is the page which the player has come to.
    at: Option<usize>,
    endless: EndlessMenu,
    looks: LooksMenu,
    resources: ResourceManager,
}

/// The levels on each page. No page has two chapters.
fn pages(levels: &[ListedLevel]) -> Vec<Range<usize>> {
    let mut start = 0;
    let pages = levels.chunk_by(|a, b| a.chapter() == b.chapter()).flat_map(|chapter| chapter.chunks(CARDS.len()));
    pages
        .map(|page| {
            start += page.len();
            start - page.len()..start
        })
        .collect()
}

impl LevelSelect {
    /// A game with no such level has only its list.
    pub fn open(
        game: &'static Game,
        open: PathBuf,
        endless: EndlessMenu,
        looks: LooksMenu,
        resources: &ResourceManager,
    ) -> Box<dyn Overlay> {
        let levels = FiniteLevels::read(game, resources);
        match levels.get() {
            Some(levels) if levels.is_empty() => List::of(endless),
            _ => Box::new(Self { game, levels, open, at: None, endless, looks, resources: resources.clone() }),
        }
    }

    fn page(&mut self, levels: &[ListedLevel], save: &Save) -> Range<usize> {
        let first_unwon = || levels.iter().position(|level| save.stars(self.game.id, &level.name) == 0);
        self.at = self.at.or_else(|| levels.iter().position(|level| level.path == self.open)).or_else(first_unwon);
        pages(levels).into_iter().find(|page| page.contains(&self.at.unwrap_or(0))).unwrap_or_default()
    }

    fn show_card(
        &self,
        card: Widget,
        level: &ListedLevel,
        unlocked: bool,
        save: &Save,
        ui: &mut UserInterface,
    ) -> GameResult {
        let [picture, title, best, lock, mark] =
            ["Picture", "Title", "Best", "Lock", "Mark"].map(|name| part(ui, card, name));
        let (picture, file) = (picture?, self.game.level_picture(&level.name));
        let exists = self.resources.state().resource_registry.lock().is_registered(&file);
        let texture = exists.then(|| self.resources.request(&file)).filter(|texture| texture.is_ok());
        ui.set_plate_color(picture, if unlocked && texture.is_some() { Color::WHITE } else { DIM })?;
        ui.set_picture(picture, &texture)?;
        ui.set_text(title?, level.title())?;
        let record = save.record(self.game.id, &Board::Level(level.name.clone()));
        // A card has no room for both the word and a speed.
        let word = if record.slowed.is_some() { "" } else { "Best " };
        ui.set_text(best?, if record.score > 0 { format!("{word}{record}") } else { String::new() })?;
        ui.show(lock?, !unlocked)?;
        ui.show(mark?, level.path == self.open)?;
        show_stars(ui, card, save.stars(self.game.id, &level.name) as f32)
    }
}

impl Overlay for LevelSelect {
    fn show(&mut self, ui: &mut UserInterface, services: &Services) -> Result<Widget, GameError> {
        let (page, save) = (part(ui, ui.root(), PAGE)?, services.saves.get());
        let levels = self.levels.get().unwrap_or_default();
        let shown = self.page(&levels, save);
        let unnumbered = if levels.is_empty() { "LOADING" } else { "YOUR LEVELS" };
        let chapter = levels.get(shown.start).and_then(ListedLevel::chapter);
        let in_chapter = || levels.iter().filter(|level| level.chapter() == chapter);
        let stars: u32 = in_chapter().map(|level| save.stars(self.game.id, &level.name)).sum();
        ui.set_text(
            part(ui, page, "Chapter")?,
            chapter.map_or(unnumbered.to_owned(), |number| format!("CHAPTER {number}")),
        )?;
        ui.set_text(part(ui, page, "Total")?, format!("{stars} of {} stars", 3 * in_chapter().count()))?;
        for (button, offered) in [
            ("Earlier", shown.len() < levels.len()),
            ("Later", shown.len() < levels.len()),
            ("LOOKS", !self.looks.looks.is_empty()),
        ] {
            ui.show(part(ui, page, button)?, offered)?;
        }
        for (index, name) in (shown.start..).zip(CARDS) {
            let card = part(ui, page, name)?;
            ui.show(card, shown.contains(&index))?;
            if shown.contains(&index) {
                self.show_card(card, &levels[index], is_open(self.game, &levels, index, save), save, ui)?;
            }
        }
        Ok(page)
    }

    fn press(&mut self, button: Widget, _: Gesture, ui: &UserInterface, services: &mut Services) -> Outcome {
        let (levels, name) = (self.levels.get().unwrap_or_default(), ui.node(button).name());
        let shown = self.page(&levels, services.saves.get());
        match (name, shown.clone().zip(CARDS).find(|(_, card)| *card == name)) {
            (_, Some((index, _))) if is_open(self.game, &levels, index, services.saves.get()) => {
                return Outcome::Shell(Intent::NewRun(RunChoice::Picked(levels[index].path.clone())));
            }
            (_, Some(_)) => services.notify("Win one of the two levels before it."),
            ("Earlier", _) => self.at = Some((shown.start + levels.len() - 1) % levels.len()),
            ("Later", _) => self.at = Some(shown.end % levels.len()),
            ("LOOKS", _) => return Outcome::Open(List::of(self.looks.clone())),
            ("MORE", _) => return Outcome::Open(List::of(self.endless.clone().without(&levels))),
            _ => return Outcome::Back,
        }
        Outcome::Stay
    }
}
