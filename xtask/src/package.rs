//! `cargo xtask package`: an archive of the desktop game for this system.

use crate::{licences, root, setup};
use anyhow::Result;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use xshell::{Shell, cmd};

pub fn run(sh: &Shell) -> Result<()> {
    setup::packages(sh, &[setup::TO_BUILD])?;
    // A player's Windows may not have the Visual C++ runtime.
    let runtime = r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#;
    cmd!(sh, "cargo build --locked --release --package executor --config {runtime}")
        .env("NIGHT_ARCADE_PACKAGE", "1")
        .run()?;

    let (dist, name) = (root().join("dist"), format!("night-arcade-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION")));
    let folder = dist.join(&name);
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    sh.copy_file(setup::target_dir().join(format!("release/night-arcade{EXE_SUFFIX}")), &folder)?;
    sh.copy_file("data/shell/textures/icon.png", folder.join("night-arcade.png"))?;
    sh.copy_file("executor/README.txt", &folder)?;
    sh.copy_file("LICENSE", &folder)?;
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    sh.write_file(folder.join("licences.txt"), licences::text(sh, "executor", &host)?)?;

    archive(sh, &name)
}

/// Replaces a folder in `dist` with an archive of it.
pub fn archive(sh: &Shell, name: &str) -> Result<()> {
    let dist = root().join("dist");
    // Windows has its own tar, which writes zip files. The one from Git, which may come first in PATH, does not.
    let tar = if cfg!(windows) { format!("{}/System32/tar.exe", sh.var("SystemRoot")?) } else { "tar".to_owned() };
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let _in_dist = sh.push_dir(&dist);
    cmd!(sh, "{tar} -caf {archive} {name}").run()?;
    sh.remove_path(name)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
