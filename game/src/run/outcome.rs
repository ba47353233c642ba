//! How a run stands, or how it ended.

use super::Record;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The run could have gone on.
    #[default]
    Left,
    Lost,
    /// Only a level with an end is won.
    Won {
        stars: u32,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub score: u32,
    pub ticks: u32,
    /// The slowest game speed that it was played at, in percent.
    pub speed: u32,
    #[serde(default)]
    pub ending: Ending,
}

impl Outcome {
    /// What the run is ranked by.
    pub fn record(self) -> Record {
        let stars = if let Ending::Won { stars } = self.ending {
            stars
        } else {
            0
        };
        Record {
            score: self.score,
            stars,
            slowed: (self.speed < 100).then_some(self.speed),
        }
    }
}
