//! `cargo xtask play`, and what it shares with the other commands.

pub mod packages;

use std::{
    ffi::OsString,
    io,
    path::Path,
    process::{Command, ExitCode, ExitStatus},
};

pub fn play(flags: &[OsString]) -> io::Result<ExitCode> {
    eprintln!(
        "Night Arcade opens when it is built. The first build compiles the engine, which takes some minutes."
    );
    packages::install(&[packages::TO_BUILD, packages::TO_PLAY])?;
    cargo_run("executor", flags)
}

/// Runs in the caller's folder, so that the paths in `arguments` mean what the caller meant.
pub fn cargo_run(package: &str, arguments: &[OsString]) -> io::Result<ExitCode> {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../Cargo.toml");
    let mut cargo = Command::new("cargo");
    cargo
        .args(["run", "--locked", "--package", package, "--manifest-path"])
        .arg(manifest);
    cargo.arg("--").args(arguments).status().map(exit_code)
}

pub fn exit_code(status: ExitStatus) -> ExitCode {
    ExitCode::from(status.code().unwrap_or(1) as u8)
}
