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

/// Names the built site's public address in its page.
pub fn name_address(sh: &Shell, address: &str) -> Result<()> {
    let is_plain = !address.contains(|sign: char| sign.is_whitespace() || "\"<>?#".contains(sign));
    let is_web =
        ["https://", "http://"].iter().any(|scheme| address.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
    ensure!(is_web && is_plain, "{address:?} is not an address such as https://example.org/arcade, with no query");
    let page = folder().join("index.html");
    let link = format!("</title>\n    <link rel=\"canonical\" href=\"{address}\" />");
    Ok(sh.write_file(&page, sh.read_file(&page)?.replacen("</title>", &link, 1))?)
}

/// Writes a copy of a built site with other data. It needs neither the checkout nor a compiler.
pub fn export(sh: &Shell, built: &Path, data: &Path, out: &Path) -> Result<()> {
    let is_free = !out.exists() || Site::from_built(sh, out).is_ok();
    ensure!(is_free, "{} exists, and is not a site of the arcade", out.display());
    Site::from_built(sh, built)?.write(sh, data, out)
}
