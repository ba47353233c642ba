//! The list behind the level select: a game's endless levels, its daily challenge, and its best run.

use super::{
    list::{Menu, Row},
    overlay::Outcome,
};
use crate::{
    input::{Intent, RunChoice},
    save::Saves,
    script::Services,
    session::{ListedLevel, RunRequest, level_name, level_title},
    ui::Gesture,
};
use chrono::NaiveDate;
use fyrox::asset::manager::ResourceManager;
use std::path::PathBuf;

#[derive(Clone)]
pub struct EndlessMenu {
    /// Each row's name, its value, and the run that it starts.
    rows: Vec<(String, String, RunChoice)>,
    /// The choice that would open what is open now.
    open: RunChoice,
}

impl EndlessMenu {
    pub fn new(open: &RunRequest, today: NaiveDate, saves: &Saves, resources: &ResourceManager) -> Self {
        let (game, daily) = (open.game, RunRequest::daily(open.game, today));
        let best = |request: &RunRequest| format!("Best {}", saves.get().record(game.id, &request.board));
        let level = |path: PathBuf| {
            let title = level_name(&path).map_or("Standard".to_owned(), |name| level_title(&name));
            (title, best(&RunRequest::new(game, path.clone())), RunChoice::Level(path))
        };
        let mut rows: Vec<_> = game.levels(resources).into_iter().map(level).collect();
        rows.push(("Daily challenge".to_owned(), best(&daily), RunChoice::Daily));
        let (best_run, best_daily) = (open.best_replay(saves), daily.best_replay(saves));
        for (name, replay, choice) in [
            ("Watch your best run", best_run.as_ref(), RunChoice::WatchBest),
            ("Race its ghost", best_run.as_ref().filter(|_| game.has_ghost), RunChoice::RaceBest),
            ("Watch your best daily", best_daily.as_ref().filter(|_| open.board != daily.board), RunChoice::WatchDaily),
        ] {
            rows.extend(replay.map(|replay| (name.to_owned(), replay.record().to_string(), choice)));
        }
        Self {
            rows,
            open: if open.board == daily.board { RunChoice::Daily } else { RunChoice::Level(open.level.clone()) },
        }
    }

    /// Leaves out the levels that the level select has as cards.
    pub fn without(mut self, cards: &[ListedLevel]) -> Self {
        self.rows.retain(|(.., choice)| cards.iter().all(|card| *choice != RunChoice::Level(card.path.clone())));
        self
    }
}

impl Menu for EndlessMenu {
    fn title(&self) -> &'static str {
        "LEVELS"
    }

    fn rows(&self, _: &Services) -> Vec<Row> {
        self.rows.iter().map(|(name, value, choice)| Row::button(name, value).marked(*choice == self.open)).collect()
    }

    fn choose(&mut self, index: usize, _: Gesture, _: &mut Services) -> Outcome {
        Outcome::Shell(Intent::NewRun(self.rows[index].2.clone()))
    }
}
