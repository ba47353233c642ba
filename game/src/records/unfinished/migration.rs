//! Format 1 kept one unfinished run for each game, whole in one file. This moves it to its board's slot.

use super::{
    Slot, UnfinishedRun,
    files::{self, FORMAT, Head},
    shelf,
};
use crate::{
    GAMES, Game,
    catalog::{LevelIndex, ListedLevel},
    records::{PlayedRun, RunRecords},
    replay::{self, Replay},
    run::Record,
    save::{Board, SaveFile, Saves},
};
use anyhow::{Context, Result, ensure};
use chrono::NaiveDate;
use serde::Deserialize;

#[derive(Deserialize)]
struct Format1 {
    records: Format1Records,
    to_beat: Option<Record>,
    best_before: u32,
    highlight: u32,
    custom: bool,
    replay: Replay,
}

#[derive(Deserialize)]
struct Format1Records {
    board: Format1Board,
    chosen_seed: Option<u64>,
    run_id: u32,
}

#[derive(Deserialize)]
enum Format1Board {
    Standard,
    Level(String),
    Daily(String),
}

pub fn upgrade(levels: &LevelIndex, today: NaiveDate, saves: &mut Saves) {
    for game in GAMES {
        let old_slot = Slot::new(game.id, &Board::Standard, None);
        let name = files::head_name(&old_slot);
        let Some(bytes) = saves.read_beside(&name) else {
            continue;
        };
        let Some(document) = FORMAT
            .open(&bytes)
            .ok()
            .filter(|document| document.version == 1)
        else {
            continue;
        };
        match document
            .parse()
            .and_then(|old: Format1| old.upgrade(game, levels))
            .context(name)
        {
            Ok(run) => saves.later(move |file| store(&run, &old_slot, today, file)),
            Err(error) => shelf::report_damage(&old_slot, &error, saves),
        }
    }
    saves.flush();
}

fn store(
    run: &UnfinishedRun,
    old_slot: &Slot,
    today: NaiveDate,
    file: &mut SaveFile,
) -> Result<()> {
    // A kill may have kept it from being entered.
    run.played.enter_now(today, file)?;
    let slot = run.summary().slot();
    if slot != *old_slot {
        shelf::enter_stored(&slot, today, file)?;
    }
    let storage = file.storage();
    Head::create(
        run,
        fyrox::rand::random(),
        shelf::next_order(&slot.game, storage),
        storage,
    )?;
    if slot == *old_slot {
        Ok(())
    } else {
        files::remove(old_slot, storage)
    }
}

impl Format1 {
    fn upgrade(mut self, game: &'static Game, levels: &LevelIndex) -> Result<UnfinishedRun> {
        ensure!(
            self.replay.game == game.id,
            "it is a run of {:?}",
            self.replay.game
        );
        replay::upgrade(&mut self.replay);
        let Format1Records {
            board,
            chosen_seed,
            run_id,
        } = self.records;
        let mut records = RunRecords {
            run_id,
            ..RunRecords::new(game.id, Board::Standard, chosen_seed, false)
        };
        match board {
            Format1Board::Standard => {}
            Format1Board::Daily(day) => records.board = Board::Daily(day),
            Format1Board::Level(name) => {
                let path = game.level(&name)?;
                let level = levels
                    .find(game, &path)
                    .unwrap_or_else(|_| ListedLevel::unlisted(game, &path));
                records.board = level.board();
                records.has_end = level.info.is_some();
                self.replay.level_id = Some(level.id);
            }
        }
        let played = PlayedRun {
            records,
            highlight: self.highlight,
            custom: self.custom,
            replay: self.replay,
        };
        Ok(UnfinishedRun {
            played,
            to_beat: self.to_beat,
            best_before: Record::of_score(self.best_before),
            position: None,
        })
    }
}
