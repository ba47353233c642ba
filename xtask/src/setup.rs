//! Installs tools and toolchains.

use anyhow::{Context, Result};
use serde_json::Value;
use std::{env, path::PathBuf};
use xshell::{Cmd, Shell, cmd};
use xtask_start::packages;

pub const WEB: &str = "wasm32-unknown-unknown";
pub const ANDROID: &str = "aarch64-linux-android";
/// The newest Rust that conda-forge has for both targets.
const CONDA_RUST: &str = "1.93.1";

/// Where cargo builds. Tools are kept there too, so that `cargo clean` removes everything.
pub fn target_dir() -> PathBuf {
    crate::root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Builds one of the project's own programs as the tests do, so that the engine is not built again.
pub fn program(sh: &Shell, name: &str) -> Result<PathBuf> {
    packages::install(&[packages::TO_BUILD])?;
    cmd!(
        sh,
        "cargo build --locked --workspace --exclude xtask --bin {name}"
    )
    .run()?;
    Ok(target_dir().join(format!("debug/{name}{}", env::consts::EXE_SUFFIX)))
}

/// What `cargo metadata` says of each crate that a build for `target` may use.
pub fn crates(sh: &Shell, target: &str) -> Result<Vec<Value>> {
    let all = cmd!(
        sh,
        "cargo metadata --locked --format-version 1 --filter-platform {target}"
    )
    .quiet()
    .read()?;
    Ok(serde_json::from_value(
        serde_json::from_str::<Value>(&all)?["packages"].take(),
    )?)
}

/// A program from `PATH`, or else from conda-forge.
pub fn conda_tool(sh: &Shell, name: &str) -> Result<PathBuf> {
    let folder = target_dir().join(name);
    let tool = which::which(name).unwrap_or(folder.join("bin").join(name));
    if !tool.exists() {
        let create = cmd!(
            sh,
            "micromamba create --yes --quiet --prefix {folder} --channel conda-forge {name}"
        );
        create
            .run()
            .with_context(|| format!("{name} is needed: install it, or install micromamba"))?;
    }
    Ok(tool)
}

/// The browser tests' own tools.
pub fn browser(sh: &Shell) -> Result<()> {
    let wanted = [("chromium", "chromium"), ("node", "nodejs"), ("npm", "npm")];
    let chosen = |program: &str| {
        which::which(program).is_ok() || program == "chromium" && sh.var_os("CHROMIUM").is_some()
    };
    let missing: Vec<_> = wanted
        .into_iter()
        .filter(|(program, _)| !chosen(program))
        .map(|(_, package)| package)
        .collect();
    packages::install(&[&missing])?;
    Ok(cmd!(sh, "npm ci --prefix executor-wasm --no-audit --no-fund").run()?)
}

/// A cargo that can compile for `target`. It builds in `cross` under [`target_dir`].
pub fn cross_cargo<'a>(sh: &'a Shell, target: &str) -> Result<Cmd<'a>> {
    let build_dir = target_dir().join("cross");
    if cmd!(sh, "rustup target add {target}")
        .quiet()
        .ignore_stderr()
        .run()
        .is_ok()
    {
        return Ok(cmd!(sh, "cargo").env("CARGO_TARGET_DIR", build_dir));
    }
    anyhow::ensure!(
        [WEB, ANDROID].contains(&target),
        "Rust's {target} target is needed: install it with rustup"
    );
    // Where rustup is absent or cannot download, conda-forge has the same compiler.
    let toolchain = target_dir().join("cross-toolchain");
    let cargo = toolchain.join("bin/cargo");
    if !cargo.exists() {
        cmd!(sh, "micromamba create --yes --quiet --prefix {toolchain} --channel conda-forge rust={CONDA_RUST} rust-std-{WEB}={CONDA_RUST} rust-std-{ANDROID}={CONDA_RUST}")
            .run()
            .with_context(|| format!("Rust's {target} target is needed: install it with rustup, or install micromamba"))?;
    }
    let path = env::join_paths(
        [toolchain.join("bin")]
            .into_iter()
            .chain(env::split_paths(&sh.var_os("PATH").unwrap_or_default())),
    )?;
    Ok(cmd!(sh, "{cargo}")
        .env("CARGO", &cargo)
        .env("PATH", path)
        .env("CARGO_TARGET_DIR", build_dir))
}
