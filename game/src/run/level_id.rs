//! What tells one level from another.

use fyrox::{core::uuid::Uuid, fxhash};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The id in a level's `.meta` file. It stays when the level is renamed, and a new level never has an old one's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelId(pub Uuid);

impl LevelId {
    /// For a level that has no `.meta` file. It lasts for as long as the name does.
    pub fn of_name(name: &str) -> Self {
        Self(Uuid::from_u64_pair(0, fxhash::hash64(name)))
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
