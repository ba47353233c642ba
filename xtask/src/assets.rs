//! The files that a player's copy needs.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Every file under a folder, in a fixed order.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect())
}

/// A path under `base`, with forward slashes.
pub fn relative(path: &Path, base: &Path) -> Result<String> {
    Ok(path.strip_prefix(base)?.to_string_lossy().replace('\\', "/"))
}

/// What the web and Android read from `data/`, by resource path: no scores, and no `.meta` files.
pub fn game_data() -> Result<Vec<String>> {
    let mut all = files(&crate::root().join("data"))?;
    all.retain(|path| path.extension().is_none_or(|kind| kind != "meta" && kind != "ron" && kind != "txt"));
    all.iter().map(|path| relative(path, &crate::root())).collect()
}

/// The asset's id, from the text of its `.meta` file.
pub fn id_in_meta(meta: &str) -> Result<&str> {
    meta.split('"').nth(1).context("a .meta file has no id")
}
