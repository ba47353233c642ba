//! `cargo xtask package`: an archive of the desktop game for this system.

use crate::{licences, root, setup};
use anyhow::Result;
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::{Path, PathBuf},
};
use xshell::{Shell, cmd};
use xtask_start::packages;

const MAC_APP: &str = "Night Arcade.app";
/// 512 pixels wide.
const ICON: &str = "data/shell/textures/icon.png";

pub fn run(sh: &Shell) -> Result<()> {
    packages::install(&[packages::TO_BUILD])?;
    let program = if cfg!(target_os = "macos") {
        build_for_both_macs(sh)?
    } else {
        build(sh, None)?
    };

    let dist = root().join("dist");
    let processor = if cfg!(target_os = "macos") {
        "universal"
    } else {
        ARCH
    };
    let name = format!(
        "night-arcade-{}-{OS}-{processor}",
        env!("CARGO_PKG_VERSION")
    );
    let folder = dist.join(&name);
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    if cfg!(target_os = "macos") {
        write_mac_app(sh, &program, &folder)?;
        // Nothing in the app may change after this. With no seal, macOS calls it damaged and offers no way to open it.
        cmd!(sh, "codesign --force --sign - {folder}/{MAC_APP}").run()?;
    }
    sh.copy_file(program, &folder)?;
    sh.copy_file(ICON, folder.join("night-arcade.png"))?;
    sh.copy_file("executor/README.txt", &folder)?;
    sh.copy_file("LICENSE", &folder)?;
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    sh.write_file(
        folder.join("licences.txt"),
        licences::text(sh, "executor", &host)?,
    )?;

    archive(sh, &name)
}

/// Returns the program, for this machine or for another target.
fn build(sh: &Shell, target: Option<&str>) -> Result<PathBuf> {
    // A player's Windows may not have the Visual C++ runtime.
    let runtime =
        r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#;
    let chosen = target.map(|target| format!("--target={target}"));
    cmd!(
        sh,
        "cargo build --locked --release --package executor --config {runtime} {chosen...}"
    )
    .env("NIGHT_ARCADE_PACKAGE", "1")
    .run()?;
    let folder = setup::target_dir().join(target.unwrap_or_default());
    Ok(folder.join(format!("release/night-arcade{EXE_SUFFIX}")))
}

/// One program for Apple's processors and Intel's.
fn build_for_both_macs(sh: &Shell) -> Result<PathBuf> {
    let targets = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
    cmd!(sh, "rustup target add {targets...}").run()?;
    let parts = targets.map(|target| build(sh, Some(target)));
    let parts = parts.into_iter().collect::<Result<Vec<_>>>()?;
    let both = sh
        .create_dir(setup::target_dir().join("universal"))?
        .join("night-arcade");
    cmd!(sh, "lipo -create {parts...} -output {both}").run()?;
    cmd!(sh, "codesign --force --sign - {both}").run()?;
    Ok(both)
}

fn write_mac_app(sh: &Shell, program: &Path, folder: &Path) -> Result<()> {
    let contents = folder.join(MAC_APP).join("Contents");
    sh.copy_file(
        program,
        sh.create_dir(contents.join("MacOS"))?.join("night-arcade"),
    )?;
    let about = sh
        .read_file(root().join("executor/Info.plist"))?
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"));
    sh.write_file(contents.join("Info.plist"), about)?;
    // An icon file is a chunk that holds a chunk for each size: a name, the whole length, and the body.
    let chunk =
        |name: &[u8], body: Vec<u8>| [name, &(body.len() as u32 + 8).to_be_bytes(), &body].concat();
    let icon = chunk(
        b"icns",
        chunk(b"ic09", sh.read_binary_file(root().join(ICON))?),
    );
    Ok(sh.write_file(contents.join("Resources/icon.icns"), icon)?)
}

/// Replaces a folder in `dist` with an archive of it.
pub fn archive(sh: &Shell, name: &str) -> Result<()> {
    let dist = root().join("dist");
    // Windows has its own tar, which writes zip files. The one from Git, which may come first in PATH, does not.
    let tar = if cfg!(windows) {
        format!("{}/System32/tar.exe", sh.var("SystemRoot")?)
    } else {
        "tar".to_owned()
    };
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let _in_dist = sh.push_dir(&dist);
    cmd!(sh, "{tar} -caf {archive} {name}").run()?;
    sh.remove_path(name)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mac_app_holds_the_program_and_the_icon_that_it_names() {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        write_mac_app(&sh, &root().join("LICENSE"), folder.path()).unwrap();
        sh.change_dir(folder.path().join("Night Arcade.app/Contents"));
        let about = sh.read_file("Info.plist").unwrap();
        let value = |key: &str| {
            about
                .split(key)
                .nth(1)
                .unwrap()
                .split(['<', '>'])
                .nth(4)
                .unwrap()
        };
        assert_eq!(
            value("CFBundleShortVersionString"),
            env!("CARGO_PKG_VERSION")
        );
        assert!(sh.path_exists(format!("MacOS/{}", value("CFBundleExecutable"))));
        let icon = sh
            .read_binary_file(format!("Resources/{}", value("CFBundleIconFile")))
            .unwrap();
        assert_eq!(icon[4..8], (icon.len() as u32).to_be_bytes());
        assert_eq!(
            (&icon[17..20], &icon[32..36]),
            (&b"PNG"[..], &512u32.to_be_bytes()[..])
        );
    }
}
