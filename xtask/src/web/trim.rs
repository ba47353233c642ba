//! Takes out of the module what the engine embeds and the arcade never shows.

use anyhow::{Context, Result};
use serde_json::Value;
use std::path::Path;
use xshell::{Shell, cmd};

/// The engine's crate, a folder in it, and the small file of ours that replaces each of its kind there.
const UNUSED: [(&str, &str, &str); 2] = [
    ("fyrox-impl", "src/scene/skybox", "xtask/src/web/night.png"),
    ("fyrox-ui", "src/font", "data/gem_catcher/fonts/catcher_pixel.ttf"),
];

/// The engine decodes its default sky box and fonts at start, so each is overwritten with a valid
/// file and then zeros, which both formats ignore and which compress to nothing. No address moves.
pub fn engine_assets(sh: &Shell, module: &mut [u8]) -> Result<()> {
    let all = cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown");
    let all: Value = serde_json::from_str(&all.quiet().read()?)?;
    for (name, folder, stand_in) in UNUSED {
        let package = all["packages"].as_array().into_iter().flatten().find(|package| package["name"] == name);
        let manifest = package.and_then(|package| package["manifest_path"].as_str()).context(name)?;
        let (files, small) = (sh.read_dir(Path::new(manifest).with_file_name(folder))?, sh.read_binary_file(stand_in)?);
        for file in files.iter().filter(|file| file.extension() == Path::new(stand_in).extension()) {
            let bytes = sh.read_binary_file(file)?;
            let at = memchr::memmem::find(module, &bytes);
            let at = at.with_context(|| format!("{} is not in the module", file.display()))?;
            module[at..at + bytes.len()].fill(0);
            module[at..at + small.len()].copy_from_slice(&small);
        }
    }
    Ok(())
}
