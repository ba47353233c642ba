//! What a session carries across a hot reload. The engine carries the scene and its scripts.

use super::{
    Driver, Purpose, RunRequest, Seed, Session, Stage, driver::ActionSource,
    scorekeeper::Scorekeeper,
};
use crate::{
    catalog::{LevelIndex, game_named},
    engine::Handle,
    replay::{Playback, Replay},
    run::{Record, Run},
    script::Services,
};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    level: PathBuf,
    seed: Seed,
    to_beat: Option<Record>,
    purpose: Purpose,
    /// The replay that drives the run, if one does.
    playing: Option<Replay>,
    /// The index and the generation of the scene's handle.
    scene: (u32, u32),
    scripts_have_started: bool,
    countdown: u32,
    run: Run,
    keeper: Scorekeeper,
}

impl Snapshot {
    pub fn take(session: Session, run: Run, services: &Services) -> Self {
        let request = session.request;
        Self {
            level: request.level.path().to_owned(),
            seed: request.seed,
            to_beat: request.to_beat,
            purpose: request.purpose,
            playing: session.source.replay().cloned(),
            scene: (session.scene.index(), session.scene.generation()),
            scripts_have_started: services.scripts.ready,
            countdown: session.pause.countdown,
            run,
            keeper: session.keeper,
        }
    }

    /// The request that the run was started with. A bot is code, and so is made anew.
    pub fn request(&self, levels: &LevelIndex) -> Result<RunRequest> {
        let driver = match &self.playing {
            Some(replay) => Driver::Replay(Playback::new(replay.clone())),
            None if self.run.by_player() => Driver::Player,
            None => Driver::Autopilot,
        };
        let records = &self.keeper.records;
        Ok(RunRequest {
            seed: self.seed,
            driver,
            board: records.board.clone(),
            to_beat: self.to_beat,
            purpose: self.purpose,
            ..RunRequest::new(levels.find(game_named(&records.game)?, &self.level)?)
        })
    }

    /// Puts the run in the place of a fresh one, with the scene that the engine has kept.
    pub fn restore(self, session: &mut Session, services: &mut Services, stage: &mut Stage) -> Run {
        stage.scenes.remove(session.scene);
        session.scene = Handle::new(self.scene.0, self.scene.1);
        session.keeper = self.keeper;
        session.standing = self.run.standing();
        session.pause.countdown = self.countdown;
        if let ActionSource::Replay(playback) = &mut session.source {
            playback.seek(self.run.tick);
        }
        services.scripts.ready = self.scripts_have_started;
        services.scripts.reloaded = self.scripts_have_started;
        self.run
    }
}
