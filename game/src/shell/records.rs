//! What a run leaves behind: best scores, the top ten, settings and its replay.

use super::{Place, Shell};
use crate::{
    input::Action,
    run::{Phase, Tuning},
    save::Entry,
};
use anyhow::Result;

impl Shell {
    /// Written at the point that sets it, so that no crash can lose a record.
    pub(super) fn keep_best(&mut self) {
        let Some(game) = self.open().map(|open| open.level.game.id) else { return };
        if self.run.custom {
            // What it set before a rule was changed still stands.
            self.run.best_before = self.services.saves.get().best(game);
        }
        if self.run.new_best() && self.run.score > self.services.saves.get().best(game) {
            self.services.saves.change(|save| save.raise_best(game, self.run.score));
        }
    }

    /// Changes a setting for this run, and for the player's later ones.
    pub(super) fn tune(&mut self, name: &str, value: Option<f32>) {
        let change = |tuning: &mut Tuning| match value {
            Some(value) => _ = tuning.insert(name.to_owned(), value),
            None => _ = tuning.remove(name),
        };
        change(&mut self.run.tuning);
        if let Some(game) = self.open().map(|open| open.level.game.id).filter(|_| self.run.by_player) {
            self.services.saves.change(|save| change(&mut save.game_mut(game).settings));
        }
    }

    pub(super) fn record(&mut self, action: &Action) {
        if let (Place::Game(open), true) = (&mut self.place, self.options.record) {
            open.recording.inputs.push((self.run.tick, action.clone()));
        }
    }

    /// Files the run as it stands. Call it again if the run goes on.
    pub fn file_run(&mut self) -> Result<()> {
        let (Place::Game(open), run) = (&self.place, &self.run) else { return Ok(()) };
        if run.by_player && run.score > 0 {
            let date = chrono::Local::now().date_naive().to_string();
            let entry =
                Entry { score: run.score, highlight: run.highlight, date, custom: run.custom, run: open.run_id };
            self.services.saves.change(|save| save.game_mut(open.level.game.id).enter(entry));
        }
        if self.options.record && run.phase != Phase::Menu {
            self.host.keep_replay(&open.recording)?;
        }
        Ok(())
    }
}
