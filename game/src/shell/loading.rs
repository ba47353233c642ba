//! Asks for a game's files, and waits for them.

use super::{Course, Game, Place, Shell, Stage, check, launcher};
use crate::run::Phase;
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::log::Log,
    gui::UserInterface,
    resource::model::{Model, ModelResource},
};
use std::path::{Path, PathBuf};

/// A game's files, loaded or on their way.
pub struct Level {
    pub game: &'static Game,
    pub path: PathBuf,
    pub scene: ModelResource,
    pub hud: fyrox::asset::Resource<UserInterface>,
}

impl Level {
    pub fn request(game: &'static Game, path: Option<PathBuf>, resources: &ResourceManager) -> Self {
        let path = path.unwrap_or_else(|| game.path("level.rgs"));
        Self { game, scene: resources.request::<Model>(&path), hud: resources.request(game.path("hud.ui")), path }
    }
}

impl Shell {
    /// Moves loading on, and opens what has arrived.
    pub(super) fn load(&mut self, stage: &mut Stage) -> Result<()> {
        if let Place::Starting = self.place {
            self.begin(stage);
            if let Some(game) = self.options.game.filter(|_| self.options.daily) {
                self.course = Course::daily(game, self.host.today());
            }
            let level = self.options.game.map(|game| Level::request(game, self.options.level.clone(), stage.resources));
            self.place = Place::Loading(level, Progress::default());
        }
        if self.ready() && self.run.phase != Phase::Playing {
            for path in self.host.late_files() {
                stage.resources.state().try_reload_resource_from_path(&path);
            }
        }
        let Place::Loading(level, progress) = &mut self.place else { return Ok(()) };
        let pending = pending(stage.resources);
        progress.note(pending);
        if let Some(file) = self.shell_file.take_if(|file| file.is_ok()) {
            self.shell_ui = stage.interfaces.add(crate::ui::instantiate(&file));
        }
        if pending > 0 {
            return Ok(());
        }
        let Some(level) = level.take() else {
            self.place = Place::Launcher;
            return check::loaded_files(stage.resources, None);
        };
        let picked = self.ticks > 0 && level_name(&level.path).is_some();
        let game = level.game;
        // The first load answers for the shell's files too. A later one may follow a broken level, whose files linger.
        let only = (self.ticks > 0).then_some(&level);
        match check::loaded_files(stage.resources, only).and_then(|()| self.enter(level, stage)) {
            Err(error) if picked => self.fall_back(game, &error, stage.resources),
            entered => entered?,
        }
        Ok(())
    }

    /// Asks for the shell's own files.
    pub(super) fn begin(&mut self, stage: &mut Stage) {
        // Interfaces are drawn in the order of their slots, and the shell's goes on top.
        self.services.hud = stage.interfaces.add(UserInterface::default());
        if self.services.presenting {
            self.shell_file = Some(stage.resources.request(launcher::PATH));
            self.click = Some(stage.resources.request("data/shared/sounds/button.ogg"));
        }
    }

    /// A broken level that was picked from the list leaves the rest of the arcade to play.
    fn fall_back(&mut self, game: &'static Game, error: &anyhow::Error, resources: &ResourceManager) {
        self.services.saves.notice = Some(broken_level(error));
        self.place = Place::Loading(Some(Level::request(game, None, resources)), Progress::default());
    }
}

/// Logs the error, and returns a notice, which has no room for the file's path.
pub fn broken_level(error: &anyhow::Error) -> String {
    let message = format!("{error:#}");
    Log::warn(&message);
    format!("That level is broken. {}", message.split_once(": ").map_or(&*message, |(_, cause)| cause))
}

/// A level's file name without `.rgs`, unless it is the standard one.
pub fn level_name(path: &Path) -> Option<String> {
    path.file_stem().filter(|stem| *stem != "level").map(|stem| stem.to_string_lossy().into_owned())
}

/// The number of files still loading.
pub fn pending(resources: &ResourceManager) -> usize {
    // The list is copied, so that the manager is free for the loaders while each entry is locked.
    let all = resources.state().resources();
    all.iter().filter(|resource| resource.is_loading()).count()
}

/// How far loading has come, from 0 to 1. A scene names its files only once it is read, so the
/// total grows on the way; the bar still never runs backwards.
#[derive(Default)]
pub struct Progress {
    most_pending: usize,
    pub fraction: f32,
}

impl Progress {
    pub fn note(&mut self, pending: usize) {
        self.most_pending = self.most_pending.max(pending);
        let done = (self.most_pending - pending) as f32 / (self.most_pending + 1) as f32;
        self.fraction = self.fraction.max(done);
    }
}
