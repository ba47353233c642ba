//! Pause, and the countdown after it: both hold a run's scripts and physics.
//!
//! Engine workaround: the engine pauses nothing by itself, so the scene and its physics are switched off here.

use crate::{
    engine::*,
    input::{Input, Pointer, Touch},
    run::{Phase, Run},
    script::Services,
};

/// Three beats of half a second.
const COUNTDOWN_TICKS: u32 = 90;

pub struct Pause {
    /// Ticks until play goes on. Meanwhile the run's phase is `Playing`, and nothing moves.
    pub countdown: u32,
    /// What the scene's scripts saw when they last ran. In pause they run again only when there is something new to show.
    phase_seen: Phase,
    screen_seen: Vector2<f32>,
    /// They need one more tick: they have run only unseen, or only once in a window of this size.
    is_stale: bool,
    was_playing: bool,
    /// Fingers and buttons that went down in the countdown and are still down, with where they are.
    pressed: Vec<(Pointer, Vector2<f32>)>,
}

impl Pause {
    pub fn new(screen: Vector2<f32>) -> Self {
        Self {
            countdown: 0,
            phase_seen: Phase::Menu,
            screen_seen: screen,
            is_stale: false,
            was_playing: false,
            pressed: Vec::new(),
        }
    }

    pub fn pause(&mut self, run: &mut Run) {
        run.phase = Phase::Paused;
        self.countdown = 0;
        self.pressed.clear();
    }

    pub fn resume(&mut self, run: &mut Run) {
        run.phase = Phase::Playing;
        self.countdown = COUNTDOWN_TICKS;
    }

    /// The phase that the world is in. It stays paused through a countdown.
    pub fn world_phase(&self, run: &Run) -> Phase {
        if self.countdown > 0 {
            Phase::Paused
        } else {
            run.phase
        }
    }

    /// Follows the pointers through the countdown, in which a player puts a finger back on the game.
    pub fn note(&mut self, input: Input) {
        let Input::Pointer(pointer, touch, at) = input else {
            return;
        };
        let was_down = self
            .pressed
            .extract_if(.., |(pressed, _)| *pressed == pointer)
            .count()
            > 0;
        if touch == Touch::Down || touch == Touch::Move && was_down {
            self.pressed.push((pointer, at));
        }
    }

    /// Whether an input is from a pointer that went down in the countdown.
    pub fn has_pressed(&self, input: Input) -> bool {
        matches!(input, Input::Pointer(pointer, ..) if self.pressed.iter().any(|(pressed, _)| *pressed == pointer))
    }

    /// The presses that are still held as the countdown ends.
    pub fn take_presses(&mut self) -> impl Iterator<Item = Input> {
        self.pressed
            .drain(..)
            .map(|(pointer, at)| Input::Pointer(pointer, Touch::Down, at))
    }

    /// Whether the latest tick that scripts were given was one of play.
    pub fn was_playing(&self) -> bool {
        self.was_playing
    }

    /// Switches the scene's scripts and physics on or off for the coming tick.
    pub fn apply(&mut self, run: &Run, services: &mut Services, scene: &mut Scene) {
        let has_news = (self.phase_seen, self.screen_seen) != (run.phase, services.screen)
            || !services.gestures.is_empty()
            || !run.actions.is_empty()
            || services.scripts.reloaded
            || self.is_stale;
        self.is_stale = services.scripts.catching_up || self.screen_seen != services.screen;
        self.phase_seen = run.phase;
        self.screen_seen = services.screen;
        self.was_playing = self.world_phase(run) == Phase::Playing;
        services.scripts.held = self.world_phase(run) == Phase::Paused;
        scene
            .enabled
            .set_value_silent(!services.scripts.held || has_news);
        scene
            .graph
            .physics
            .enabled
            .set_value_silent(self.was_playing);
        scene
            .graph
            .physics2d
            .enabled
            .set_value_silent(self.was_playing);
    }
}
