//! Installs system packages.

use std::{io, path::Path, process::Command};

/// Debian's names, which Ubuntu shares.
pub const TO_BUILD: &[&str] = &["pkg-config", "libasound2-dev", "libudev-dev"];
pub const TO_PLAY: &[&str] = &[
    "libgl1",
    "libegl1",
    "libgles2",
    "libglx-mesa0",
    "libgl1-mesa-dri",
    "libxkbcommon-x11-0",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxrandr2",
];
pub const TO_TEST: &[&str] = &[
    "xvfb",
    "xdotool",
    "xclip",
    "zbar-tools",
    "openbox",
    "procps",
    "x11-xkb-utils",
    "imagemagick",
    "shellcheck",
    "x11-utils",
    "aapt",
    "android-framework-res",
    "default-jdk-headless",
];

/// Installs those that are missing on Debian or Ubuntu, and names them on any other Linux.
pub fn install(lists: &[&[&str]]) -> io::Result<()> {
    let wanted = lists.concat();
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    if !Path::new("/usr/bin/apt-get").exists() {
        eprintln!(
            "If a step fails, install your system's versions of these Debian packages: {}",
            wanted.join(" ")
        );
        return Ok(());
    }
    let missing: Vec<_> = wanted
        .into_iter()
        .filter(|package| !is_installed(package))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let install = [
        &["apt-get", "install", "--yes", "--no-install-recommends"],
        &missing[..],
    ]
    .concat();
    as_root(&["apt-get", "update"])
        .and_then(|()| as_root(&install))
        .map_err(|error| {
            io::Error::other(format!(
                "install these packages: {}: {error}",
                missing.join(" ")
            ))
        })
}

fn is_installed(package: &str) -> bool {
    let query = Command::new("dpkg-query")
        .args(["-W", "-f=${Status}\n", package])
        .output();
    query.is_ok_and(|status| String::from_utf8_lossy(&status.stdout).contains("ok installed"))
}

/// Its output goes to stderr, because stdout may be the game's.
pub fn as_root(command: &[&str]) -> io::Result<()> {
    let is_root = Command::new("id").arg("-u").output()?.stdout == b"0\n";
    let mut run = Command::new(if is_root { "env" } else { "sudo" });
    run.args((!is_root).then_some("env"))
        .arg("DEBIAN_FRONTEND=noninteractive")
        .args(command)
        .stdout(io::stderr());
    if run.status()?.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("{} failed", command[0])))
    }
}
