//! Keeps, lists and clears unfinished runs. None is replaced before it has been entered.

use super::{
    Slot, Summary, UnfinishedRun,
    files::{self, Head},
};
use crate::{
    ron_file::NewerVersion,
    save::{Board, SaveFile, Saves, Storage},
};
use anyhow::{Context, Result};
use chrono::NaiveDate;
use fyrox::core::log::Log;
use std::{cmp::Reverse, io};

/// Of each game's daily challenges, only this many keep an unfinished run.
const MOST_DAILIES: usize = 7;

/// Has a run written behind the tick. `writer` tells one `Session`'s files from those of any other.
pub fn keep(run: UnfinishedRun, writer: u32, today: NaiveDate, saves: &mut Saves) {
    saves.later(move |file| keep_now(&run, writer, today, file));
}

fn keep_now(run: &UnfinishedRun, writer: u32, today: NaiveDate, file: &mut SaveFile) -> Result<()> {
    let slot = run.summary().slot();
    {
        let _turn = file.storage().lock();
        match Head::read(&slot, file.storage()) {
            Ok(Some(head)) if head.writer == writer => return head.extend(run, file.storage()),
            Err(error) if error.is::<NewerVersion>() => return Ok(()),
            _ => {}
        }
    }
    enter_stored(&slot, today, file)?;
    let others = heads(&slot.game, file.storage());
    let dailies = others
        .iter()
        .filter(|head| matches!(head.run.records.board, Board::Daily(_)));
    for old in dailies.skip(MOST_DAILIES) {
        enter_stored(&old.run.slot(), today, file)?;
        files::remove(&old.run.slot(), file.storage())?;
    }
    let _turn = file.storage().lock();
    Head::create(
        run,
        writer,
        next_order(&slot.game, file.storage()),
        file.storage(),
    )
}

/// Enters a run from another device, and keeps it unless its slot is taken.
pub fn adopt(run: &UnfinishedRun, today: NaiveDate, file: &mut SaveFile) -> Result<()> {
    run.played.enter_now(today, file)?;
    match Head::read(&run.summary().slot(), file.storage()) {
        Ok(None) => keep_now(run, fyrox::rand::random(), today, file),
        _ => Ok(()),
    }
}

pub(super) fn next_order(game: &str, storage: &dyn Storage) -> u32 {
    heads(game, storage)
        .first()
        .map_or(0, |latest| latest.order.saturating_add(1))
}

/// The latest first.
fn heads(game: &str, storage: &dyn Storage) -> Vec<Head> {
    let slots = files::slots(game, storage);
    let mut heads: Vec<_> = slots
        .iter()
        .filter_map(|slot| Head::read(slot, storage).ok()?)
        .collect();
    heads.sort_by_key(|head| Reverse(head.order));
    heads
}

fn read(slot: &Slot, storage: &dyn Storage) -> Result<Option<UnfinishedRun>> {
    Head::read(slot, storage)?
        .map(|head| head.read_run(storage))
        .transpose()
}

/// Enters the run that a slot has, which a kill or another copy of the arcade may have left there.
pub(super) fn enter_stored(slot: &Slot, today: NaiveDate, file: &mut SaveFile) -> Result<()> {
    match read(slot, file.storage()) {
        Ok(Some(stored)) => stored.played.enter_now(today, file),
        Ok(None) => Ok(()),
        Err(_) => set_aside(slot, file),
    }
}

/// Keeps a copy of a damaged run's files, and empties its slot.
fn set_aside(slot: &Slot, file: &SaveFile) -> Result<()> {
    let storage = file.storage();
    let log = Head::read(slot, storage)
        .ok()
        .flatten()
        .map(|head| head.log_name());
    for name in log.into_iter().chain([files::head_name(slot)]) {
        if let Some(bytes) = storage.read(&name)? {
            file.keep_copy(&name, &bytes)?;
        }
    }
    files::remove(slot, storage)
}

/// Tells the player of a run that cannot be read, once.
pub(super) fn report_damage(slot: &Slot, error: &anyhow::Error, saves: &mut Saves) {
    Log::warn(format!("{error:#}"));
    if error.is::<NewerVersion>() || error.is::<io::Error>() {
        return;
    }
    let slot = slot.clone();
    saves.later(move |file| set_aside(&slot, file));
    saves.flush();
    saves.notice = Some(
        "An unfinished run cannot go on: its file is damaged. Any record that it set is kept."
            .to_owned(),
    );
}

/// A game's runs that can be continued, the latest first.
pub fn list(game: &str, saves: &mut Saves) -> Vec<Summary> {
    saves.flush();
    for slot in files::slots(game, saves.storage()) {
        let storage = saves.storage();
        let check = || {
            Head::read(&slot, storage)?
                .map(|head| head.read_log(storage))
                .transpose()
        };
        // Another copy may be replacing the run, and has finished that once it gives up the lock.
        let checked = check().or_else(|_| {
            let _turn = storage.lock();
            check()
        });
        if let Err(error) = checked {
            report_damage(&slot, &error, saves);
        }
    }
    heads(game, saves.storage())
        .into_iter()
        .map(|head| head.run)
        .collect()
}

pub fn load(slot: &Slot, saves: &mut Saves) -> Result<UnfinishedRun> {
    saves.flush();
    let run = {
        let _turn = saves.storage().lock();
        read(slot, saves.storage())
    };
    run.inspect_err(|error| report_damage(slot, error, saves))?
        .context("it has been finished or replaced")
}

/// Only if the slot has this very run: another copy of the arcade may have left its own since.
pub fn clear(slot: Slot, run_id: u32, saves: &mut Saves) {
    saves.later(move |file| {
        let storage = file.storage();
        let _turn = storage.lock();
        match Head::read(&slot, storage) {
            Ok(Some(head)) if head.run.records.run_id == run_id => files::remove(&slot, storage),
            _ => Ok(()),
        }
    });
}
