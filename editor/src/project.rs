//! A data folder, loaded with the game's own engine and no window.

use crate::source::{Player, Source};
use anyhow::{Context, Result, bail, ensure};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{futures::executor::block_on, visitor::Visitor},
    scene::{Scene, SceneLoader},
};
use night_arcade::{
    Game, Problem, app::Options, blueprint::Kit, catalog::game_owning, has_extension,
    validate::file_problems,
};
use std::path::{Path, PathBuf, absolute};

pub struct Project {
    pub source: Source,
    arcade: Player,
}

impl Project {
    pub fn open(source: &Source) -> Result<Self> {
        Ok(Self {
            arcade: source.arcade(Options::default())?,
            source: source.clone(),
        })
    }

    pub fn resources(&self) -> &ResourceManager {
        &self.arcade.engine.resource_manager
    }

    /// The resource path of a scene or an interface, named from here or from inside the data folder.
    pub fn find(&self, file: &Path) -> Result<PathBuf> {
        ensure!(
            is_editable(file),
            "{} is not a scene, a prefab or an interface",
            file.display()
        );
        let data = &self.source.data;
        let inside = data.join(
            file.strip_prefix("data")
                .or(file.strip_prefix("./data"))
                .unwrap_or(file),
        );
        let named = if inside.exists() {
            inside
        } else {
            absolute(file)?
        };
        let Ok(found) = named.canonicalize() else {
            bail!("{} does not exist", file.display());
        };
        // As it is named comes first, so that a file in a linked folder counts as inside.
        let as_named = named
            .strip_prefix(data)
            .ok()
            .filter(|within| !within.iter().any(|name| name == ".."));
        let within = as_named.or(found.strip_prefix(data.canonicalize()?).ok());
        Ok(within.map_or(found.clone(), |within| Path::new("data").join(within)))
    }

    /// Returns once the file and all that it names have loaded, or failed to.
    pub fn load(&self, path: &Path) -> UntypedResource {
        let file = self.resources().request_untyped(path);
        wait_for_files(self.resources());
        file
    }

    /// Loads a file and all that it names. A file that did not load is an error.
    pub fn load_whole(&self, path: &Path) -> Result<UntypedResource> {
        let file = self.load(path);
        if !file.is_ok() {
            let problems = file_problems(path, &file, self.resources());
            bail!(
                "{}",
                problems
                    .iter()
                    .map(|problem| in_file(path, problem))
                    .collect::<Vec<_>>()
                    .join("\n")
            );
        }
        Ok(file)
    }

    pub fn kit(&self, game: &'static Game) -> Result<Kit> {
        let _loaded: Vec<_> = Kit::files(game)
            .iter()
            .map(|file| self.load_whole(file))
            .collect::<Result<_>>()?;
        Ok(Kit::new(game, self.resources()))
    }

    /// A scene as FyroxEd would open it.
    pub fn load_for_editing(&self, path: &Path) -> Result<Scene> {
        self.load_whole(path)?;
        let engine = &self.arcade.engine;
        let resources = self.resources();
        let types = engine.serialization_context.clone();
        let lists = engine.dyn_type_constructors.clone();
        let (loader, _) = block_on(SceneLoader::from_file(
            path,
            &*resources.resource_io(),
            types,
            lists,
            resources.clone(),
        ))
        .with_context(|| path.display().to_string())?;
        Ok(block_on(loader.finish()))
    }
}

/// A problem as the commands print it.
pub fn in_file(path: &Path, problem: &Problem) -> String {
    let file = path.display().to_string();
    // A file that did not load is named by its problem.
    if problem.text.starts_with(&file) {
        problem.to_string()
    } else {
        format!("{file}: {problem}")
    }
}

pub fn wait_for_files(resources: &ResourceManager) {
    loop {
        let all = resources.state().resources();
        let Some(pending) = all.into_iter().find(UntypedResource::is_loading) else {
            return;
        };
        block_on(pending).ok();
    }
}

/// Engine workaround: it writes this letter as it is, and then reads it as an escape, so a text could run on into the file.
pub const UNWRITABLE: char = '\\';

pub fn require_writable(text: &str) -> Result<()> {
    ensure!(
        !text.contains(UNWRITABLE),
        "{text:?} has a backslash, which a scene cannot hold"
    );
    Ok(())
}

/// A scene as its file has it.
pub fn scene_text(scene: &mut Scene) -> Result<Vec<u8>> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_string().into_bytes())
}

pub fn is_editable(file: &Path) -> bool {
    has_extension(file, "rgs") || has_extension(file, "ui")
}

/// The game that a resource path is a level of: a scene right inside its folder.
pub fn game_of_level(path: &Path) -> Option<&'static Game> {
    game_owning(path).filter(|game| {
        has_extension(path, "rgs") && path.parent() == game.standard_level().parent()
    })
}
