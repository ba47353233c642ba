//! Runs that the player only watches: the launcher's demo, and the replay of a best run.

use super::{Course, Driver, Place, Shell, Stage};
use crate::{
    GAMES, TICK,
    replay::{Playback, Replay},
    run::Phase,
};
use anyhow::Result;

/// Seconds that the launcher waits for a player.
const PATIENCE: f32 = 20.0;
/// The longest demo, in seconds, and how long its result stays up.
const DEMO: (f32, f32) = (25.0, 0.4);

#[derive(Clone, Copy, PartialEq)]
pub enum Interlude {
    Demo,
    Replay,
}

impl Interlude {
    pub fn caption(self) -> &'static str {
        match self {
            Self::Demo => "Demo  ·  Tap or press any key",
            Self::Replay => "Replay of your best run",
        }
    }
}

impl Shell {
    /// Starts a demo of each game in turn while the launcher is left alone, and ends it in time.
    pub(super) fn attract(&mut self, stage: &mut Stage) -> Result<()> {
        let wanted = self.services.presenting && !self.services.reduced_motion && self.panel.is_none();
        let unattended = matches!((&self.place, &self.options.driver), (Place::Launcher, Driver::Player));
        if wanted && unattended && self.focused && self.idle_ticks as f32 * TICK > PATIENCE {
            let game = GAMES[self.demos % GAMES.len()];
            self.demos += 1;
            (self.interlude, self.options.driver) = (Some(Interlude::Demo), Driver::Autopilot);
            return self.go_to(game, None, self.usual_course(), true, stage);
        }
        let done = self.run.tick as f32 * TICK > DEMO.0 || self.run.phase == Phase::Over && self.run.over_for > DEMO.1;
        if done && self.interlude == Some(Interlude::Demo) { self.leave(stage) } else { Ok(()) }
    }

    pub(super) fn watch(&mut self, replay: Replay, stage: &mut Stage) -> Result<()> {
        let Some((game, level)) = self.open().map(|open| (open.level.game, open.level.path.clone())) else {
            return Ok(());
        };
        (self.interlude, self.options.driver) = (Some(Interlude::Replay), Driver::Replay(Playback::new(replay)));
        self.go_to(game, Some(level), Course { to_beat: None, ..self.course.clone() }, true, stage)
    }

    /// The next run is the player's again.
    pub(super) fn end_interlude(&mut self) {
        if self.interlude.take().is_some() {
            self.options.driver = Driver::Player;
        }
    }
}
