//! The demo that the launcher shows when it is left alone.

use crate::{GAMES, Game, run::TICK};

/// Seconds that the launcher waits for a player.
const IDLE_SECONDS: f32 = 20.0;

#[derive(Default)]
pub struct Demo {
    shown: usize,
}

impl Demo {
    /// Each game in turn, once the launcher has been idle for long enough.
    pub fn next_game(&mut self, idle_ticks: u32) -> Option<&'static Game> {
        (idle_ticks as f32 * TICK > IDLE_SECONDS).then(|| {
            self.shown += 1;
            GAMES[(self.shown - 1) % GAMES.len()]
        })
    }
}
