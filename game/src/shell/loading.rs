//! Asks for a game's files, and waits for them.

use super::Game;
use fyrox::{
    asset::manager::ResourceManager,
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
