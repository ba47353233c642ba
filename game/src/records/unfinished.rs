//! The run that a player has not finished, kept so that it can be continued. Each game has at most one.

use super::RunRecords;
use crate::{
    replay::{MAX_BYTES, Replay},
    ron_file::parse_ron,
    run::{Record, Run},
    save::Saves,
};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// A run is a function of its replay, so that is most of what is kept.
#[derive(Clone, Serialize, Deserialize)]
pub struct UnfinishedRun {
    version: u32,
    pub records: RunRecords,
    pub to_beat: Option<Record>,
    pub best_before: u32,
    highlight: u32,
    custom: bool,
    /// Its outcome says how far the run had come.
    pub replay: Replay,
}

impl UnfinishedRun {
    pub fn of(run: &Run, replay: &Replay, records: &RunRecords, to_beat: Option<Record>) -> Self {
        let Run { best_before, highlight, custom, .. } = *run;
        Self {
            version: VERSION,
            records: records.clone(),
            to_beat,
            best_before,
            highlight,
            custom,
            replay: replay.clone(),
        }
    }

    pub fn exists(game: &str, saves: &Saves) -> bool {
        saves.read_beside(&file(game)).is_some()
    }

    pub fn load(game: &str, saves: &Saves) -> Result<Self> {
        Self::parse(game, saves.read_beside(&file(game)))
    }

    fn parse(game: &str, bytes: Option<Vec<u8>>) -> Result<Self> {
        let bytes = bytes.with_context(|| format!("{game} has no unfinished run"))?;
        let run: Self = parse_ron(&bytes, VERSION, MAX_BYTES).with_context(|| file(game))?;
        ensure!(run.replay.game == game, "{}: it is a run of {:?}", file(game), run.replay.game);
        Ok(run)
    }

    pub fn save(self, saves: &mut Saves) {
        saves.later(move |store| {
            store.write_beside(&file(&self.replay.game), ron::to_string(&self).map_err(Into::into))
        });
    }

    /// Only if it is the run with these records: another copy of the arcade may have left its own since.
    pub fn clear(game: &str, records: &RunRecords, saves: &mut Saves) {
        let (game, records) = (game.to_owned(), records.clone());
        saves.later(move |store| {
            if Self::parse(&game, store.read_beside(&file(&game))).is_ok_and(|stored| stored.records == records) {
                store.write_beside(&file(&game), Ok(String::new()));
            }
        });
    }

    /// Ticks that had been played.
    pub fn ticks(&self) -> u32 {
        self.replay.outcome.map_or(0, |outcome| outcome.ticks)
    }

    /// Ends a run that cannot be continued, and keeps what it had earned.
    pub fn retire(&self, saves: &mut Saves) {
        let Record { score, slowed } = self.replay.record();
        let Self { highlight, custom, .. } = *self;
        let mut run = Run { score, slowed, highlight, custom, by_player: true, ..Run::new(self.replay.seed) };
        self.records.save_best_score(&mut run, saves);
        self.records.save_run(&run, &self.replay, saves);
        Self::clear(&self.replay.game, &self.records, saves);
        // The menu that follows must not offer it again.
        saves.flush();
    }
}

fn file(game: &str) -> String {
    format!("unfinished-{game}.ron")
}
