//! The one place that tells a puzzle from the endless game.

use crate::{
    levels::LevelInfo,
    run::Run,
    script::prelude::*,
    zenith_cube::{cubes::Mode, endless::Endless, puzzle::Puzzle},
};

pub fn mode(run: &Run) -> &'static dyn Mode {
    if run.has_end() { &Puzzle } else { &Endless }
}

/// The same for code that sees only the scene. It searches the scene, so it is not for every cube to ask.
pub fn mode_of_level(graph: &Graph) -> &'static dyn Mode {
    if graph.first::<LevelInfo>().is_some() {
        &Puzzle
    } else {
        &Endless
    }
}
