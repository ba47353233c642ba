//! What a run leaves behind: best scores, the top ten, settings and its replay.

use super::{Place, Shell};
use crate::{
    input::Action,
    replay::{MAX_TICKS, Outcome, Replay, first_change},
    run::{Phase, Tuning},
    save::{Board, Entry, Record},
};
use anyhow::Result;

impl Shell {
    /// Written at the point that sets it, so that no crash can lose a record.
    pub(super) fn keep_best(&mut self) {
        let Some(game) = self.open().map(|open| open.level.game.id) else { return };
        let (board, record) = (self.board(), Record { score: self.run.score, slowed: self.run.slowed });
        let standing = self.services.saves.get().record(game, &board).score;
        if self.run.custom {
            // What it set before a rule was changed still stands.
            self.run.best_before = standing;
        }
        if self.run.new_best() && record.score > standing {
            self.services.saves.change(|save| save.raise_record(game, &board, record));
        }
    }

    /// Changes a setting for this run, and for the player's later ones.
    pub(super) fn tune(&mut self, name: &str, value: Option<f32>) {
        let change = |tuning: &mut Tuning| match value {
            Some(value) => tuning.insert(name.to_owned(), value) != Some(value),
            None => tuning.remove(name).is_some(),
        };
        let changed = change(&mut self.run.tuning);
        if let Some(game) = self.open().map(|open| open.level.game.id).filter(|_| changed && self.run.by_player) {
            self.services.saves.change(|save| _ = change(&mut save.game_mut(game).settings));
        }
    }

    pub(super) fn record(&mut self, action: &Action) {
        let wanted = (self.options.record || self.run.by_player) && self.run.tick <= MAX_TICKS;
        if let (Place::Game(open), true) = (&mut self.place, wanted) {
            open.recording.inputs.push((self.run.tick, action.clone()));
        }
    }

    /// Files the run as it stands. Call it again if the run goes on.
    pub fn file_run(&mut self) -> Result<()> {
        let (board, slots) = (self.board(), self.replay_slots());
        let (Place::Game(open), run, saves) = (&mut self.place, &self.run, &mut self.services.saves) else {
            return Ok(());
        };
        open.recording.outcome = Some(Outcome { score: run.score, ticks: run.tick, speed: run.slowed.unwrap_or(100) });
        let counts = run.by_player && run.score > 0;
        if counts && board == Board::Standard {
            let (date, slowed) = (chrono::Local::now().date_naive().to_string(), run.slowed);
            let entry = Entry {
                score: run.score,
                highlight: run.highlight,
                date,
                custom: run.custom,
                run: open.run_id,
                slowed,
            };
            saves.change(|save| save.game_mut(open.level.game.id).enter(entry));
        }
        for (slot, for_one_seed) in slots.into_iter().filter(|_| counts && !run.custom) {
            // A record may be older than the replays, or its replay may have been lost.
            if !for_one_seed && run.score < saves.get().record(open.level.game.id, &board).score {
                continue;
            }
            saves.offer_replay(&slot, &open.recording, |kept| {
                // Daily seeds grow with the date.
                let later_day = matches!(board, Board::Daily(_)) && kept.seed > run.seed;
                later_day || (!for_one_seed || same_course(kept, &open.recording)) && kept.score() >= run.score
            });
        }
        if self.options.record && run.phase != Phase::Menu {
            self.host.keep_replay(&open.recording)?;
        }
        Ok(())
    }

    /// The best run on the open level, or in the day's challenge.
    pub(super) fn best_replay(&self) -> Option<Replay> {
        let (slot, for_one_seed) = self.replay_slots().into_iter().next()?;
        self.services.saves.replay(&slot).filter(|kept| !for_one_seed || Some(kept.seed) == self.course.seed)
    }

    /// The best run that was played on the very course of this one.
    pub(super) fn rival(&self) -> Option<Replay> {
        let open = self.open().filter(|open| open.level.game.has_ghost && self.run.by_player)?;
        self.course.seed?;
        let kept = self.replay_slots().into_iter().filter_map(|(slot, _)| self.services.saves.replay(&slot));
        kept.filter(|kept| same_course(kept, &open.recording)).max_by_key(Replay::score)
    }

    /// Where this run's replay may be kept, and whether that place is only for its seed.
    fn replay_slots(&self) -> Vec<(String, bool)> {
        let Some(game) = self.open().map(|open| open.level.game.id) else { return Vec::new() };
        let best = match self.board() {
            Board::Daily(_) => return vec![(format!("daily-{game}.ron"), true)],
            Board::Standard => format!("best-{game}.ron"),
            Board::Level(name) => format!("best-{game}-{name}.ron"),
        };
        [(best, false)].into_iter().chain(self.course.seed.map(|_| (format!("seeded-{game}.ron"), true))).collect()
    }
}

fn same_course(kept: &Replay, now: &Replay) -> bool {
    (kept.seed, &kept.level) == (now.seed, &now.level) && first_change(&kept.made_with, &now.made_with).is_none()
}
