//! The records that one run counts for.

use super::kept_replays;
use crate::{
    replay::{Replay, first_change},
    run::Record,
    save::{Board, Saves},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct RunRecords {
    pub game: String,
    pub board: Board,
    /// The seed, if it was asked for and not drawn at random.
    pub chosen_seed: Option<u64>,
    /// The level can be won, so only a win sets its record.
    pub has_end: bool,
    /// Marks this run's line in the top ten.
    pub run_id: u32,
}

impl RunRecords {
    pub fn new(game: &str, board: Board, chosen_seed: Option<u64>, has_end: bool) -> Self {
        Self {
            game: game.to_owned(),
            board,
            chosen_seed,
            has_end,
            run_id: fyrox::rand::random(),
        }
    }

    /// The record of the run's board.
    pub fn best(&self, saves: &Saves) -> Record {
        saves.get().record(&self.game, &self.board)
    }

    /// Whether the board has a best run to watch. It reads no replay.
    pub fn has_best_replay(&self, saves: &Saves) -> bool {
        let file = kept_replays::board_file(&self.game, &self.board);
        self.best(saves).beats(Record::default()) && saves.storage().names().contains(&file)
    }

    /// The replay of the board's best run.
    pub fn best_replay(&self, saves: &Saves) -> Option<Replay> {
        let kept = kept_replays::read(
            saves.storage(),
            &kept_replays::board_file(&self.game, &self.board),
        )?;
        self.is_of_board(&kept).then_some(kept)
    }

    /// The best run on the very course that `recording` is being made on.
    pub fn ghost(&self, recording: &Replay, saves: &Saves) -> Option<Replay> {
        if !self.has_end && self.chosen_seed.is_none() {
            return None;
        }
        let seeded = self
            .seeded_file()
            .and_then(|name| kept_replays::read(saves.storage(), &name));
        let kept = self.best_replay(saves).into_iter().chain(seeded);
        let on_course = kept.filter(|kept| self.is_same_course(kept, recording));
        on_course.reduce(|best, other| {
            if other.record().beats(best.record()) {
                other
            } else {
                best
            }
        })
    }

    /// A level with an end is the same course on every seed, and a daily's own file is for its seed already.
    pub(super) fn seeded_file(&self) -> Option<String> {
        let needs_one =
            self.chosen_seed.is_some() && !self.has_end && !matches!(self.board, Board::Daily(_));
        needs_one.then(|| kept_replays::seeded_file(&self.game))
    }

    /// The board's file may hold the run of another day, or of a deleted level that had the same name.
    pub(super) fn is_of_board(&self, kept: &Replay) -> bool {
        match &self.board {
            Board::Standard => kept.level.is_none(),
            Board::Level { id, name } => kept
                .level_id
                .map_or(kept.level.as_ref() == Some(name), |own| own == *id),
            Board::Daily(_) => Some(kept.seed) == self.chosen_seed,
        }
    }

    pub(super) fn is_same_course(&self, kept: &Replay, now: &Replay) -> bool {
        let is_same_seed = self.has_end || kept.seed == now.seed;
        is_same_seed
            && self.is_of_board(kept)
            && first_change(&kept.made_with, &now.made_with).is_none()
    }
}
