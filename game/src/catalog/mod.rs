//! Looks things up among the games and their levels.

mod games;
mod level_index;
mod listed_level;

pub use games::{game_named, game_owning, guides, pose};
pub use level_index::LevelIndex;
pub use listed_level::{LevelSource, ListedLevel};
