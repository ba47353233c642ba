//! The records that one run counts for.

use crate::{
    replay::{Replay, first_change},
    run::{Record, Run, TutorialState},
    save::{Board, Entry, Saves},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunRecords {
    game: String,
    pub board: Board,
    /// The seed, if it was asked for and not drawn at random.
    pub chosen_seed: Option<u64>,
    /// Marks this run's line in the top ten.
    run_id: u32,
}

/// A file in which a replay is kept.
struct Slot {
    file: String,
    /// It holds the best run on one seed, and not the best on the whole board.
    for_one_seed: bool,
}

impl RunRecords {
    pub fn new(game: &str, board: Board, chosen_seed: Option<u64>) -> Self {
        Self { game: game.to_owned(), board, chosen_seed, run_id: fyrox::rand::random() }
    }

    /// The record of the run's board.
    pub fn best(&self, saves: &Saves) -> Record {
        saves.get().record(&self.game, &self.board)
    }

    /// Saves a record at the point that sets it, so that no crash can lose it.
    pub fn save_best_score(&self, run: &mut Run, saves: &mut Saves) {
        if run.new_best() && run.score > self.best(saves).score {
            let (game, board, record) = (self.game.clone(), self.board.clone(), run.record());
            saves.change_later(move |save| save.raise_record(&game, &board, record));
        }
        // Another copy of the arcade may have stored a better one. What a run set before a rule was changed stands.
        let standing = self.best(saves).score;
        if run.custom || standing > run.score {
            run.best_before = standing;
        }
    }

    pub fn save_stars(&self, run: &Run, saves: &mut Saves) {
        if run.by_player && run.sets_records() && run.stars() > 0 {
            let (game, board, stars) = (self.game.clone(), self.board.clone(), run.stars());
            saves.change_later(move |save| save.raise_stars(&game, &board, stars));
        }
    }

    /// Enters a player's run in its board's top ten, and keeps its replay if that is the best. A run that goes on
    /// afterwards can be saved again.
    pub fn save_run(&self, run: &Run, replay: &Replay, saves: &mut Saves) {
        if !run.by_player || run.score == 0 || run.tutorial != TutorialState::None {
            return;
        }
        let entry = Entry {
            score: run.score,
            highlight: run.highlight,
            date: chrono::Local::now().date_naive().to_string(),
            custom: run.custom,
            run: self.run_id,
            slowed: run.slowed,
        };
        let (game, board) = (self.game.clone(), self.board.clone());
        saves.change_later(move |save| save.enter(&game, &board, entry.clone()));
        for slot in self.slots().filter(|_| !run.custom) {
            // A record may be older than the replays, or its replay may have been lost.
            if !slot.for_one_seed && run.score < self.best(saves).score {
                continue;
            }
            let (replay, is_daily) = (replay.clone(), matches!(self.board, Board::Daily(_)));
            saves.later(move |file| {
                file.offer_replay(&slot.file, &replay, |kept| {
                    // Daily seeds grow with the date.
                    let later_day = is_daily && kept.seed > replay.seed;
                    later_day
                        || (!slot.for_one_seed || kept.seed == replay.seed && same_level(kept, &replay))
                            && kept.score() >= replay.score()
                })
            });
        }
    }

    /// The replay of the board's best run.
    pub fn best_replay(&self, saves: &Saves) -> Option<Replay> {
        let slot = self.slots().next()?;
        saves.replay(&slot.file).filter(|kept| !slot.for_one_seed || Some(kept.seed) == self.chosen_seed)
    }

    /// The best run that was played on the very course that `recording` is being made on. A level that `has_end` is
    /// the same course on every seed.
    pub fn ghost(&self, recording: &Replay, has_end: bool, saves: &Saves) -> Option<Replay> {
        (has_end || self.chosen_seed.is_some()).then_some(())?;
        let kept = self.slots().filter_map(|slot| saves.replay(&slot.file));
        kept.filter(|kept| (has_end || kept.seed == recording.seed) && same_level(kept, recording))
            .max_by_key(Replay::score)
    }

    /// Where this run's replay may be kept, the board's own file first.
    fn slots(&self) -> impl Iterator<Item = Slot> {
        let game = &self.game;
        let board = match &self.board {
            Board::Daily(_) => Slot { file: format!("daily-{game}.ron"), for_one_seed: true },
            Board::Standard => Slot { file: format!("best-{game}.ron"), for_one_seed: false },
            Board::Level(name) => Slot { file: format!("best-{game}-{name}.ron"), for_one_seed: false },
        };
        let seeded = self.chosen_seed.filter(|_| !board.for_one_seed);
        std::iter::once(board).chain(seeded.map(|_| Slot { file: format!("seeded-{game}.ron"), for_one_seed: true }))
    }
}

fn same_level(kept: &Replay, now: &Replay) -> bool {
    kept.level == now.level && first_change(&kept.made_with, &now.made_with).is_none()
}
