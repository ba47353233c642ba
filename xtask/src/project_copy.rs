//! A copy of the project, for checks that change its source.

use crate::{assets, root, setup};
use anyhow::{Result, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
};
use xshell::Shell;

/// Always in the same folder, so that cargo can reuse what it built there last time.
pub fn fresh(sh: &Shell) -> Result<PathBuf> {
    let project = setup::target_dir().join("project-copy");
    sh.remove_path(&project)?;
    copy_to(sh, &project).map(|()| project)
}

pub fn copy_to(sh: &Shell, to: &Path) -> Result<()> {
    let single = [
        "Cargo.toml",
        "Cargo.lock",
        ".clippy.toml",
        "executor-wasm/Cargo.toml",
    ];
    let mut files: Vec<_> = single.map(|file| root().join(file)).into();
    let web = ["executor-wasm/src", "executor-wasm/unpack"];
    for folder in [
        "data",
        "game",
        "editor",
        "executor",
        "executor-android",
        "xtask",
    ]
    .into_iter()
    .chain(web)
    {
        files.extend(assets::files(&root().join(folder))?);
    }
    for file in files {
        sh.write_file(
            to.join(assets::relative(&file, &root())?),
            sh.read_binary_file(&file)?,
        )?;
    }
    // With a version of its own, cargo keeps its builds apart from the real project's.
    edit(
        &to.join("Cargo.toml"),
        concat!("version = \"", env!("CARGO_PKG_VERSION"), "\""),
        "version = \"0.0.0\"",
    )
}

/// Replaces the first `from` in a file, which must have one.
pub fn edit(file: &Path, from: &str, to: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(
        text.contains(from),
        "{} no longer holds {from:?}",
        file.display()
    );
    Ok(fs::write(file, text.replacen(from, to, 1))?)
}
