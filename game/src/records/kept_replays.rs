//! The replays that are kept beside the save.

use crate::{
    replay::{Replay, read_replay},
    ron_file::NewerVersion,
    save::{Board, SaveFile, Storage},
};
use anyhow::Result;
use fyrox::core::log::Log;

/// The file that has a board's best run.
pub fn board_file(game: &str, board: &Board) -> String {
    match board {
        Board::Standard => format!("best-{game}.ron"),
        Board::Level { name, .. } => level_file(game, name),
        Board::Daily(_) => daily_file(game),
    }
}

pub fn daily_file(game: &str) -> String {
    format!("daily-{game}.ron")
}

pub fn level_file(game: &str, level: &str) -> String {
    format!("best-{game}-{level}.ron")
}

/// The file that has the best run on the latest seed that was asked for.
pub fn seeded_file(game: &str) -> String {
    format!("seeded-{game}.ron")
}

/// Whether a file beside the save is one of these.
pub fn is_kept_replay(name: &str) -> bool {
    ["best-", "daily-", "seeded-"]
        .iter()
        .any(|kind| name.starts_with(kind))
        && !name.contains(".damaged-")
}

/// Whether a replay could be kept under a name.
pub fn may_be_named(replay: &Replay, name: &str) -> bool {
    let game = &replay.game;
    let best = match &replay.level {
        Some(level) => level_file(game, level),
        None => board_file(game, &Board::Standard),
    };
    [best, daily_file(game), seeded_file(game)]
        .iter()
        .any(|own| own == name)
}

/// One that cannot be read is only logged, since the next run replaces it.
pub fn read(storage: &dyn Storage, name: &str) -> Option<Replay> {
    let bytes = storage.read(name).ok()??;
    read_replay(&bytes)
        .inspect_err(|error| Log::warn(format!("{name}: {error:#}")))
        .ok()
}

/// Keeps a replay, unless the one that is there `stands`, or is from a newer version.
pub fn offer(
    file: &SaveFile,
    name: &str,
    replay: &Replay,
    stands: impl Fn(&Replay) -> bool,
) -> Result<()> {
    let storage = file.storage();
    let _turn = storage.lock();
    if let Some(bytes) = storage.read(name)? {
        match read_replay(&bytes) {
            Ok(kept) if stands(&kept) => return Ok(()),
            Ok(_) => {}
            Err(error) if error.is::<NewerVersion>() => return Ok(()),
            Err(_) => _ = file.keep_copy(name, &bytes)?,
        }
    }
    Ok(storage.write(name, replay.to_one_line()?.as_bytes())?)
}
