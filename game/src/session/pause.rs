//! Pause: holds a run's scripts and physics.
//!
//! Engine workaround: the engine pauses nothing by itself, so the scene and its physics are switched off here.

use crate::{
    engine::*,
    run::{Phase, Run},
    script::Services,
};

/// What the scene's scripts saw when they last ran. In pause they run again only when they have something new to show.
pub struct Pause {
    phase_seen: Phase,
    screen_seen: Vector2<f32>,
}

impl Pause {
    pub fn new(screen: Vector2<f32>) -> Self {
        Self { phase_seen: Phase::Menu, screen_seen: screen }
    }

    /// Pauses a run that is in play, and says whether it was.
    pub fn pause(&mut self, run: &mut Run) -> bool {
        let playing = run.phase == Phase::Playing;
        if playing {
            run.phase = Phase::Paused;
        }
        playing
    }

    pub fn resume(&mut self, run: &mut Run) {
        if run.phase == Phase::Paused {
            run.phase = Phase::Playing;
        }
    }

    /// Whether the latest tick that scripts were given was one of play.
    pub fn was_playing(&self) -> bool {
        self.phase_seen == Phase::Playing
    }

    /// Switches the scene's scripts and physics on or off for the coming tick.
    pub fn apply(&mut self, run: &Run, services: &Services, scene: &mut Scene) {
        let has_news = (self.phase_seen, self.screen_seen) != (run.phase, services.screen)
            || !services.gestures.is_empty()
            || !run.actions.is_empty()
            || run.reloaded;
        (self.phase_seen, self.screen_seen) = (run.phase, services.screen);
        scene.enabled.set_value_silent(run.phase != Phase::Paused || has_news);
        scene.graph.physics.enabled.set_value_silent(self.was_playing());
        scene.graph.physics2d.enabled.set_value_silent(self.was_playing());
    }
}
