//! An unfinished run's two files.
//!
//! The log is its replay without the closing brackets, and only grows. The head is small, is replaced at each
//! checkpoint, and says how much of the log counts. So a kill in mid-write costs one checkpoint.

use super::{Slot, Summary, UnfinishedRun};
use crate::{
    replay::{self, Replay, read_replay},
    ron_file::Format,
    run::Action,
    save::Storage,
};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

pub const FORMAT: Format = Format {
    version: 2,
    max_bytes: replay::MAX_BYTES,
};
const CLOSING_BRACKETS: &str = "])";

#[derive(Serialize, Deserialize)]
pub struct Head {
    version: u32,
    /// Drawn by the session that writes the run, and part of the log's name.
    pub writer: u32,
    /// Higher for a run that was played later.
    pub order: u32,
    log_bytes: usize,
    inputs: usize,
    pub run: Summary,
    #[serde(default)]
    position: Option<String>,
}

pub fn head_name(slot: &Slot) -> String {
    format!("{}.ron", slot.stem)
}

/// The slots of a game that have a head.
pub fn slots(game: &str, storage: &dyn Storage) -> Vec<Slot> {
    let prefix = format!("unfinished-{game}.");
    let heads = storage
        .names()
        .into_iter()
        .filter(|name| name.starts_with(&prefix) && !name.contains(".damaged-"));
    heads
        .filter_map(|name| {
            Some(Slot {
                game: game.to_owned(),
                stem: name.strip_suffix(".ron")?.to_owned(),
            })
        })
        .collect()
}

/// Removes a slot's logs, but for that of the `writer` who is to stay.
fn remove_logs(slot: &Slot, writer: Option<u32>, storage: &dyn Storage) -> Result<()> {
    for name in storage.names() {
        let owner = name
            .strip_prefix(&slot.stem)
            .and_then(|rest| rest.strip_prefix('.')?.strip_suffix(".log"));
        if owner
            .and_then(|owner| owner.parse().ok())
            .is_some_and(|owner: u32| Some(owner) != writer)
        {
            storage.remove(&name)?;
        }
    }
    Ok(())
}

pub fn remove(slot: &Slot, storage: &dyn Storage) -> Result<()> {
    storage.remove(&head_name(slot))?;
    remove_logs(slot, None, storage)
}

fn log_entries(inputs: &[(u32, Action)]) -> Result<String> {
    inputs
        .iter()
        .map(|input| Ok(ron::to_string(input)? + ","))
        .collect()
}

impl Head {
    /// Nothing for a slot that has no run of this format.
    pub fn read(slot: &Slot, storage: &dyn Storage) -> Result<Option<Self>> {
        let name = head_name(slot);
        let Some(bytes) = storage.read(&name)?.filter(|bytes| !bytes.is_empty()) else {
            return Ok(None);
        };
        let document = FORMAT.open(&bytes).context(name.clone())?;
        // It stays as it is until its migration has been written.
        if document.version == 1 {
            return Ok(None);
        }
        let head: Self = document.parse().context(name.clone())?;
        ensure!(
            head.run.slot() == *slot,
            "{name}: it is a run of another game or level"
        );
        Ok(Some(head))
    }

    pub fn log_name(&self) -> String {
        format!("{}.{}.log", self.run.slot().stem, self.writer)
    }

    /// The part of the log that counts.
    pub fn read_log(&self, storage: &dyn Storage) -> Result<Vec<u8>> {
        let mut log = storage.read(&self.log_name())?.unwrap_or_default();
        ensure!(
            log.len() >= self.log_bytes,
            "{}: the file is cut short",
            self.log_name()
        );
        log.truncate(self.log_bytes);
        Ok(log)
    }

    pub fn read_run(&self, storage: &dyn Storage) -> Result<UnfinishedRun> {
        let mut log = self.read_log(storage)?;
        log.extend(CLOSING_BRACKETS.bytes());
        let replay = read_replay(&log).with_context(|| self.log_name())?;
        Ok(self.run.clone().with(replay, self.position.clone()))
    }

    /// Writes a run whole, in place of whatever its slot has.
    pub fn create(
        run: &UnfinishedRun,
        writer: u32,
        order: u32,
        storage: &dyn Storage,
    ) -> Result<()> {
        let replay = &run.played.replay;
        let beginning = Replay {
            outcome: None,
            inputs: Vec::new(),
            ..replay.clone()
        }
        .to_one_line()?;
        let log =
            beginning.trim_end_matches(CLOSING_BRACKETS).to_owned() + &log_entries(&replay.inputs)?;
        let head = Self {
            version: FORMAT.version,
            writer,
            order,
            log_bytes: log.len(),
            inputs: replay.inputs.len(),
            run: run.summary(),
            position: run.position.clone(),
        };
        storage.write_quickly(&head.log_name(), log.as_bytes())?;
        head.write(storage)?;
        remove_logs(&head.run.slot(), Some(writer), storage)
    }

    /// Adds what has been played since this head was written.
    pub fn extend(mut self, run: &UnfinishedRun, storage: &dyn Storage) -> Result<()> {
        let inputs = &run.played.replay.inputs;
        let added = log_entries(inputs.get(self.inputs..).unwrap_or_default())?;
        if !added.is_empty() {
            storage.append(&self.log_name(), self.log_bytes, added.as_bytes())?;
        }
        self.log_bytes += added.len();
        self.inputs = inputs.len();
        self.run = run.summary();
        self.position.clone_from(&run.position);
        self.write(storage)
    }

    fn write(&self, storage: &dyn Storage) -> Result<()> {
        ensure!(
            self.log_bytes + CLOSING_BRACKETS.len() <= replay::MAX_BYTES,
            "the run is too long to be kept"
        );
        Ok(storage.write_quickly(
            &head_name(&self.run.slot()),
            ron::to_string(self)?.as_bytes(),
        )?)
    }
}
