//! The copy of `data/` inside the binary.

use fyrox::asset::io::ResourceIoFuture;
use night_arcade::platform::Files;
use std::{
    collections::BTreeMap,
    future::ready,
    io,
    path::{Path, PathBuf},
};

/// Folders are entries too, with no bytes.
pub struct Embedded(BTreeMap<PathBuf, Option<&'static [u8]>>);

impl Embedded {
    pub fn unpack(archive: &'static [u8]) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for entry in tar::Archive::new(archive).entries()? {
            let entry = entry?;
            let bytes = &archive[entry.raw_file_position() as usize..][..entry.size() as usize];
            files.insert(
                entry.path()?.into_owned(),
                entry.header().entry_type().is_file().then_some(bytes),
            );
        }
        Ok(Self(files))
    }
}

impl Files for Embedded {
    /// A level from `--override-scene` has a whole path, and comes from the disk.
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(ready(match self.0.get(path) {
            Some(Some(bytes)) => Ok(bytes.to_vec()),
            _ if path.is_absolute() => std::fs::read(path),
            _ => Err(io::ErrorKind::NotFound.into()),
        }))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0
            .keys()
            .filter(|path| path.parent() == Some(folder))
            .cloned()
            .collect()
    }
}
