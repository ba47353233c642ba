//! What the shell carries across a hot reload. The engine carries the scripts.

use super::{Course, Driver, Level, Place, Progress, Shell, Stage};
use crate::{Game, replay::Replay, run::Run};
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, pool::Handle},
};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
pub struct Carried {
    level: PathBuf,
    /// The index and the generation of the scene's handle.
    scene: (u32, u32),
    course: Course,
    run: Run,
    run_id: u32,
    recording: Replay,
}

/// Only FyroxEd ever looks at what the engine's file watcher has seen. This waits for the new files,
/// so that no script meets one that is half loaded.
pub fn changed_assets(resources: &ResourceManager) {
    let before = super::loading::pending(resources);
    resources.state().process_filesystem_events();
    if before == 0 {
        let all = resources.state().resources();
        all.into_iter().filter(|file| file.is_loading()).for_each(|file| _ = block_on(file));
    }
}

impl Shell {
    /// The open run, if there is one.
    pub(super) fn into_carried(self) -> Option<Carried> {
        let Place::Game(open) = self.place else { return None };
        let scene = (open.scene.index(), open.scene.generation());
        let (course, run) = (self.course, self.run);
        Some(Carried { level: open.level.path, scene, course, run, run_id: open.run_id, recording: open.recording })
    }

    /// Loads the files of a carried run, which goes on once they are there.
    pub(super) fn carry_on(&mut self, carried: Option<Carried>, stage: &mut Stage) -> Result<()> {
        self.begin(stage);
        let game = carried.as_ref().map(|carried| Game::named(&carried.recording.game)).transpose()?;
        let level = game
            .zip(carried.as_ref())
            .map(|(game, run)| Level::request(game, Some(run.level.clone()), stage.resources));
        self.place = Place::Loading(level, Progress::default());
        self.carried = carried;
        Ok(())
    }

    /// Swaps the fresh run that has just been opened for the carried one.
    pub(super) fn adopt(&mut self, carried: Carried, stage: &mut Stage) {
        let Place::Game(open) = &mut self.place else { return };
        stage.scenes.remove(open.scene);
        open.scene = Handle::new(carried.scene.0, carried.scene.1);
        (open.run_id, open.recording) = (carried.run_id, carried.recording);
        if let Driver::Replay(playback) = &mut self.options.driver {
            playback.seek(carried.run.tick);
        }
        self.course = carried.course;
        self.run = Run { reloaded: carried.run.ready, by_player: self.run.by_player, ..carried.run };
        self.services.rival = self.rival();
    }
}
