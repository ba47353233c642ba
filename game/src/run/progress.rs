//! How a run stands in a level that has an end.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// How far the run has come, in the game's own unit, out of `of`.
    pub done: u32,
    pub of: u32,
    /// What the stars depend on, in a few words, such as "Moths 3/8".
    pub tally: String,
    /// The player has yet to do what the hint says, so it stays up.
    pub keeps_hint: bool,
    /// 0 until the level is won, and then 1 to 3.
    pub stars: u32,
    /// After a win, what the next star asks for.
    pub advice: String,
}

impl Progress {
    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.done as f32 / self.of.max(1) as f32
    }
}
