//! Keeps what a run earns, and the run itself until it is over.

use super::{RunRequest, recorder::Recorder};
use crate::{
    records::{
        PlayedRun, RunRecords,
        unfinished::{self, UnfinishedRun},
    },
    run::{Outcome, Phase, Record, Run},
    save::Saves,
};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Scorekeeper {
    pub recorder: Recorder,
    pub records: RunRecords,
    /// Tells the unfinished run that its `Session` writes from any other's.
    writer: u32,
    /// The [`Self::mark`] of the run when it was last kept.
    kept: Option<(Option<Outcome>, usize)>,
}

impl Scorekeeper {
    pub fn new(recorder: Recorder, records: RunRecords) -> Self {
        Self {
            recorder,
            records,
            writer: fyrox::rand::random(),
            kept: None,
        }
    }

    /// Saves a record on the tick that sets it, so that no crash can lose it. Returns the record to beat from now on.
    pub fn save_record(&self, run: &Run, saves: &mut Saves) -> Record {
        let record = run.outcome().record();
        if run.new_best() && record.beats(self.records.best(saves)) {
            let RunRecords { game, board, .. } = self.records.clone();
            saves.change_later(move |save| save.raise_record(&game, &board, record));
        }
        // Another copy of the arcade may have stored a better one. What a run set before a rule was changed stands.
        let stored = self.records.best(saves);
        if run.custom || run.standing().was_debugged || stored.beats(record) {
            stored
        } else {
            run.standing().best_before
        }
    }

    /// For a run that has just been continued, and so is in storage as it stands.
    pub fn note_as_kept(&mut self, run: &Run) {
        self.recorder.note_outcome(run);
        self.kept = Some(self.mark());
    }

    /// Changes whenever the recording does.
    fn mark(&self) -> (Option<Outcome>, usize) {
        let replay = self.recorder.replay();
        (replay.outcome, replay.inputs.len())
    }

    /// Notes how the run stands. A player's run is kept for CONTINUE until it is over.
    pub fn checkpoint(
        &mut self,
        request: &RunRequest,
        run: &Run,
        position: impl FnOnce() -> Option<String>,
        today: NaiveDate,
        saves: &mut Saves,
    ) {
        self.recorder.note_outcome(run);
        let Some((slot, played)) = request.slot().zip(self.played(run)) else {
            return;
        };
        if run.phase == Phase::Over {
            self.kept = None;
            return unfinished::clear(slot, self.records.run_id, saves);
        }
        // Another copy of the arcade may have played on since, while this one stood paused.
        let mark = self.mark();
        if self.kept.replace(mark) == Some(mark) {
            return;
        }
        let kept = UnfinishedRun {
            played,
            to_beat: request.to_beat,
            best_before: run.standing().best_before,
            position: position(),
        };
        unfinished::keep(kept, self.writer, today, saves);
    }

    /// Enters the run in its board's top ten, and keeps its replay if that is the best.
    pub fn enter(&mut self, run: &Run, today: NaiveDate, saves: &mut Saves) {
        self.recorder.note_outcome(run);
        if let Some(played) = self.played(run) {
            played.enter(today, saves);
        }
    }

    /// Nothing for a run that counts for nothing.
    fn played(&self, run: &Run) -> Option<PlayedRun> {
        (run.by_player() && run.is_kept()).then(|| PlayedRun {
            records: self.records.clone(),
            highlight: run.highlight,
            custom: run.custom,
            replay: self.recorder.replay().clone(),
        })
    }
}
