//! What the shared scripts do in each tick, by the mode that the level is played in.

mod corridor;
mod cube;
mod danger_line;
mod launcher;
mod modes;
mod referee;
mod rows;

pub use danger_line::DangerLine;
pub use modes::{mode, mode_of_level};
