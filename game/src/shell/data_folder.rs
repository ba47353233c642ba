//! Serves `data/...` resource paths from any folder, whatever the current directory is.

use anyhow::{Result, ensure};
use fyrox::{
    asset::{
        io::{PathIter, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    fs,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
};

pub fn use_data_folder(resources: &ResourceManager, folder: &Path) -> Result<()> {
    ensure!(folder.is_dir(), "the data folder {} does not exist; name it with --data", folder.display());
    ensure!(folder.join("shell").is_dir(), "{} is not Night Arcade's data folder", folder.display());
    let io = Arc::new(DataFolder(folder.to_owned()));
    let mut state = resources.state();
    *state.resource_registry.lock() = ResourceRegistry::new(io.clone());
    state.set_resource_io(io);
    Ok(())
}

/// The engine scans a folder only if it may write there, and then rewrites its registry. So writes
/// are accepted and dropped: new files are found, and playing never changes `data/`.
struct DataFolder(PathBuf);

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

impl DataFolder {
    fn locate(&self, path: &Path) -> PathBuf {
        self.0.join(path.strip_prefix("data").unwrap_or(path))
    }
}

impl ResourceIo for DataFolder {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(ready(fs::read(self.locate(path)).map_err(FileError::Io)))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(fyrox::core::replace_slashes(path.strip_prefix(".").unwrap_or(path)))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        Box::pin(async move {
            let (entries, parent) = (fs::read_dir(self.locate(path))?, path.to_owned());
            Ok(Box::new(entries.flatten().map(move |entry| parent.join(entry.file_name()))) as PathIter)
        })
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.locate(path).exists()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.locate(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.locate(path).is_dir()))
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
