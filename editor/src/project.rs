//! A data folder, loaded with the game's own engine and no window.

use anyhow::{Result, bail, ensure};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{futures::executor::block_on, log::Log},
    engine::Engine,
};
use night_arcade::{
    app::{Options, Shell},
    platform::{DataFolder, Headless},
    save::Memory,
};
use std::path::{Path, PathBuf};

pub struct Project {
    pub engine: Engine,
    data: PathBuf,
}

/// An arcade that keeps no saves, and leaves it to its caller to say what went wrong.
pub fn arcade(data: &Path, options: Options) -> Result<Headless> {
    Log::enable_writing_to_stdout(false);
    let mut shell = Shell::new(options, Box::new(Memory::default()), Box::new(()));
    shell.services.presenting = false;
    Headless::new(shell, data)
}

impl Project {
    pub fn open(data: &Path) -> Result<Self> {
        Ok(Self { engine: arcade(data, Options::default())?.engine, data: data.canonicalize()? })
    }

    pub fn resources(&self) -> &ResourceManager {
        &self.engine.resource_manager
    }

    /// The resource path of a scene or an interface, named from here or from inside the data folder.
    pub fn find(&self, file: &Path) -> Result<PathBuf> {
        ensure!(
            file.extension().is_some_and(|kind| kind == "rgs" || kind == "ui"),
            "{} is not a scene, a prefab or an interface",
            file.display()
        );
        let inside = self.data.join(file.strip_prefix("data").or(file.strip_prefix("./data")).unwrap_or(file));
        let Ok(found) = inside.canonicalize().or_else(|_| file.canonicalize()) else {
            bail!("{} does not exist", file.display());
        };
        Ok(found.strip_prefix(&self.data).map_or(found.clone(), |within| Path::new("data").join(within)))
    }

    pub fn on_disk(&self, path: &Path) -> Result<PathBuf> {
        Ok(DataFolder::open(&self.data)?.locate(path))
    }

    /// Returns once the file and all that it names have loaded, or failed to.
    pub fn load(&self, path: &Path) -> UntypedResource {
        let file = self.resources().request_untyped(path);
        loop {
            let all = self.resources().state().resources();
            let Some(pending) = all.into_iter().find(UntypedResource::is_loading) else { return file };
            block_on(pending).ok();
        }
    }

    /// Loads a file and all that it names. A file that did not load is an error.
    pub fn load_whole(&self, path: &Path) -> Result<UntypedResource> {
        let file = self.load(path);
        ensure!(file.is_ok(), "{}", night_arcade::validate::file_problems(path, &file, self.resources()).join("\n"));
        Ok(file)
    }
}
