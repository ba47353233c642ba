//! Looks things up among the games and their levels.

mod games;
mod journey;
mod level_index;
mod listed_level;

pub use games::{game_named, game_owning, guides, pose};
pub use journey::{Journey, Milestone};
pub use level_index::{LevelIndex, StarCount, loose_name};
pub use listed_level::{LevelSource, ListedLevel};
