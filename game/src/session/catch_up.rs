//! Continue: brings an unfinished run back unseen, and hands it to the player, paused. One that has no position is
//! played again, as fast as possible.

use crate::{
    Game,
    records::unfinished::{self, UnfinishedRun},
    replay::{Playback, Replay},
    run::{Action, Phase, Run, Standing, grouped},
    script::Services,
};
use chrono::NaiveDate;

pub struct CatchUp(pub Box<UnfinishedRun>);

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
    /// The run's replay. If the run has a position, that ends with a restore, whose index is given.
    pub fn playback(&self, game: &Game) -> (Playback, Option<usize>) {
        let mut replay: Replay = self.0.played.replay.clone();
        let is_readable = |text: &String| {
            game.positions
                .is_some_and(|positions| (positions.check)(text).is_ok())
        };
        let position = self.0.position.clone().filter(is_readable);
        let restore = position.is_some().then_some(replay.inputs.len());
        replay
            .inputs
            .extend(position.map(|text| (self.0.ticks(), Action::Restore(text))));
        (Playback::new(replay), restore)
    }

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
        // Settings that were changed in the last pause, unless a position has brought them back.
        let later = played
            .replay
            .inputs
            .iter()
            .filter(|(tick, _)| *tick >= run.tick && self.0.position.is_none());
        services.requests = later.map(|(_, action)| action.clone()).collect();
        is_same
    }
}
