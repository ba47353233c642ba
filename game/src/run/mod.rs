//! One run of one game: what every game has in common, and all that a rule may depend on
//! besides its scene.

mod action;
mod dice;
mod level_id;
mod outcome;
mod progress;
mod record;
mod standing;

pub use action::{Action, OwnAction};
pub use dice::{Dice, Stream};
pub use level_id::LevelId;
pub use outcome::{Ending, Outcome};
pub use progress::Progress;
pub use record::{Grouped, Record, grouped};
pub use standing::Standing;

use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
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

/// What a game's scripts own. What the session owns is in [`Standing`].
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    pub phase: Phase,
    /// Ticks played so far.
    pub tick: u32,
    pub seed: u64,
    pub score: u32,

    /// Whether a rule differs from the level's. Such a run is listed, but sets no best score.
    pub custom: bool,
    /// Set by the game. A run that has been a tutorial counts for nothing.
    pub tutorial: TutorialState,
    /// What the top ten shows beside the score, such as the best cube.
    pub highlight: u32,

    /// How far along its difficulty ramp the run starts, from 0 to 1, in a game that ramps by time.
    pub head_start: f32,
    /// What ended it, for the balance report.
    pub cause: String,
    pub tuning: Tuning,
    /// The actions of this tick.
    pub actions: Vec<Action>,
    /// Set by a script that puts the scene back to an earlier state. Nobody hears this tick's messages then, since they
    /// tell of what has been taken back.
    pub is_rewound: bool,
    /// How fast the world runs; 1 is real time.
    pub time_scale: f32,

    /// Seconds since the run ended.
    pub over_for: f32,
    /// Set by the game once its result has been seen, so that a late press cannot skip it.
    pub may_restart: bool,
    /// Set by the game when the run has ended and can be carried on, by [`Action::PlayOn`].
    pub may_play_on: bool,
    /// Only a level with an end has it. The game keeps it up to date.
    pub progress: Option<Progress>,
    /// Dice for whatever can change the outcome.
    pub rules: Dice,
    /// Dice for whatever cannot change the outcome.
    pub decoration: Dice,
    /// The level's `Node.field`s that are newer than the replay that is being played.
    newer_fields: BTreeSet<String>,
    /// A copy of the session's, which is made anew in each tick.
    standing: Standing,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            phase: Phase::Menu,
            tick: 0,
            seed,
            score: 0,

            custom: false,
            tutorial: TutorialState::None,
            highlight: 0,

            head_start: 0.0,
            cause: String::new(),
            tuning: Tuning::new(),
            actions: Vec::new(),
            is_rewound: false,
            time_scale: 1.0,

            over_for: 0.0,
            may_restart: false,
            may_play_on: false,
            progress: None,
            rules: Dice::new(seed, Stream::Rules),
            decoration: Dice::new(seed, Stream::Decoration),
            newer_fields: BTreeSet::new(),
            standing: Standing::default(),
        }
    }

    /// A run that plays a replay from before the level had these `Node.field`s.
    pub(crate) fn predating(newer_fields: BTreeSet<String>, seed: u64) -> Self {
        Self {
            newer_fields,
            ..Self::new(seed)
        }
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub(crate) fn copy_standing(&mut self, standing: Standing) {
        self.standing = standing;
    }

    /// Whether a person is playing, and not the autopilot or a replay.
    pub fn by_player(&self) -> bool {
        self.standing.by_player
    }

    /// Whether its level can be won, and is not endless.
    pub fn has_end(&self) -> bool {
        self.progress.is_some()
    }

    /// Seconds that the world advances in this tick.
    pub fn dt(&self) -> f32 {
        TICK * self.time_scale
    }

    pub fn did(&self, action: &Action) -> bool {
        self.actions.contains(action)
    }

    /// The value with which a game's own action came in this tick, if it did.
    pub fn value_of(&self, action: OwnAction) -> Option<f32> {
        self.actions.iter().find_map(|done| match done {
            Action::Do(name, value) if name == action.name() => Some(*value),
            _ => None,
        })
    }

    /// Whether this is a replay from before rules had a field of this name. It then goes by the rule as it was.
    pub fn predates(&self, field: &str) -> bool {
        self.newer_fields
            .iter()
            .any(|name| name.rsplit('.').next() == Some(field))
    }

    /// How the run stands now.
    pub fn outcome(&self) -> Outcome {
        let is_endless_victory = self.may_play_on && !self.has_end();
        let ending = match self.stars() {
            0 if self.phase != Phase::Over || is_endless_victory || self.standing.was_left => {
                Ending::Left
            }
            0 => Ending::Lost,
            stars => Ending::Won { stars },
        };
        Outcome {
            score: self.score,
            ticks: self.tick,
            speed: self.standing.slowed.unwrap_or(100),
            ending,
        }
    }

    /// Whether it is played by the level's own rules, so that a player's score can be a best.
    pub fn sets_records(&self) -> bool {
        !self.custom && self.is_kept()
    }

    /// Whether a player's run is listed in the top ten, and kept for CONTINUE.
    pub fn is_kept(&self) -> bool {
        self.tutorial == TutorialState::None && !self.standing.was_debugged && !self.standing.is_try
    }

    /// Whether a player has beaten the record. In a level with an end, only a win can.
    pub fn new_best(&self) -> bool {
        let counts =
            self.by_player() && self.sets_records() && (!self.has_end() || self.stars() > 0);
        counts && self.outcome().record().beats(self.standing.best_before)
    }

    pub fn best(&self) -> u32 {
        if self.new_best() {
            self.score
        } else {
            self.standing.best_before.score
        }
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
            progress.done = done;
            progress.of = of;
            progress.tally.clear();
            _ = write!(progress.tally, "{tally}");
        }
    }

    /// Keeps a level's hint up for longer than usual.
    pub fn keep_hint(&mut self, is_needed: bool) {
        self.progress
            .iter_mut()
            .for_each(|progress| progress.keeps_hint = is_needed);
    }

    /// Wins a level that has an end. `marks` are those of the second and third star: whether each is met, and what it asks.
    pub fn win(&mut self, marks: [(bool, String); 2]) {
        let progress = self.progress.get_or_insert_default();
        progress.stars = 1 + marks.iter().take_while(|(met, _)| *met).count() as u32;
        progress.advice = marks
            .into_iter()
            .find(|(met, _)| !met)
            .map(|(_, asks)| asks)
            .unwrap_or_default();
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
