//! A level's files, from being asked for to being played.

use super::{fingerprint, shared_files};
use crate::{
    Game,
    catalog::{LevelSource, ListedLevel},
    engine::*,
    levels::LevelInfo,
    replay::Fingerprint,
    validate,
};
use anyhow::Result;
use fyrox::{
    asset::{Resource, manager::ResourceManager, untyped::UntypedResource},
    core::log::Log,
    gui::UserInterface,
};
use std::path::PathBuf;

/// A level's files, which may still be loading.
pub struct LevelRequest {
    level: ListedLevel,
    /// Its scene, or all that a shared level is built from.
    scenes: Vec<ModelResource>,
    hud: Resource<UserInterface>,
}

impl LevelRequest {
    /// What a platform has to download first, besides the game's own files.
    pub fn paths(level: &ListedLevel, resources: &ResourceManager) -> Vec<PathBuf> {
        match level.shared() {
            Some(shared) => shared_files::paths(shared, resources),
            None => vec![level.path().to_owned()],
        }
    }

    pub fn new(level: &ListedLevel, resources: &ResourceManager) -> Self {
        let scenes = match &level.source {
            LevelSource::Built(scene) => vec![scene.clone()],
            _ => Self::paths(level, resources)
                .iter()
                .map(|path| resources.request(path))
                .collect(),
        };
        Self {
            level: level.clone(),
            scenes,
            hud: resources.request(level.game.path("hud.ui")),
        }
    }

    pub fn resources(&self) -> Vec<UntypedResource> {
        let scenes = self.scenes.iter().cloned().map(Resource::into_untyped);
        scenes.chain([self.hud.clone().into()]).collect()
    }

    /// Once all have loaded.
    pub fn files(&self, resources: &ResourceManager) -> Result<LevelFiles> {
        Ok(LevelFiles {
            game: self.level.game,
            path: self.level.path().to_owned(),
            scene: match self.level.shared() {
                Some(shared) => shared_files::build(shared, resources)?,
                None => self.scenes[0].clone(),
            },
            hud: self.hud.clone(),
        })
    }
}

/// A level's scene and its game's HUD.
#[derive(Clone)]
pub struct LevelFiles {
    pub game: &'static Game,
    pub path: PathBuf,
    pub scene: ModelResource,
    pub hud: Resource<UserInterface>,
}

/// A level that has loaded and has no mistake.
pub struct Level {
    pub files: LevelFiles,
    pub fingerprint: Fingerprint,
    /// An endless level has none.
    pub info: Option<LevelInfo>,
    /// While files change, the scene as it last was without a mistake.
    last_good: Option<Box<Scene>>,
}

impl Level {
    /// Fails with the level's first mistake. If `files_change`, the level is checked again before each run.
    pub fn check(
        files: LevelFiles,
        files_change: bool,
        resources: &ResourceManager,
    ) -> Result<Self> {
        validate::require_playable(files.game, &files.path, &files.scene, resources)?;
        let last_good = files_change.then(|| Box::new(files.scene.data_ref().get_scene().clone()));
        let info = LevelInfo::of(&files.scene.data_ref().get_scene().graph)
            .ok()
            .cloned();
        Ok(Self {
            fingerprint: fingerprint(files.game, &files.scene),
            info,
            last_good,
            files,
        })
    }

    /// Takes up what has been saved since the level was checked. With a mistake, the level stays as it was.
    pub(super) fn refresh(&mut self, resources: &ResourceManager) -> Result<()> {
        if self.last_good.is_some() {
            *self = Self::check(self.files.clone(), true, resources)?;
        }
        Ok(())
    }

    /// Every run gets a copy of its own, so that none can inherit from the one before.
    pub(super) fn copy_scene(&self, from: Option<Handle<Node>>) -> Scene {
        let mut scene = self.with_scene(Scene::clone);
        let tools = self.files.game.level_tools;
        if let Some(node) = from.filter(|node| *node != scene.graph.root()) {
            tools.start_from(&mut scene.graph, node);
        }
        tools.gather(&mut scene.graph);
        follow_world(&mut scene, tools.template_ambient());
        scene
    }

    /// The node with this name, or index as `#17`.
    pub(super) fn find_node(&self, wanted: &str) -> Option<Handle<Node>> {
        let is_meant =
            |node: &&Node| node.name() == wanted || format!("#{}", node.handle().index()) == wanted;
        self.with_scene(|scene| {
            scene
                .graph
                .linear_iter()
                .find(is_meant)
                .map(|node| node.handle())
        })
    }

    pub(super) fn node_at(&self, index: u32) -> Option<Handle<Node>> {
        self.with_scene(|scene| {
            Some(scene.graph.handle_from_index(index))
                .filter(|node| scene.graph.is_valid_handle(*node))
        })
    }

    fn with_scene<T>(&self, read: impl FnOnce(&Scene) -> T) -> T {
        match &self.last_good {
            Some(scene) => read(scene),
            None => read(self.files.scene.data_ref().get_scene()),
        }
    }
}

/// Engine workaround: an instance inherits none of its prefab's scene settings.
fn follow_world(level: &mut Scene, template_ambient: Option<Color>) {
    let world = level.graph[level.graph.root()].resource();
    let ambient = &mut level.rendering_options.ambient_lighting_color;
    if let Some(world) = world.filter(|_| Some(*ambient) == template_ambient) {
        *ambient = world
            .data_ref()
            .get_scene()
            .rendering_options
            .ambient_lighting_color;
    }
}

/// Logs the error, and returns a notice, which has no room for the file's path.
pub fn broken_level_notice(error: &anyhow::Error) -> String {
    let message = format!("{error:#}");
    Log::warn(&message);
    format!(
        "That level is broken. {}",
        message
            .split_once(": ")
            .map_or(&*message, |(_, cause)| cause)
    )
}
