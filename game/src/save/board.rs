//! Where a run counts.

use crate::{replay::check_level_name, run::LevelId};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// Each board of a game has its own record, top ten, best replay and unfinished run.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Board {
    /// The endless game.
    Standard,
    /// Any other level. Its name is its file's, without `.rgs`, and plays no part in telling boards apart.
    Level { id: LevelId, name: String },
    /// The daily challenge of a UTC day, as YYYY-MM-DD.
    Daily(String),
}

impl Board {
    /// Whether its name can be part of a file's.
    pub fn is_well_named(&self) -> bool {
        match self {
            Self::Standard => true,
            Self::Level { name, .. } => check_level_name(name).is_ok(),
            Self::Daily(day) => day.parse::<NaiveDate>().is_ok(),
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Standard, Self::Standard) => true,
            (Self::Level { id, .. }, Self::Level { id: other, .. }) => id == other,
            (Self::Daily(day), Self::Daily(other)) => day == other,
            _ => false,
        }
    }
}
