//! A result that stands to be beaten.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub score: u32,
    /// From 1 to 3 for a level that was won, and otherwise 0.
    #[serde(skip_serializing_if = "is_zero")]
    pub stars: u32,
    /// The game speed in percent, if it was under 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowed: Option<u32>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Record {
    /// A score in an endless game, at full speed.
    pub fn of_score(score: u32) -> Self {
        Self {
            score,
            ..Self::default()
        }
    }

    /// The one ordering of runs: a win beats a loss, then more stars win, and then the higher score.
    pub fn beats(self, other: Self) -> bool {
        (self.stars, self.score) > (other.stars, other.score)
    }
}

/// A number with its thousands apart, as every screen writes it.
pub fn grouped(number: u32) -> String {
    Grouped(number).to_string()
}

/// Shows as [`grouped`] writes it.
pub struct Grouped(pub u32);

impl std::fmt::Display for Grouped {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 {
            number @ ..1000 => write!(f, "{number}"),
            number => write!(f, "{},{:03}", Self(number / 1000), number % 1000),
        }
    }
}

impl std::fmt::Display for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&grouped(self.score))?;
        self.slowed
            .map_or(Ok(()), |percent| write!(f, " at {percent}%"))
    }
}
