//! Enters a player's run in its board's record, top ten and kept replays.

use super::{RunRecords, kept_replays};
use crate::{
    replay::Replay,
    run::Record,
    save::{Board, Entry, Save, SaveFile, Saves},
};
use anyhow::Result;
use chrono::NaiveDate;

/// A run as it stands. One that goes on can be entered again.
#[derive(Clone)]
pub struct PlayedRun {
    pub records: RunRecords,
    /// What the top ten shows beside the score.
    pub highlight: u32,
    /// A rule differed from the level's.
    pub custom: bool,
    /// Its outcome says how far the run has come.
    pub replay: Replay,
}

impl PlayedRun {
    /// Has it written behind the tick.
    pub fn enter(self, today: NaiveDate, saves: &mut Saves) {
        if let Some(change) = self.change_to_save() {
            saves.change_later(change);
            saves.later(move |file| self.keep_replay(today, file));
        }
    }

    pub(super) fn enter_now(&self, today: NaiveDate, file: &mut SaveFile) -> Result<()> {
        let Some(change) = self.change_to_save() else {
            return Ok(());
        };
        file.change(change);
        self.keep_replay(today, file)
    }

    /// Nothing for a run that has earned nothing.
    fn change_to_save(&self) -> Option<impl Fn(&mut Save) + Send + use<>> {
        let record = self.replay.record();
        let RunRecords {
            game,
            board,
            has_end,
            run_id,
            ..
        } = self.records.clone();
        let entry = Entry {
            score: record.score,
            highlight: self.highlight,
            date: match &board {
                Board::Daily(day) => day.clone(),
                _ => chrono::Local::now().date_naive().to_string(),
            },
            custom: self.custom,
            run: run_id,
            slowed: record.slowed,
        };
        let change = move |save: &mut Save| {
            let own = save.game_mut(&game);
            // A level is listed even for a loss, so that the replay of that follows it when it is renamed.
            let records = own.records_mut(&board);
            if has_end && record.stars == 0 {
                return;
            }
            if !entry.custom {
                records.raise(record);
            }
            own.enter(&board, entry.clone());
        };
        record.beats(Record::default()).then_some(change)
    }

    fn keep_replay(&self, today: NaiveDate, file: &SaveFile) -> Result<()> {
        if self.custom {
            return Ok(());
        }
        let Self {
            records, replay, ..
        } = self;
        let is_as_good = |kept: &Replay| !replay.record().beats(kept.record());
        // A record may be older than the replays, or its replay may have been lost.
        if !file
            .current()
            .record(&records.game, &records.board)
            .beats(replay.record())
        {
            let is_of_another_day =
                matches!(&records.board, Board::Daily(day) if *day != today.to_string());
            let stands = |kept: &Replay| match records.is_of_board(kept) {
                true => is_as_good(kept),
                // Daily seeds grow with the date. Today's run replaces any other, since a clock may have been ahead.
                false => is_of_another_day && kept.seed > replay.seed,
            };
            kept_replays::offer(
                file,
                &kept_replays::board_file(&records.game, &records.board),
                replay,
                stands,
            )?;
        }
        let Some(name) = records.seeded_file() else {
            return Ok(());
        };
        kept_replays::offer(file, &name, replay, |kept| {
            records.is_same_course(kept, replay) && is_as_good(kept)
        })
    }
}
