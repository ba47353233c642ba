//! Night Arcade: three games and the shell around them, as one Fyrox plugin.

pub mod audio;
pub mod effects;
pub mod guides;
pub mod input;
pub mod render;
pub mod replay;
pub mod run;
pub mod save;
pub mod script;
pub mod shell;
pub mod ui;

pub mod gem_catcher;
pub mod moon_flap;
pub mod zenith_cube;

pub use shell::{Arcade, Game};

/// Every game in the arcade. Shared code reaches a game only through this list.
pub static GAMES: [&Game; 3] = [&moon_flap::GAME, &gem_catcher::GAME, &zenith_cube::GAME];

/// Seconds of play in one tick.
pub const TICK: f32 = 1.0 / 60.0;
