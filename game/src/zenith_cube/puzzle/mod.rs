//! A puzzle: a layout, a fixed queue of shots, and a cube to make or glass to break.

mod bot;
mod close_up;
mod forecast;
mod goal;
mod lanes;
mod level_tools;
mod mode;
mod placing;
mod preview;
mod shot_ranking;
mod solver;
mod undo;
mod workspace;

pub use bot::PuzzleBot;
pub use close_up::CloseUp;
pub use forecast::Forecast;
pub use goal::{GIVE_UP, OUT_OF_SHOTS};
pub use level_tools::Puzzles;
pub use mode::Puzzle;
pub use preview::Preview;
pub use undo::{UNDO, Undo};
