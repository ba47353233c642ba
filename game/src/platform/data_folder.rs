//! `data/` as a folder on disk, whatever the current directory is.

use super::{Files, use_files};
use anyhow::{Result, ensure};
use fyrox::asset::{io::ResourceIoFuture, manager::ResourceManager};
use std::{
    fs,
    future::ready,
    io,
    path::{Path, PathBuf},
};

pub fn use_data_folder(resources: &ResourceManager, folder: &Path) -> Result<()> {
    use_files(resources, DataFolder::open(folder)?);
    Ok(())
}

pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn open(folder: &Path) -> Result<Self> {
        ensure!(
            folder.is_dir(),
            "the data folder {} does not exist; name it with --data",
            folder.display()
        );
        ensure!(
            folder.join("shell").is_dir(),
            "{} is not Night Arcade's data folder",
            folder.display()
        );
        Ok(Self::at(folder))
    }

    /// Takes the folder on trust.
    pub fn at(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    /// Where a resource path is on disk.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.0.join(path.strip_prefix("data").unwrap_or(path))
    }
}

impl Files for DataFolder {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(ready(fs::read(self.locate(path))))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.locate(folder))
            .into_iter()
            .flatten()
            .flatten();
        entries
            .map(|entry| folder.join(entry.file_name()))
            .collect()
    }
}
