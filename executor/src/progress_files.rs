//! Progress files on the desktop. They go to the Downloads folder, as in a browser, and are loaded from there or by
//! a drop on the window.

use anyhow::{Context, Result};
use directories::UserDirs;
use night_arcade::{
    records::{MAX_PROGRESS_BYTES, PROGRESS_FILE_PREFIX},
    save::{Folder, Storage},
};
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

fn folder() -> Result<PathBuf> {
    let user = UserDirs::new().context("there is no home folder")?;
    Ok(user
        .download_dir()
        .map_or_else(|| user.home_dir().join("Downloads"), Path::to_owned))
}

/// Returns where the file is. An earlier one of that name, which may be another device's, gets to stay.
pub fn write(name: &str, text: &str) -> Result<PathBuf> {
    let folder = folder()?;
    let numbered = (2..).map(|number| name.replace(".ron", &format!("-{number}.ron")));
    let name = [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !folder.join(name).exists())
        .unwrap_or_default();
    Folder(folder.clone())
        .write(&name, text.as_bytes())
        .with_context(|| folder.display().to_string())?;
    Ok(folder.join(name))
}

pub fn read_newest() -> Result<Vec<u8>> {
    let folder = folder()?;
    let files = std::fs::read_dir(&folder).into_iter().flatten().flatten();
    let newest = files
        .filter(|file| {
            file.file_name()
                .to_string_lossy()
                .starts_with(PROGRESS_FILE_PREFIX)
        })
        .max_by_key(|file| file.metadata().and_then(|facts| facts.modified()).ok())
        .with_context(|| {
            format!(
                "{} has no progress file. Put one there, or drop it on this window",
                folder.display()
            )
        })?;
    read(&newest.path())
}

/// Reads only enough of a file to refuse one that is too large.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        file.take(MAX_PROGRESS_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    });
    read.with_context(|| path.display().to_string())?;
    Ok(bytes)
}
