//! ARM64 under qemu-user, since links and daily runs are shared between phones and desktops.

use super::{ARM64_COMPILER, replays};
use crate::setup;
use anyhow::Result;
use xshell::Shell;
use xtask_start::packages;

const TARGET: &str = "aarch64-unknown-linux-gnu";

pub fn run(sh: &Shell) -> Result<()> {
    packages::as_root(&["dpkg", "--add-architecture", "arm64"])?;
    packages::install(&[
        ARM64_COMPILER,
        &["qemu-user", "libasound2-dev:arm64", "libudev-dev:arm64"],
    ])?;
    setup::cross_cargo(sh, TARGET)?
        .args([
            "build",
            "--locked",
            "--package",
            "executor",
            "--target",
            TARGET,
            "--profile",
            "emulated",
        ])
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
            "aarch64-linux-gnu-gcc",
        )
        .env("PKG_CONFIG_ALLOW_CROSS_aarch64_unknown_linux_gnu", "1")
        .env(
            "PKG_CONFIG_LIBDIR_aarch64_unknown_linux_gnu",
            "/usr/lib/aarch64-linux-gnu/pkgconfig",
        )
        .run()?;
    let game = setup::target_dir().join(format!("cross/{TARGET}/emulated/night-arcade"));
    // The simplest processor that it has is the fastest to emulate.
    replays::compare(
        sh,
        &[
            "qemu-aarch64".into(),
            "-cpu".into(),
            "cortex-a53".into(),
            game.into(),
        ],
        &replays::all()?,
    )
}
