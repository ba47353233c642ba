//! All of a player's progress in one file, to keep or to take to another device.

use super::{
    PlayedRun, RunRecords, kept_replays,
    made_levels::{self, MadeLevel},
    parse_replay,
    unfinished::{self, Summary, UnfinishedRun},
};
use crate::{
    GAMES,
    replay::{self, Replay},
    ron_file::{Format, NewerVersion},
    save::{Parsed, Save, SaveFile, Saves},
};
use anyhow::{Context, Result, bail, ensure};
use chrono::NaiveDate;
use fyrox::{core::log::Log, fxhash};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MAX_PROGRESS_BYTES: usize = replay::MAX_BYTES;
const FORMAT: Format = Format {
    version: 1,
    max_bytes: MAX_PROGRESS_BYTES,
};
/// What the name of every such file begins with.
pub const PROGRESS_FILE_PREFIX: &str = "night-arcade-progress";
const FIRST_FIELD: &str = "night_arcade_progress";

/// Each part is the text of a file in its own format, so that it is migrated by its own reader.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    /// Of the parts, so that damage which leaves them readable is still noticed.
    #[serde(rename = "night_arcade_progress")]
    checksum: u64,
    version: u32,
    save: String,
    /// By their names beside the save.
    replays: BTreeMap<String, String>,
    unfinished: Vec<StoredRun>,
    /// The player's own, by their names beside the save.
    #[serde(default)]
    levels: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRun {
    summary: String,
    replay: String,
    position: Option<String>,
}

/// A progress file that has been read whole.
struct Progress {
    save: Save,
    replays: Vec<(String, Replay)>,
    unfinished: Vec<UnfinishedRun>,
    levels: Vec<(String, MadeLevel)>,
}

pub fn progress_file_name(today: NaiveDate) -> String {
    format!("{PROGRESS_FILE_PREFIX}-{today}.ron")
}

pub fn export_progress(saves: &mut Saves) -> Result<String> {
    saves.refresh();
    let mut file = ProgressFile {
        checksum: 0,
        version: FORMAT.version,
        save: saves.get().to_ron()?,
        replays: BTreeMap::new(),
        unfinished: Vec::new(),
        levels: made_levels::export(saves.storage()),
    };
    for name in saves
        .storage()
        .names()
        .into_iter()
        .filter(|name| kept_replays::is_kept_replay(name))
    {
        if let Some(replay) = kept_replays::read(saves.storage(), &name)
            .filter(|replay| kept_replays::may_be_named(replay, &name))
        {
            file.replays.insert(name, replay.to_one_line()?);
        }
    }
    for game in GAMES {
        // The oldest first, so that the latest is the latest again after a merge.
        for summary in unfinished::list(game.id, saves).into_iter().rev() {
            if let Ok(run) = unfinished::load(&summary.slot(), saves) {
                file.unfinished.push(StoredRun {
                    summary: ron::to_string(&run.summary())?,
                    replay: run.played.replay.to_one_line()?,
                    position: run.position,
                });
            }
        }
    }
    file.checksum = file.sum();
    FORMAT.readable(ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new())? + "\n")
}

/// Lowers no record, and replaces no unfinished run. Nothing changes unless the whole file can be read.
pub fn merge_progress(bytes: &[u8], today: NaiveDate, saves: &mut Saves) -> Result<()> {
    let Progress {
        save,
        replays,
        unfinished,
        levels,
    } = read(bytes)?;
    saves.change(|own| own.merge(&save));
    saves.later(move |file| {
        made_levels::merge(&levels, file.storage())?;
        replays
            .iter()
            .try_for_each(|(name, replay)| offer_replay(file, name, replay))?;
        unfinished
            .iter()
            .try_for_each(|run| unfinished::adopt(run, today, file))
    });
    saves.flush();
    Ok(())
}

/// Daily seeds grow with the date, so the later day's run stands. On any other board the better run does.
fn offer_replay(file: &SaveFile, name: &str, replay: &Replay) -> Result<()> {
    let is_daily = name == kept_replays::daily_file(&replay.game);
    kept_replays::offer(file, name, replay, |kept| {
        match kept.seed != replay.seed && is_daily {
            true => kept.seed > replay.seed,
            false => !replay.record().beats(kept.record()),
        }
    })
}

fn read(bytes: &[u8]) -> Result<Progress> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    ensure!(
        start.contains(FIRST_FIELD),
        "it is not a progress file of Night Arcade"
    );
    match FORMAT.open(bytes)?.parse().and_then(ProgressFile::unpack) {
        Err(error) if !error.is::<NewerVersion>() => {
            Log::warn(format!("The progress file cannot be read: {error:#}"));
            bail!("it is damaged, or has been cut short")
        }
        outcome => outcome,
    }
}

impl ProgressFile {
    fn sum(&self) -> u64 {
        let replays = self.replays.iter().flat_map(|(name, text)| [name, text]);
        let runs = self
            .unfinished
            .iter()
            .flat_map(|run| [&run.summary, &run.replay].into_iter().chain(&run.position));
        let whole: String = [&self.save]
            .into_iter()
            .chain(replays)
            .chain(runs)
            .chain(self.levels.iter().flat_map(|(name, text)| [name, text]))
            .map(String::as_str)
            .collect();
        fxhash::hash64(whole.as_str())
    }

    fn unpack(self) -> Result<Progress> {
        ensure!(
            self.sum() == self.checksum,
            "its contents have changed since it was saved"
        );
        let named_replay = |(name, text): (String, String)| {
            let replay = parse_replay(text.as_bytes()).context(name.clone())?;
            ensure!(
                kept_replays::may_be_named(&replay, &name),
                "no replay is kept as {name:?}"
            );
            Ok((name, replay))
        };
        Ok(Progress {
            save: Parsed::of(self.save.as_bytes())?.save,
            replays: self
                .replays
                .into_iter()
                .map(named_replay)
                .collect::<Result<_>>()?,
            levels: self
                .levels
                .into_iter()
                .map(made_levels::unpack)
                .collect::<Result<_>>()?,
            unfinished: self
                .unfinished
                .into_iter()
                .map(StoredRun::unpack)
                .collect::<Result<_>>()?,
        })
    }
}

impl StoredRun {
    fn unpack(self) -> Result<UnfinishedRun> {
        let summary: Summary = ron::from_str(&self.summary)?;
        let run = summary.with(parse_replay(self.replay.as_bytes())?, self.position);
        let PlayedRun {
            records: RunRecords { game, board, .. },
            replay,
            ..
        } = &run.played;
        // Both become part of a file's name.
        ensure!(
            *game == replay.game && board.is_well_named(),
            "an unfinished run is on no board"
        );
        Ok(run)
    }
}
