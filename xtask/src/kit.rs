//! `cargo xtask kit`: FyroxEd, the game, `data` and the web build, for a designer who has no Rust.

use crate::{assets::copy_folder, licences, package, root, setup, web};
use anyhow::Result;
use std::{
    env::{
        self,
        consts::{ARCH, EXE_SUFFIX, OS},
    },
    path::Path,
};
use xshell::{Shell, cmd};
use xtask_start::packages;

pub fn run(sh: &Shell) -> Result<()> {
    packages::install(&[packages::TO_BUILD])?;
    web::build(sh, web::Effort::Smallest)?;
    let name = format!("night-arcade-kit-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    assemble(sh, &root().join("dist").join(&name))?;
    package::archive(sh, &name)
}

/// Fills a folder with the kit. The web site has been built.
pub fn assemble(sh: &Shell, kit: &Path) -> Result<()> {
    // The profile that Play uses, so that a designer sees what a programmer does, and the engine is not built again.
    cmd!(
        sh,
        "cargo build --locked --workspace --exclude xtask --bins"
    )
    .run()?;
    sh.remove_path(kit)?;
    copy_folder(sh, &root().join("data"), &kit.join("data"))?;
    copy_folder(sh, &web::folder(), &kit.join("tools/web"))?;
    copy_folder(sh, &root().join("docs"), &kit.join("docs"))?;
    for program in ["editor", "night-arcade"] {
        sh.copy_file(
            setup::target_dir().join(format!("debug/{program}{EXE_SUFFIX}")),
            kit,
        )?;
    }
    // For its `export` command.
    sh.copy_file(
        env::current_exe()?,
        kit.join(format!("tools/xtask{EXE_SUFFIX}")),
    )?;
    sh.copy_file("editor/README.txt", kit)?;
    sh.copy_file("LICENSE", kit)?;
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    for package in ["editor", "executor", "xtask"] {
        sh.write_file(
            kit.join(format!("licences/{package}.txt")),
            licences::text(sh, package, &host)?,
        )?;
    }
    Ok(())
}
