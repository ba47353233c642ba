//! `cargo xtask web`: the static site in `dist/web`.

mod packs;
mod serve;
mod site;
mod trim;

pub use serve::serve;

use crate::setup::{self, WEB};
use anyhow::Result;
use std::path::PathBuf;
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
    site::write(sh, module, sh.read_binary_file(bound.join("arcade.js"))?)
}
