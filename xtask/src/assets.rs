//! The files that a player's copy needs.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Every file under a folder, in a fixed order, but for those that systems and editors leave behind.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_leftover = |name: &str| {
        name.starts_with(['.', '#'])
            || name.ends_with('~')
            || ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&name)
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let entries = entries.filter_entry(|entry| {
        entry.depth() == 0 || !is_leftover(&entry.file_name().to_string_lossy())
    });
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    Ok(entries
        .into_iter()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect())
}

/// A path under `base`, with forward slashes.
pub fn relative(path: &Path, base: &Path) -> Result<String> {
    Ok(path
        .strip_prefix(base)?
        .to_string_lossy()
        .replace('\\', "/"))
}

/// What the web and Android read from `data/`, by resource path: no scores, and no `.meta` files.
pub fn game_data(data: &Path) -> Result<Vec<String>> {
    let mut all = files(data)?;
    all.retain(|path| {
        path.extension()
            .is_none_or(|kind| kind != "meta" && kind != "ron" && kind != "txt")
    });
    all.iter()
        .map(|path| Ok(format!("data/{}", relative(path, data)?)))
        .collect()
}

/// Fails if a level cannot be solved, or `editor check` fails. The web and Android know only what the registry lists, so it must not be stale.
pub fn check(sh: &Shell) -> Result<()> {
    let editor = crate::setup::program(sh, "editor")?;
    cmd!(sh, "{editor} --data data solve")
        .run()
        .and_then(|()| cmd!(sh, "{editor} --data data check").run())
        .context("data has problems, so nothing was built")
}

/// Copies a folder's files into another.
pub fn copy_folder(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    files(from)?.iter().try_for_each(|file| {
        Ok(sh.write_file(to.join(relative(file, from)?), sh.read_binary_file(file)?)?)
    })
}

/// The asset's id, from the text of its `.meta` file.
pub fn id_in_meta(meta: &str) -> Result<&str> {
    meta.split('"').nth(1).context("a .meta file has no id")
}
