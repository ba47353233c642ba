//! One run of one game: what every game has in common, and all that a rule may depend on
//! besides its scene.

mod action;
mod dice;
mod progress;
mod record;

pub use action::{Action, OwnAction};
pub use dice::{Dice, Stream};
pub use progress::Progress;
pub use record::{Grouped, Record, grouped};

use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fmt::{Display, Write},
};

/// Seconds of play in one tick.
pub const TICK: f32 = 1.0 / 60.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Menu,
    Playing,
    Paused,
    /// Game over, or a win: the run can no longer be steered.
    Over,
}

/// Whether a run is a tutorial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TutorialState {
    None,
    Running,
    /// It is finished or skipped, and a player now gets a fresh run.
    Ended,
}

/// Settings that a player has changed from the level's own, by name.
pub type Tuning = BTreeMap<String, f32>;

#[derive(Debug, Serialize, Deserialize)]
pub struct Run {
    pub phase: Phase,
    /// Ticks played so far.
    pub tick: u32,
    pub seed: u64,
    pub score: u32,
    /// The record that stood when the run began.
    pub best_before: u32,
    /// The stars that the player had in this game when the run began.
    pub(crate) stars_before: u32,
    /// Whether a person is playing, and not the autopilot or a replay.
    pub by_player: bool,
    /// Whether a rule differs from the level's. Such a run is listed, but sets no best score.
    pub custom: bool,
    /// Set by the game. A run that has been a tutorial counts for nothing.
    pub tutorial: TutorialState,
    /// What the top ten shows beside the score, such as the best cube.
    pub highlight: u32,
    /// The slowest game speed that it has been played at, in percent, if that was under 100.
    pub slowed: Option<u32>,
    /// How far along its difficulty ramp the run starts, from 0 to 1, in a game that ramps by time.
    pub head_start: f32,
    /// What ended it, for the balance report.
    pub cause: String,
    pub tuning: Tuning,
    /// The actions of this tick.
    pub actions: Vec<Action>,
    /// How fast the world runs; 1 is real time.
    pub time_scale: f32,
    /// Ticks until play goes on after a pause. Meanwhile the phase is `Playing`, and nothing moves.
    pub countdown: u32,
    /// Seconds since the run ended.
    pub over_for: f32,
    /// Set by the game once its result has been seen, so that a late press cannot skip it.
    pub may_restart: bool,
    /// Set by the game when the run has ended in a win that can be played on from.
    pub may_play_on: bool,
    /// Only a level with an end has it. The game keeps it up to date.
    pub progress: Option<Progress>,
    /// Dice for whatever can change the outcome.
    pub rules: Dice,
    /// Dice for whatever cannot change the outcome.
    pub decoration: Dice,
    /// The run follows straight on from another, so its menu is not shown.
    pub(crate) skips_menu: bool,
    /// Its menu offers to continue an unfinished run in its place.
    pub(crate) may_continue: bool,
    /// The level's `Node.field`s that are newer than the replay that is being played.
    pub(crate) newer_fields: Vec<String>,
    /// Every script in the scene has started.
    pub(crate) ready: bool,
    /// Scripts ran in this tick. They do not while the engine waits for resources.
    pub(crate) stepped: bool,
    /// The scripts have just been reloaded, and the engine starts them a second time.
    pub(crate) reloaded: bool,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            phase: Phase::Menu,
            tick: 0,
            seed,
            score: 0,
            best_before: 0,
            stars_before: 0,
            by_player: false,
            custom: false,
            tutorial: TutorialState::None,
            highlight: 0,
            slowed: None,
            head_start: 0.0,
            cause: String::new(),
            tuning: Tuning::new(),
            actions: Vec::new(),
            time_scale: 1.0,
            countdown: 0,
            over_for: 0.0,
            may_restart: false,
            may_play_on: false,
            progress: None,
            rules: Dice::new(seed, Stream::Rules),
            decoration: Dice::new(seed, Stream::Decoration),
            skips_menu: false,
            may_continue: false,
            newer_fields: Vec::new(),
            ready: false,
            stepped: false,
            reloaded: false,
        }
    }

    /// Seconds that the world advances in this tick.
    pub fn dt(&self) -> f32 {
        TICK * self.time_scale
    }

    /// The phase that the world is in. It stays paused through a countdown.
    pub fn world_phase(&self) -> Phase {
        if self.countdown > 0 { Phase::Paused } else { self.phase }
    }

    pub fn did(&self, action: &Action) -> bool {
        self.actions.contains(action)
    }

    /// The value with which a game's own action came in this tick, if it did.
    pub fn value_of(&self, action: OwnAction) -> Option<f32> {
        self.actions
            .iter()
            .filter_map(Action::as_own)
            .find_map(|(name, value)| (name == action.name()).then_some(value))
    }

    /// Whether this is a replay from before rules had a field of this name. It then goes by the rule as it was.
    pub fn predates(&self, field: &str) -> bool {
        self.newer_fields.iter().any(|name| name.rsplit('.').next() == Some(field))
    }

    /// The score so far, with the speed that it was played at.
    pub fn record(&self) -> Record {
        Record { score: self.score, slowed: self.slowed }
    }

    /// Whether it is played by the level's own rules, so that a player's score can be a best.
    pub fn sets_records(&self) -> bool {
        !self.custom && self.tutorial == TutorialState::None
    }

    pub fn new_best(&self) -> bool {
        self.by_player && self.sets_records() && self.score > self.best_before
    }

    pub fn best(&self) -> u32 {
        if self.new_best() { self.score } else { self.best_before }
    }

    /// Lets a designer try late play. Such a run sets no record.
    pub fn start_at(&mut self, score: u32) {
        self.score = score;
        self.custom |= score > 0;
    }

    /// Stars earned in a level with an end, which are none until it is won.
    pub fn stars(&self) -> u32 {
        self.progress.as_ref().map_or(0, |progress| progress.stars)
    }

    /// Says how far the run has come. It does nothing in an endless level.
    pub fn report(&mut self, done: u32, of: u32, tally: impl Display) {
        if let Some(progress) = &mut self.progress {
            (progress.done, progress.of) = (done, of);
            progress.tally.clear();
            _ = write!(progress.tally, "{tally}");
        }
    }

    /// Keeps a level's hint up for longer than usual.
    pub fn keep_hint(&mut self, is_needed: bool) {
        self.progress.iter_mut().for_each(|progress| progress.keeps_hint = is_needed);
    }

    /// Wins a level that has an end. `marks` are those of the second and third star: whether each is met, and what it asks.
    pub fn win(&mut self, marks: [(bool, String); 2]) {
        let progress = self.progress.get_or_insert_default();
        progress.stars = 1 + marks.iter().take_while(|(met, _)| *met).count() as u32;
        progress.advice = marks.into_iter().find(|(met, _)| !met).map(|(_, asks)| asks).unwrap_or_default();
        self.end_by("won");
    }

    /// Game over, with a cause for the balance report.
    pub fn end_by(&mut self, cause: &str) {
        self.cause = cause.to_owned();
        self.end();
    }

    /// Game over.
    pub fn end(&mut self) {
        self.phase = Phase::Over;
        self.over_for = 0.0;
        self.may_restart = false;
        self.may_play_on = false;
    }
}

/// Whether a timer that is summed tick by tick has reached `seconds`, in spite of rounding.
pub fn reached(timer: f32, seconds: f32) -> bool {
    timer >= seconds - TICK / 20.0
}
