//! What the session knows about a run. Scripts can read it, and cannot change it.

use super::Record;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Standing {
    /// Whether a person is playing, and not the autopilot or a replay.
    pub by_player: bool,
    /// The record that the run has to beat.
    pub best_before: Record,
    /// The slowest game speed that it has been played at, in percent, if that was under 100.
    pub slowed: Option<u32>,
    /// The run begins at once, so its menu is not shown.
    pub skips_menu: bool,
    /// It is a replay that has come to where its player left the run.
    pub was_left: bool,
    /// It has been played with the debug view open.
    pub was_debugged: bool,
    /// It is a try in the Maker, which counts for nothing and has no result page.
    pub is_try: bool,
}
