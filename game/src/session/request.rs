//! What a run is asked to be.

use super::{Driver, find_level, level_name};
use crate::{
    Game,
    records::{RunRecords, UnfinishedRun, daily_seed},
    replay::Replay,
    run::Record,
    save::{Board, Saves},
};
use anyhow::Result;
use chrono::NaiveDate;
use fyrox::asset::manager::ResourceManager;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// Every run begins as one of these, whether by PLAY, a retry, the daily challenge, a link, a replay, the demo or
/// FyroxEd's Play button.
#[derive(Clone)]
pub struct RunRequest {
    pub game: &'static Game,
    /// A resource path.
    pub level: PathBuf,
    pub seed: Seed,
    pub driver: Driver,
    /// Where its score counts, if a player sets it.
    pub board: Board,
    /// The score of a shared link, or of the ghost.
    pub to_beat: Option<Record>,
    pub purpose: Purpose,
    /// Play begins at once.
    pub skips_menu: bool,
    /// Its level was picked in the level select or by NEXT, so MENU leads back to the standard level.
    pub is_picked: bool,
    /// The level is new to the player, and stands still for a countdown.
    pub counts_down: bool,
    /// The node to begin at: its name, or its index as `#17`.
    pub from: Option<String>,
    /// The run to play again up to where it was left, before the player takes over.
    pub continues: Option<Box<UnfinishedRun>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Seed {
    /// Each run draws its own.
    Random,
    /// Drawn already, for a run that is continued or a menu that is only being laid out again.
    Drawn(u64),
    /// Asked for by a flag, a link, a day or a ghost. A retry has it too.
    Chosen(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Play,
    /// The idle launcher is showing a game.
    Demo,
    /// The player is watching their best run.
    Watch,
}

impl RunRequest {
    /// The menu of a level, for a player, with a random seed.
    pub fn new(game: &'static Game, level: PathBuf) -> Self {
        Self {
            game,
            board: level_name(&level).map_or(Board::Standard, Board::Level),
            level,
            seed: Seed::Random,
            driver: Driver::Player,
            to_beat: None,
            purpose: Purpose::Play,
            skips_menu: false,
            is_picked: false,
            counts_down: false,
            from: None,
            continues: None,
        }
    }

    /// The menu of a day's challenge, which is always on the standard level.
    pub fn daily(game: &'static Game, day: NaiveDate) -> Self {
        let (seed, board) = (Seed::Chosen(daily_seed(game, day)), Board::Daily(day.to_string()));
        Self { seed, board, ..Self::new(game, game.standard_level()) }
    }

    /// The game's unfinished run, on the level and for the board that it was begun with.
    pub fn continuing(game: &'static Game, saves: &Saves, resources: &ResourceManager) -> Result<Self> {
        let run = UnfinishedRun::load(game.id, saves)?;
        let level = run.replay.level.as_deref().map_or(Ok(game.standard_level()), |name| game.level(name))?;
        // One that is gone is reported by the loader.
        let level = find_level(game, &level, resources).unwrap_or(level);
        let seed = run.records.chosen_seed.map_or(Seed::Drawn(run.replay.seed), Seed::Chosen);
        let (board, to_beat) = (run.records.board.clone(), run.to_beat);
        Ok(Self { seed, board, to_beat, skips_menu: true, continues: Some(Box::new(run)), ..Self::new(game, level) })
    }

    /// The UTC day whose challenge this is, as YYYY-MM-DD.
    pub fn day(&self) -> Option<&str> {
        if let Board::Daily(day) = &self.board { Some(day) } else { None }
    }

    pub fn chosen_seed(&self) -> Option<u64> {
        if let Seed::Chosen(seed) = self.seed { Some(seed) } else { None }
    }

    /// The replay of the best run on its board.
    pub fn best_replay(&self, saves: &Saves) -> Option<Replay> {
        self.records().best_replay(saves)
    }

    pub(super) fn records(&self) -> RunRecords {
        RunRecords::new(self.game.id, self.board.clone(), self.chosen_seed())
    }

    /// The seed that the run is played with.
    pub(super) fn draw_seed(&self) -> u64 {
        match (&self.driver, self.seed) {
            (Driver::Replay(playback), _) => playback.replay.seed,
            (_, Seed::Drawn(seed) | Seed::Chosen(seed)) => seed,
            // 32 bits survive JavaScript's numbers, and can be typed.
            (_, Seed::Random) => fyrox::rand::random::<u32>().into(),
        }
    }
}
