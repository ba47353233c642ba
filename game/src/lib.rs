//! Night Arcade: three games and the shell around them, as one Fyrox plugin.
//!
//! Each group of modules imports only from the groups above it. `docs/architecture.md` has the whole order.

// What games are made of.
pub mod audio;
pub mod effects;
mod engine;
mod game;
pub mod guides;
pub mod input;
pub mod levels;
pub mod position;
mod problem;
pub mod render;
pub mod replay;
mod ron_file;
pub mod run;
pub mod save;
pub mod script;
pub mod ui;

// The games.
pub mod gem_catcher;
pub mod moon_flap;
pub mod zenith_cube;

// The frame around them.
pub mod app;
pub mod blueprint;
pub mod catalog;
pub mod code;
pub mod maker;
pub mod menus;
pub mod platform;
pub mod records;
pub mod session;
pub mod validate;

pub use game::{Game, has_extension, is_leftover};
pub use platform::Arcade;
pub use problem::Problem;

pub use run::TICK;

/// Every game in the arcade, in the launcher's order. No other shared code names a game's module.
pub static GAMES: [&Game; 3] = [&moon_flap::GAME, &gem_catcher::GAME, &zenith_cube::GAME];
