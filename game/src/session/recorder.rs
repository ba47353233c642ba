//! Writes a run down as it is played.

use super::RunRequest;
use crate::{
    replay::{Fingerprint, MAX_TICKS, Replay, VERSION},
    run::{Action, Run},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Recorder(Replay);

impl Recorder {
    pub fn new(
        request: &RunRequest,
        made_with: Fingerprint,
        start_node: Option<u32>,
        run: &Run,
    ) -> Self {
        let level = request.level.public_name();
        Self(Replay {
            version: VERSION,
            game: request.game().id.to_owned(),
            seed: run.seed,
            level: level.map(str::to_owned),
            level_id: level.and(Some(request.level.id)),
            start_node,
            outcome: None,
            tuning: run.tuning.clone(),
            inputs: Vec::new(),
            made_with,
        })
    }

    /// Notes the actions of the coming tick.
    pub fn record(&mut self, run: &Run) {
        if run.tick <= MAX_TICKS {
            self.0
                .inputs
                .extend(run.actions.iter().map(|action| (run.tick, action.clone())));
        }
    }

    /// Notes inputs that are skipped, and not played again.
    pub fn add(&mut self, inputs: &[(u32, Action)]) {
        self.0.inputs.extend_from_slice(inputs);
    }

    /// Notes how the run stands now.
    pub fn note_outcome(&mut self, run: &Run) {
        self.0.outcome = Some(run.outcome());
    }

    pub fn replay(&self) -> &Replay {
        &self.0
    }
}
