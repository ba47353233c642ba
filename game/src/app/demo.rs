//! The demo that the launcher shows when it is left alone.

use super::Host;
use crate::{GAMES, Game, menus::Download, run::TICK};

/// Seconds that the launcher waits for a player.
const IDLE_SECONDS: f32 = 20.0;

#[derive(Default)]
pub struct Demo {
    shown: usize,
}

impl Demo {
    /// Each game in turn, once the launcher has been idle for long enough and that game's files are here.
    pub fn next_game(&mut self, idle_ticks: u32, host: &mut dyn Host) -> Option<&'static Game> {
        let game = GAMES[self.shown % GAMES.len()];
        let due = idle_ticks as f32 * TICK > IDLE_SECONDS
            && host.download(game, &game.standard_level()) == Download::Done;
        self.shown += usize::from(due);
        due.then_some(game)
    }
}
