//! Continue: plays an unfinished run again, unseen and as fast as possible, and hands it back to the player, paused.

use super::{Level, RunRequest, driver::ActionSource};
use crate::{
    records::{RunRecords, UnfinishedRun},
    replay::{Playback, first_change},
    run::{Phase, Record, Run, grouped},
    script::Services,
};

pub struct CatchUp(Box<UnfinishedRun>);

impl CatchUp {
    /// Takes the unfinished run out of a request. If its level has changed, the request becomes one for the menu.
    pub fn take_from(request: &mut RunRequest, level: &Level, services: &mut Services) -> Option<Self> {
        let unfinished = request.continues.take()?;
        if first_change(&unfinished.replay.made_with, &level.fingerprint).is_none() {
            return Some(Self(unfinished));
        }
        unfinished.retire(&mut services.saves);
        let score = grouped(unfinished.replay.score());
        services.notify(format!("The level has changed, so that run cannot go on. Its score of {score} is kept."));
        request.skips_menu = false;
        None
    }

    /// Makes a fresh run the start of the unfinished one. Until it is handed over it is no player's, and saves nothing.
    pub fn begin(&self, run: &mut Run) -> (ActionSource, RunRecords) {
        (run.by_player, run.tuning) = (false, self.0.replay.tuning.clone());
        (ActionSource::Replay(Playback::new(self.0.replay.clone())), self.0.records.clone())
    }

    /// From 0 to 1, in a few steps, because the engine draws the whole loading screen anew for each change.
    pub fn progress(&self, run: &Run) -> f32 {
        (run.tick as f32 / self.0.ticks().max(1) as f32 * 50.0).floor() / 50.0
    }

    pub fn is_done(&self, run: &Run) -> bool {
        run.tick >= self.0.ticks()
    }

    /// Says whether the run went as it had before.
    pub fn hand_over(self, run: &mut Run, services: &mut Services) -> bool {
        let Record { score, slowed } = self.0.replay.record();
        let same = self.is_done(run) && run.score == score;
        if !same {
            // Changed code is not part of a level's fingerprint.
            self.0.retire(&mut services.saves);
            let score = grouped(score);
            services
                .notify(format!("The game has changed, so that run went differently. Its score of {score} is kept."));
        }
        // The record may have risen meanwhile, in another copy of the arcade.
        let standing = self.0.records.best(&services.saves).score;
        run.best_before = if standing > run.score { standing } else { self.0.best_before };
        (run.by_player, run.slowed) = (true, slowed);
        if run.phase == Phase::Playing {
            run.phase = Phase::Paused;
        }
        // Settings that were changed in the last pause.
        let later = self.0.replay.inputs.iter().filter(|(tick, _)| *tick >= run.tick);
        services.requests = later.map(|(_, action)| action.clone()).collect();
        same
    }
}
