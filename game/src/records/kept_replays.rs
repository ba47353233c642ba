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
        Board::Daily(_) => format!("daily-{game}.ron"),
    }
}

pub fn level_file(game: &str, level: &str) -> String {
    format!("best-{game}-{level}.ron")
}

/// The file that has the best run on the latest seed that was asked for.
pub fn seeded_file(game: &str) -> String {
    format!("seeded-{game}.ron")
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
