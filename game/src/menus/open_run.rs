//! What the shell's pages are told about the game that is up.

use super::Continuable;
use crate::{
    catalog::LevelIndex,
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
}

impl OpenRun<'_> {
    pub fn total_stars(&self, save: &Save) -> u32 {
        self.levels.total_stars(self.session.request().game(), save)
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
