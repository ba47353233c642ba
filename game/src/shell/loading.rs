//! Waits for files, and says which one is broken.

use super::Game;
use anyhow::{Result, bail};
use fyrox::{
    asset::{
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt},
        state::ResourceState,
    },
    core::{futures::FutureExt, uuid::Uuid},
    gui::UserInterface,
    resource::model::{Model, ModelResource},
};
use std::path::PathBuf;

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

/// The number of files still loading, or the first that failed.
pub fn pending(resources: &ResourceManager) -> Result<usize> {
    let mut pending = 0;
    // The list is copied, so that the manager is free for the loaders while each entry is locked.
    let all = resources.state().resources();
    for resource in all {
        let failure = match &resource.lock().state {
            ResourceState::Pending { .. } => {
                pending += 1;
                continue;
            }
            ResourceState::LoadError { path, error } => (path.clone(), error.to_string()),
            _ => continue,
        };
        match failure {
            (path, _) if path.as_os_str().is_empty() => {
                bail!("{} is missing", last_known_path(resources, resource.resource_uuid()))
            }
            (path, cause) => bail!("{} cannot be loaded: {}", path.display(), cause.replace('\n', " ")),
        }
    }
    Ok(pending)
}

/// Scenes name assets by id, and a scan of the folder cannot know a file that is gone. The
/// registry that FyroxEd last wrote still does.
fn last_known_path(resources: &ResourceManager, id: Uuid) -> String {
    let (io, file) = (resources.resource_io(), resources.state().resource_registry.lock().path().to_owned());
    // A folder on disk answers at once. Where loading is slower, the registry is never out of date.
    let registry = RegistryContainer::load_from_file(&file, &*io).now_or_never().and_then(Result::ok);
    let path = registry.and_then(|mut registry| registry.remove(&id));
    path.map_or(format!("the asset with id {id}"), |path| path.display().to_string())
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
