//! Continue: plays an unfinished run again, unseen and as fast as possible, and hands it back to the player, paused.

use super::{Level, RunRequest};
use crate::{
    records::unfinished::{self, UnfinishedRun},
    replay::first_change,
    run::{Phase, Run, Standing, grouped},
    script::Services,
};
use chrono::NaiveDate;

pub struct CatchUp(pub Box<UnfinishedRun>);

/// Makes a request one for the menu, if its unfinished run was played before the level was changed.
pub fn give_up_if_changed(
    request: &mut RunRequest,
    level: &Level,
    today: NaiveDate,
    services: &mut Services,
) {
    let has_changed = |run: &mut Box<UnfinishedRun>| {
        first_change(&run.played.replay.made_with, &level.fingerprint).is_some()
    };
    if let Some(run) = request.continues.take_if(has_changed) {
        retire(
            &run,
            "The level has changed, so that run cannot go on.",
            today,
            services,
        );
        request.skips_menu = false;
    }
}

/// Ends a run that cannot be continued, and keeps what it had earned.
fn retire(run: &UnfinishedRun, why: &str, today: NaiveDate, services: &mut Services) {
    let records = &run.played.records;
    run.played.clone().enter(today, &mut services.saves);
    unfinished::clear(run.summary().slot(), records.run_id, &mut services.saves);
    services.notify(match records.has_end {
        true => why.to_owned(),
        false => format!(
            "{why} Its score of {} is kept.",
            grouped(run.played.replay.score())
        ),
    });
}

impl CatchUp {
    /// From 0 to 1, in a few steps, because the engine draws the whole loading screen anew for each change.
    pub fn progress(&self, run: &Run) -> f32 {
        (run.tick as f32 / self.0.ticks().max(1) as f32 * 50.0).floor() / 50.0
    }

    pub fn is_done(&self, run: &Run) -> bool {
        run.tick >= self.0.ticks()
    }

    /// Says whether the run went as it had before.
    pub fn hand_over(
        self,
        run: &mut Run,
        standing: &mut Standing,
        today: NaiveDate,
        services: &mut Services,
    ) -> bool {
        let played = &self.0.played;
        let before = played.replay.record();
        let is_same = self.is_done(run) && run.score == before.score;
        if !is_same {
            // Changed code is not part of a level's fingerprint.
            retire(
                &self.0,
                "The game has changed, so that run went differently.",
                today,
                services,
            );
        }
        // The record may have risen meanwhile, in another copy of the arcade.
        let stored = played.records.best(&services.saves);
        standing.best_before = if stored.beats(run.outcome().record()) {
            stored
        } else {
            self.0.best_before
        };
        standing.by_player = true;
        standing.slowed = before.slowed;
        if run.phase == Phase::Playing {
            run.phase = Phase::Paused;
        }
        // Settings that were changed in the last pause.
        let later = played
            .replay
            .inputs
            .iter()
            .filter(|(tick, _)| *tick >= run.tick);
        services.requests = later.map(|(_, action)| action.clone()).collect();
        is_same
    }
}
