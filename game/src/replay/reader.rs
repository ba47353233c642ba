//! Reads a replay of any format version.

use super::{FORMAT, Replay, VERSION, migration};
use anyhow::Result;

/// Checks the format. `records::parse_replay` also checks the names in it against its game.
pub fn read_replay(bytes: &[u8]) -> Result<Replay> {
    let mut replay: Replay = FORMAT.open(bytes)?.parse()?;
    if replay.version < VERSION {
        migration::upgrade(&mut replay);
    }
    replay.inputs.sort_by_key(|(tick, _)| *tick);
    Ok(replay)
}
