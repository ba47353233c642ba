//! What a run is asked to be.

use super::Driver;
use crate::{
    Game,
    catalog::ListedLevel,
    code::SharedLevel,
    records::{
        RunRecords, daily_seed,
        unfinished::{Slot, UnfinishedRun},
    },
    replay::Replay,
    run::Record,
    save::{Board, Saves},
};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Every run begins as one of these, whether by PLAY, a retry, the daily challenge, a link, a replay, the demo or
/// FyroxEd's Play button.
#[derive(Clone)]
pub struct RunRequest {
    pub level: ListedLevel,
    pub seed: Seed,
    pub driver: Driver,
    /// Where its score counts, if a player sets it.
    pub board: Board,
    /// The score of a shared link, or of the ghost.
    pub to_beat: Option<Record>,
    pub purpose: Purpose,
    /// Play begins at once.
    pub skips_menu: bool,
    /// The player has asked to see the tutorial again.
    pub is_tutorial: bool,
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
    /// The player is watching their best run, or the one that a level was sent with.
    Watch,
    /// The player is trying a level in the Maker.
    Try,
}

impl RunRequest {
    /// A level's menu or start, for a player, with a random seed.
    pub fn new(level: ListedLevel) -> Self {
        Self {
            board: level.board(),
            level,
            seed: Seed::Random,
            driver: Driver::Player,
            to_beat: None,
            purpose: Purpose::Play,
            skips_menu: false,
            is_tutorial: false,
            from: None,
            continues: None,
        }
    }

    /// The start of a level that was sent, with the sender's result to beat.
    pub fn shared(level: Arc<SharedLevel>) -> Self {
        Self {
            to_beat: Some(level.run.outcome.record()),
            ..Self::new(ListedLevel::of_shared(level))
        }
    }

    /// The menu of a day's challenge on a game's `standard` level.
    pub fn daily(standard: ListedLevel, day: NaiveDate) -> Self {
        let seed = Seed::Chosen(daily_seed(standard.game, day));
        Self {
            seed,
            board: Board::Daily(day.to_string()),
            ..Self::new(standard)
        }
    }

    /// An unfinished run, for the board that it was begun with.
    pub fn continuing(level: ListedLevel, run: UnfinishedRun) -> Self {
        let records = &run.played.records;
        Self {
            seed: records
                .chosen_seed
                .map_or(Seed::Drawn(run.played.replay.seed), Seed::Chosen),
            board: if level.is_standard() {
                records.board.clone()
            } else {
                level.board()
            },
            to_beat: run.to_beat,
            skips_menu: true,
            continues: Some(Box::new(run)),
            ..Self::new(level)
        }
    }

    pub fn game(&self) -> &'static Game {
        self.level.game
    }

    pub fn is_for_player(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    /// Where the run is kept while it is unfinished. One that begins in mid-level is not kept.
    pub fn slot(&self) -> Option<Slot> {
        (self.is_for_player() && self.from.is_none())
            .then(|| Slot::new(self.game().id, &self.board, self.to_beat))
    }

    /// The UTC day whose challenge this is, as YYYY-MM-DD.
    pub fn day(&self) -> Option<&str> {
        if let Board::Daily(day) = &self.board {
            Some(day)
        } else {
            None
        }
    }

    pub fn chosen_seed(&self) -> Option<u64> {
        if let Seed::Chosen(seed) = self.seed {
            Some(seed)
        } else {
            None
        }
    }

    /// The replay of the best run on its board.
    pub fn best_replay(&self, saves: &Saves) -> Option<Replay> {
        self.records(self.level.info.is_some()).best_replay(saves)
    }

    pub fn has_best_replay(&self, saves: &Saves) -> bool {
        self.records(self.level.info.is_some())
            .has_best_replay(saves)
    }

    pub(super) fn records(&self, has_end: bool) -> RunRecords {
        RunRecords::new(
            self.game().id,
            self.board.clone(),
            self.chosen_seed(),
            has_end,
        )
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
