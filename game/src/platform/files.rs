//! Serves `data/...` resource paths from wherever a platform keeps them.

use super::formats;
use crate::{audio::SoundLoader, is_leftover, run::LevelId};
use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::io::FileError,
};
use fyrox_sound::buffer::loader::SoundBufferLoader;
use std::{
    ffi::OsStr,
    future::ready,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The web and Android never scan for files, and read the committed registry instead.
const SCANS: bool = cfg!(not(any(target_arch = "wasm32", target_os = "android")));

/// The files of `data/`. Paths begin with `data`, whatever the folder is really called.
pub trait Files: Send + Sync + 'static {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>>;

    /// What is directly inside a folder; nothing for a file, or where the engine does not scan.
    fn list(&self, _folder: &Path) -> Vec<PathBuf> {
        Vec::new()
    }
}

pub fn use_files(resources: &ResourceManager, files: impl Files) {
    let io = Arc::new(ReadOnly(files));
    let mut state = resources.state();
    *state.resource_registry.lock() = ResourceRegistry::new(io.clone());
    state.set_resource_io(io);
    state
        .loaders
        .lock()
        .try_replace::<SoundBufferLoader, _>(SoundLoader);
}

/// Engine workaround: it scans a folder only if it may write there, and then rewrites its registry. So writes
/// are accepted and dropped: new files are found, and playing never changes `data/`.
struct ReadOnly<F>(F);

/// The engine would draw a new id at each start for a scene with no `.meta` file, and its records would be lost.
fn stand_in_meta(path: &Path) -> Option<Vec<u8>> {
    let scene = path.to_str()?.strip_suffix(".rgs.meta")?;
    Some(format!("(resource_id: \"{}\")", LevelId::of_name(scene)).into_bytes())
}

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;
type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

impl<F: Files> ResourceIo for ReadOnly<F> {
    fn can_write(&self) -> bool {
        SCANS
    }

    fn can_read_directories(&self) -> bool {
        SCANS
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(async move {
            let found = self
                .0
                .read(path)
                .await
                .or_else(|error| stand_in_meta(path).ok_or(error));
            found
                .and_then(|bytes| formats::screen(path, bytes).map_err(io::Error::other))
                .map_err(FileError::Io)
        })
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(fyrox::core::replace_slashes(
            path.strip_prefix(".").unwrap_or(path),
        ))
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<Paths, FileError>> {
        Box::pin(ready(Ok(Box::new(
            self.0
                .list(path)
                .into_iter()
                .filter(|path| !is_leftover(path)),
        ) as Paths)))
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(async move { self.is_dir(path).await || self.is_file(path).await })
    }

    /// Asked only about the registry, before it is written.
    fn exists_sync(&self, _: &Path) -> bool {
        true
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(async move { self.0.read(path).await.is_ok() })
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(!self.0.list(path).is_empty()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
