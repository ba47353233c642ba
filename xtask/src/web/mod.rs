//! `cargo xtask web`: the static site in `dist/web`.

mod packs;
mod serve;
mod site;
mod trim;

pub use serve::serve;

use crate::setup::{self, WEB};
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub fn folder() -> PathBuf {
    crate::root().join("dist/web")
}

pub fn build(sh: &Shell) -> Result<()> {
    let arguments = ["build", "--locked", "--package", "executor-wasm", "--target", WEB, "--profile", "web"];
    setup::cross_cargo(sh, WEB)?.args(arguments).run()?;
    pack(sh)
}

/// Makes the site from the module that was compiled last.
pub fn pack(sh: &Shell) -> Result<()> {
    // The tool must be the very version of the crate.
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let version = id.rsplit('@').next().context("wasm-bindgen has no version")?;
    let bindgen = setup::cargo_tool(sh, "wasm-bindgen-cli", "wasm-bindgen", version)?;

    let scratch = sh.create_temp_dir()?;
    let (bound, wasm) = (scratch.path(), setup::target_dir().join(format!("cross/{WEB}/web/executor_wasm.wasm")));
    cmd!(sh, "{bindgen} --target web --no-typescript --no-demangle --out-name arcade --out-dir {bound} {wasm}")
        .run()?;
    let mut module = trim::engine_code(&sh.read_binary_file(bound.join("arcade_bg.wasm"))?)?;
    trim::engine_assets(sh, &mut module)?;
    site::write(sh, module, sh.read_binary_file(bound.join("arcade.js"))?)
}
