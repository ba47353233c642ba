//! What the shell's pages are told about the game that is up.

use super::Continuable;
use crate::{
    catalog::{Journey, LevelIndex, Milestone},
    run::{Ending, Run},
    save::Save,
    session::Session,
};

#[derive(Clone, Copy)]
pub struct OpenRun<'a> {
    pub session: &'a Session,
    pub run: &'a Run,
    pub levels: &'a LevelIndex,
    /// What its menu or its start offers to continue.
    pub continuable: Option<&'a Continuable>,
    /// The platform can share, and the result is one to share.
    pub may_share: bool,
    /// Its menu or its start has a best run to offer.
    pub may_watch: bool,
}

impl OpenRun<'_> {
    pub fn total_stars(&self, save: &Save) -> u32 {
        self.levels
            .stars(self.session.request().game(), save)
            .earned
    }

    pub fn journey<'a>(&'a self, save: &'a Save) -> Journey<'a> {
        Journey {
            levels: self.levels,
            save,
        }
    }

    /// The ending that the player has just reached.
    pub fn milestone(&self, save: &Save) -> Option<Milestone> {
        let counts = self.run.stars() > 0 && self.run.by_player() && self.run.sets_records();
        let stars_before = self.run.standing().best_before.stars;
        counts.then(|| {
            self.journey(save)
                .milestone(&self.session.request().level, stars_before)
        })?
    }

    /// Whether the level is lost, and the player may take back the move that lost it.
    pub fn may_undo(&self) -> bool {
        let run = self.run;
        let is_lost = run.has_end() && run.outcome().ending == Ending::Lost;
        is_lost
            && run.may_play_on
            && run.by_player()
            && self.session.request().game().undo.is_some()
    }
}
