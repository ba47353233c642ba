//! `cargo xtask web`: the static site in `dist/web`.

use crate::setup::{self, WEB};
use anyhow::{Context, Result};
use std::path::Path;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell) -> Result<()> {
    let arguments = ["build", "--locked", "--package", "executor-wasm", "--target", WEB, "--profile", "web"];
    setup::cross_cargo(sh, WEB)?.args(arguments).run()?;

    // The tool must be the very version of the crate.
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let version = id.rsplit('@').next().context("wasm-bindgen has no version")?;
    let tools = setup::target_dir().join(format!("wasm-bindgen-{version}"));
    let bindgen = tools.join("bin/wasm-bindgen");
    if !bindgen.exists() {
        cmd!(sh, "cargo install wasm-bindgen-cli --debug --bin wasm-bindgen --version {version} --root {tools}")
            .run()?;
    }

    let site = crate::root().join("dist/web");
    let wasm = setup::target_dir().join(format!("cross/{WEB}/web/executor_wasm.wasm"));
    sh.remove_path(&site)?;
    cmd!(sh, "{bindgen} --target web --no-typescript --remove-name-section --out-name arcade --out-dir {site} {wasm}")
        .run()?;
    sh.copy_file("executor-wasm/index.html", &site)?;
    copy_data(sh, Path::new("data"), &site.join("data"))?;
    println!("Serve {} with any static web server.", site.display());
    Ok(())
}

/// Leaves out scores and the editor's `.meta` files, which the game never reads.
fn copy_data(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    for path in sh.read_dir(from)? {
        if path.is_dir() {
            copy_data(sh, &path, &to.join(path.file_name().unwrap_or_default()))?;
        } else if path.extension().is_none_or(|extension| extension != "meta" && extension != "ron") {
            sh.copy_file(&path, to)?;
            // The engine asks for these, and would take a server's 404 page for their text.
            let options = match path.extension().and_then(|extension| extension.to_str()) {
                Some("ogg") => "(stream: false)",
                Some("ttf") => "(fallbacks: [])",
                Some("glb" | "rgs") => "()",
                _ => continue,
            };
            if !path.with_added_extension("options").exists() {
                sh.write_file(to.join(path.file_name().unwrap_or_default()).with_added_extension("options"), options)?;
            }
        }
    }
    Ok(())
}
