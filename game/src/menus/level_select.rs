//! The level select: a game's levels, its daily challenge, and its best run.

use super::list::{Menu, Outcome, Row};
use crate::{
    Game,
    input::RunChoice,
    run::Record,
    save::Board,
    script::Services,
    session::{level_name, level_title},
    ui::Gesture,
};
use chrono::NaiveDate;
use fyrox::asset::manager::ResourceManager;

pub struct LevelSelect {
    game: &'static Game,
    today: NaiveDate,
    choices: Vec<RunChoice>,
    /// The result of the open level's best run.
    best_run: Record,
}

impl LevelSelect {
    /// `best_run` is the result of the open level's kept replay, if it has one.
    pub fn new(game: &'static Game, best_run: Option<Record>, today: NaiveDate, resources: &ResourceManager) -> Self {
        let mut choices: Vec<_> = game.levels(resources).into_iter().map(RunChoice::Level).collect();
        choices.push(RunChoice::Daily);
        choices.extend(best_run.map(|_| RunChoice::WatchBest));
        choices.extend(best_run.filter(|_| game.has_ghost).map(|_| RunChoice::RaceBest));
        Self { game, today, choices, best_run: best_run.unwrap_or_default() }
    }
}

impl Menu for LevelSelect {
    fn title(&self) -> &'static str {
        "LEVELS"
    }

    fn rows(&self, services: &Services) -> Vec<Row> {
        let board = |name: &str, board: Board| {
            Row::button(name, format!("Best {}", services.saves.get().record(self.game.id, &board)))
        };
        let row = |choice: &RunChoice| match choice {
            RunChoice::Level(path) => match level_name(path) {
                Some(name) => board(&level_title(&name), Board::Level(name)),
                None => board("Standard", Board::Standard),
            },
            RunChoice::WatchBest => Row::button("Watch your best run", self.best_run),
            RunChoice::RaceBest => Row::button("Race its ghost", self.best_run),
            _ => board("Daily challenge", Board::Daily(self.today.to_string())),
        };
        self.choices.iter().map(row).collect()
    }

    fn choose(&mut self, index: usize, _: Gesture, _: &mut Services) -> Outcome {
        Outcome::NewRun(self.choices[index].clone())
    }
}
