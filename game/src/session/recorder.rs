//! Writes a run down as it is played.

use super::{Level, level_name};
use crate::{
    replay::{MAX_TICKS, Outcome, Replay, VERSION},
    run::Run,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Recorder(Replay);

impl Recorder {
    pub fn new(level: &Level, run: &Run) -> Self {
        let mut made_with = level.fingerprint.clone();
        made_with.retain(|name, _| !run.newer_fields.contains(name));
        Self(Replay {
            version: VERSION,
            game: level.files.game.id.to_owned(),
            seed: run.seed,
            level: level_name(&level.files.path),
            outcome: None,
            tuning: run.tuning.clone(),
            inputs: Vec::new(),
            made_with,
        })
    }

    /// Notes the actions of the coming tick.
    pub fn record(&mut self, run: &Run) {
        if run.tick <= MAX_TICKS {
            self.0.inputs.extend(run.actions.iter().map(|action| (run.tick, action.clone())));
        }
    }

    /// Notes how the run stands now.
    pub fn note_outcome(&mut self, run: &Run) {
        self.0.outcome = Some(Outcome { score: run.score, ticks: run.tick, speed: run.slowed.unwrap_or(100) });
    }

    pub fn replay(&self) -> &Replay {
        &self.0
    }
}
