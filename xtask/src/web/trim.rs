//! Takes out of the module what the engine embeds and the arcade never uses. The browser tests are the guard.

use crate::{
    assets,
    setup::{self, WEB},
};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use walrus::{FunctionKind, ModuleConfig};
use xshell::Shell;

pub const BLANK_PICTURE: &str = "xtask/src/web/night.png";

/// The engine's crate, a folder in it, and the small file of ours that replaces each of its kind there.
const UNUSED: [(&str, &str, &str); 2] = [
    ("fyrox-impl", "src/scene/skybox", BLANK_PICTURE),
    ("fyrox-ui", "src/font", "data/gem_catcher/fonts/catcher_pixel.ttf"),
];

/// Only the engine's own renderer reads this table, for a faint sheen. It is half floats.
const SHEEN_TABLE: &str = "src/renderer/brdf_256x256_256samples.bin";

/// Parts of function names, and the kind of file in `data/` that would need those functions.
const UNCALLED: [(&[&str], Option<&str>); 7] = [
    (&["PropertyEditorDefinition$GT$14create_message", "PropertyEditorDefinition$GT$15create_instance"], None),
    (&["PropertyEditorDefinition$GT$17translate_message"], None),
    (&["_ZN3exr", "$LT$exr.."], Some("exr")),
    (&["_ZN4tiff", "$LT$tiff.."], Some("tif")),
    (&["_ZN10image_webp", "$LT$image_webp.."], Some("webp")),
    (&["8resource3fbx"], Some("fbx")),
    // The engine opens only `.ogg` and `.wav` files.
    (&["_ZN20symphonia_bundle_mp3", "_ZN19symphonia_codec_aac", "_ZN20symphonia_format_mkv"], None),
];
/// The compiler merges small functions that are alike, so their names cannot be trusted.
const LEAST_INSTRUCTIONS: u64 = 60;

/// The engine has no features to leave out its Inspector or a file format, and tables keep them linked.
pub fn engine_code(module: &[u8]) -> Result<Vec<u8>> {
    let data = assets::game_data()?;
    let needed = |kind: &str| data.iter().any(|file| file.to_lowercase().contains(&format!(".{kind}")));
    let parts: Vec<_> =
        UNCALLED.iter().filter(|(_, kind)| !kind.is_some_and(needed)).flat_map(|(parts, _)| *parts).collect();
    let mut module =
        ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(module)?;
    for function in module.funcs.iter_mut() {
        let uncalled = function.name.as_ref().is_some_and(|name| parts.iter().any(|part| name.contains(*part)));
        if let FunctionKind::Local(code) = &mut function.kind
            && uncalled
            && code.size() >= LEAST_INSTRUCTIONS
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}

/// The engine decodes its default sky box and fonts at start, so each is overwritten with a valid
/// file and then zeros, which both formats ignore and which compress to nothing. No address moves.
pub fn engine_assets(sh: &Shell, module: &mut [u8]) -> Result<()> {
    let all = setup::crates(sh, WEB)?;
    let source = |name: &str, file: &str| -> Result<PathBuf> {
        let package = all.iter().find(|package| package["name"] == name);
        let manifest =
            package.and_then(|package| package["manifest_path"].as_str()).with_context(|| name.to_owned())?;
        Ok(Path::new(manifest).with_file_name(file))
    };
    for (name, folder, stand_in) in UNUSED {
        let (files, small) = (sh.read_dir(source(name, folder)?)?, sh.read_binary_file(stand_in)?);
        for file in files.iter().filter(|file| file.extension() == Path::new(stand_in).extension()) {
            let bytes = embedded(module, file)?;
            bytes.fill(0);
            bytes[..small.len()].copy_from_slice(&small);
        }
    }
    // To five bits of precision.
    embedded(module, &source("fyrox-impl", SHEEN_TABLE)?)?.iter_mut().step_by(2).for_each(|low| *low &= 0xe0);
    Ok(())
}

fn embedded<'a>(module: &'a mut [u8], file: &Path) -> Result<&'a mut [u8]> {
    let bytes = std::fs::read(file)?;
    let at =
        memchr::memmem::find(module, &bytes).with_context(|| format!("{} is not in the module", file.display()))?;
    Ok(&mut module[at..at + bytes.len()])
}
