//! Puts a run at a stored position, for CONTINUE and for the replay of a run that was continued.
//!
//! A physics world cannot be stored, so the run may go on a little differently than it would have. Its replay stays
//! true because it takes the same three steps: a fresh copy of the level starts, the position is applied, and one tick
//! passes in which nothing moves.

use super::{RunRequest, tuning};
use crate::{
    engine::Scene,
    run::{Phase, Run},
};
use anyhow::{Context, Result};

pub enum Restore {
    /// The level's scripts are starting.
    Starting { tick: u32, position: String },
    /// The scripts that the position has added are starting.
    Applied,
}

impl Restore {
    /// Takes the next step after a tick, and returns what is left to do.
    pub fn step(
        self,
        request: &RunRequest,
        run: &mut Run,
        scene: &mut Scene,
    ) -> Result<Option<Self>> {
        let Self::Starting { tick, position } = self else {
            run.phase = Phase::Playing;
            return Ok(None);
        };
        let own_tuning = run.tuning.clone();
        let positions = request
            .game()
            .positions
            .context("the game has no positions")?;
        (positions.restore)(&position, scene, run).context("the run cannot be continued")?;
        tuning::keep_watchers_looks(request, own_tuning, run);
        run.tick = tick;
        run.phase = Phase::Paused;
        Ok(Some(Self::Applied))
    }
}
