//! An unfinished run, and the slot that it is kept in.

use crate::{
    records::{PlayedRun, RunRecords},
    replay::Replay,
    run::{Outcome, Record},
    save::Board,
};
use serde::{Deserialize, Serialize};

/// A run is a function of its replay, so that is most of what is kept.
#[derive(Clone)]
pub struct UnfinishedRun {
    pub played: PlayedRun,
    pub to_beat: Option<Record>,
    pub best_before: Record,
    /// Where it stands, if its game can say so.
    pub position: Option<String>,
}

/// All of an unfinished run but its inputs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub records: RunRecords,
    pub to_beat: Option<Record>,
    pub best_before: Record,
    pub highlight: u32,
    pub custom: bool,
    pub outcome: Option<Outcome>,
}

/// The place of one unfinished run.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub game: String,
    /// What its files' names begin with.
    pub(super) stem: String,
}

impl Slot {
    /// A run against a friend's score or a ghost has a slot beside its board's, so that a link costs nobody a run.
    pub fn new(game: &str, board: &Board, to_beat: Option<Record>) -> Self {
        let rival = if to_beat.is_some() { ".challenge" } else { "" };
        let stem = match board {
            Board::Standard => format!("unfinished-{game}{rival}"),
            Board::Level { id, .. } => format!("unfinished-{game}.level-{id}{rival}"),
            Board::Daily(day) => format!("unfinished-{game}.daily-{day}"),
        };
        Self {
            game: game.to_owned(),
            stem,
        }
    }
}

impl Summary {
    /// The whole run.
    pub fn with(self, replay: Replay, position: Option<String>) -> UnfinishedRun {
        let played = PlayedRun {
            records: self.records,
            highlight: self.highlight,
            custom: self.custom,
            replay: Replay {
                outcome: self.outcome,
                ..replay
            },
        };
        UnfinishedRun {
            played,
            to_beat: self.to_beat,
            best_before: self.best_before,
            position,
        }
    }

    pub fn slot(&self) -> Slot {
        Slot::new(&self.records.game, &self.records.board, self.to_beat)
    }
}

impl UnfinishedRun {
    pub fn summary(&self) -> Summary {
        Summary {
            records: self.played.records.clone(),
            to_beat: self.to_beat,
            best_before: self.best_before,
            highlight: self.played.highlight,
            custom: self.played.custom,
            outcome: self.played.replay.outcome,
        }
    }

    /// Ticks that had been played.
    pub fn ticks(&self) -> u32 {
        self.played
            .replay
            .outcome
            .map_or(0, |outcome| outcome.ticks)
    }
}
