//! A score that stands to be beaten.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub score: u32,
    /// The game speed in percent, if it was under 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowed: Option<u32>,
}

impl std::fmt::Display for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.score)?;
        self.slowed.map_or(Ok(()), |percent| write!(f, " at {percent}%"))
    }
}
