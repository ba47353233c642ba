//! A puzzle: a layout, a fixed queue of shots, and a cube to make or glass to break.

mod bot;
mod goal;
mod lanes;
mod level_tools;
mod mode;
mod shot_ranking;
mod solver;
mod undo;

pub use bot::PuzzleBot;
pub use goal::OUT_OF_SHOTS;
pub use level_tools::Puzzles;
pub use mode::Puzzle;
pub use undo::{UNDO, Undo};
