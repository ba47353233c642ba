//! What a session carries across a hot reload. The engine carries the scene and its scripts.

use super::{Driver, Purpose, RunRequest, Seed, recorder::Recorder};
use crate::{
    catalog::game_named,
    records::RunRecords,
    replay::{Playback, Replay},
    run::{Record, Run},
    save::Board,
};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) level: PathBuf,
    pub(super) seed: Seed,
    pub(super) board: Board,
    pub(super) to_beat: Option<Record>,
    pub(super) purpose: Purpose,
    /// The replay that drives the run, if one does.
    pub(super) playing: Option<Replay>,
    /// The index and the generation of the scene's handle.
    pub(super) scene: (u32, u32),
    pub(super) run: Run,
    pub(super) recorder: Recorder,
    pub(super) records: RunRecords,
}

impl Snapshot {
    /// The request that the run was started with. A bot is code, and so is made anew.
    pub fn request(&self) -> Result<RunRequest> {
        let driver = match &self.playing {
            Some(replay) => Driver::Replay(Playback::new(replay.clone())),
            None if self.run.by_player => Driver::Player,
            None => Driver::Autopilot,
        };
        let opened = RunRequest::new(game_named(&self.recorder.replay().game)?, self.level.clone());
        let (seed, board, to_beat, purpose) = (self.seed, self.board.clone(), self.to_beat, self.purpose);
        Ok(RunRequest { seed, driver, board, to_beat, purpose, ..opened })
    }
}
