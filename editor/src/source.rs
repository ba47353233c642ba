//! Where the commands and the panels get their files, and the arcades that they play them in.

use anyhow::{Context, Result, ensure};
use fyrox::{asset::io::ResourceIoFuture, core::parking_lot::Mutex};
use night_arcade::{
    app::{Options, Shell},
    platform::{DataFolder, Files, Headless, without_byte_order_mark},
    save::Memory,
};
use std::{
    future::ready,
    io::{self, Write},
    ops::{Deref, DerefMut},
    path::{Path, PathBuf, absolute},
    sync::Arc,
};

/// A resource path, and its bytes.
type Draft = (PathBuf, Vec<u8>);

/// A data folder, in which one file may be replaced by what FyroxEd has not saved yet. Clones share that draft.
#[derive(Clone)]
pub struct Source {
    pub data: PathBuf,
    folder: Arc<DataFolder>,
    draft: Arc<Mutex<Option<Draft>>>,
}

impl Source {
    pub fn open(data: &Path) -> Result<Self> {
        DataFolder::open(data)?;
        Self::of_any_folder(data)
    }

    /// For a folder that may hold only a few levels.
    pub fn of_any_folder(data: &Path) -> Result<Self> {
        ensure!(data.is_dir(), "{} is no folder", data.display());
        // A whole path, because FyroxEd changes the current folder. A link named `data` keeps that name.
        let data = match data.file_name() {
            Some(name) => absolute(data)?
                .with_file_name("")
                .canonicalize()?
                .join(name),
            None => data.canonicalize()?,
        };
        Ok(Self {
            folder: Arc::new(DataFolder::at(&data)),
            data,
            draft: Arc::default(),
        })
    }

    /// One of the engine's texts, whatever byte-order mark it was saved with.
    pub fn text(&self, path: &Path) -> Result<String> {
        let bytes = std::fs::read(self.locate(path)).with_context(|| path.display().to_string())?;
        let plain = without_byte_order_mark(path, &bytes).unwrap_or(bytes);
        Ok(String::from_utf8_lossy(&plain).into_owned())
    }

    pub fn set_draft(&self, path: &Path, bytes: Vec<u8>) {
        *self.draft.lock() = Some((path.to_owned(), bytes));
    }

    /// Where a resource path is on disk.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.folder.locate(path)
    }

    /// Replaces a file whole, or not at all.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let write = || {
            let mut file = atomic_write_file::AtomicWriteFile::open(self.locate(path))?;
            file.write_all(bytes).and_then(|()| file.commit())
        };
        write().with_context(|| path.display().to_string())
    }

    /// An arcade that nobody watches, and that keeps no saves. Nothing is loaded yet.
    pub fn arcade(&self, options: Options) -> Result<Player> {
        let mut shell = Shell::new(options, Box::new(Memory::default()), Box::new(()));
        shell.services.presenting = false;
        self.arcade_with(shell)
    }

    pub fn arcade_with(&self, shell: Shell) -> Result<Player> {
        Headless::with_files(shell, self.clone()).map(Player)
    }
}

impl Files for Source {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        match &*self.draft.lock() {
            Some((drafted, bytes)) if drafted == path => Box::pin(ready(Ok(bytes.clone()))),
            _ => self.folder.read(path),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.folder.list(folder)
    }
}

/// An arcade that frees its files when it is dropped. The panels open one after each edit.
pub struct Player(Headless);

/// Engine workaround: a resource manager's loaders hold the manager, so it would never be dropped.
impl Drop for Player {
    fn drop(&mut self) {
        *self.engine.resource_manager.state().loaders.lock() = Default::default();
    }
}

impl Deref for Player {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.0
    }
}
