//! `cargo xtask web`: the static site in `dist/web`.

mod packs;
mod references;
mod serve;
mod site;
mod trim;

pub use serve::serve;

use crate::setup::{self, WEB};
use anyhow::{Result, ensure};
use site::Site;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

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
    let scratch = sh.create_temp_dir()?;
    let (bound, wasm) = (scratch.path(), setup::target_dir().join(format!("cross/{WEB}/web/executor_wasm.wasm")));
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(false)
        .demangle(false)
        .omit_default_module_path(false)
        .out_name("arcade")
        .generate(bound)?;
    let mut module = trim::engine_code(&sh.read_binary_file(bound.join("arcade_bg.wasm"))?)?;
    trim::engine_assets(sh, &mut module)?;
    Site::from_sources(sh, module, sh.read_binary_file(bound.join("arcade.js"))?)?.write(
        sh,
        &crate::root().join("data"),
        &folder(),
    )
}

/// Writes a copy of a built site with other data. It needs neither the checkout nor a compiler.
pub fn export(sh: &Shell, built: &Path, data: &Path, out: &Path) -> Result<()> {
    let is_free = !out.exists() || Site::from_built(sh, out).is_ok();
    ensure!(is_free, "{} exists, and is not a site of the arcade", out.display());
    Site::from_built(sh, built)?.write(sh, data, out)
}
