//! The endless game: free physics, rows by the clock, and a win by 2048 or by score.

pub mod bot;
mod mode;
mod position;
pub mod tutorial;

pub use mode::Endless;
pub use position::CorridorPosition;
