//! Takes out of the module what the engine embeds and the arcade never uses. The browser tests are the guard.

use crate::{
    assets,
    setup::{self, WEB},
};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use walrus::{FunctionKind, Module};
use xshell::Shell;

const BLANK_PICTURE: &str = "xtask/src/web/night.png";

/// The engine's crate, a folder in it, and the small file of ours that replaces each of its kind there.
const UNUSED: [(&str, &str, &str); 2] = [
    ("fyrox-impl", "src/scene/skybox", BLANK_PICTURE),
    ("fyrox-ui", "src/font", "data/gem_catcher/fonts/catcher_pixel.ttf"),
];

/// Only the engine's own renderer reads this table, for a faint sheen. It is half floats.
const SHEEN_TABLE: &str = "src/renderer/brdf_256x256_256samples.bin";

/// How the paths of functions begin, and the kind of file in `data/` that would need them. A `<` marks the
/// traits of a type.
const UNCALLED: [(&[&str], Option<&str>); 6] = [
    (&[INSPECTOR], None),
    (&["exr::", "<exr::"], Some("exr")),
    (&["tiff::", "<tiff::"], Some("tif")),
    (&["image_webp::", "<image_webp::"], Some("webp")),
    (&["fyrox_impl::resource::fbx::"], Some("fbx")),
    // The engine opens only `.ogg` and `.wav` files.
    (&["symphonia_bundle_mp3::", "symphonia_codec_aac::", "symphonia_format_mkv::"], None),
];
/// Stands for the path of each of these methods of a property editor.
const INSPECTOR: &str = "the Inspector";
const INSPECTOR_METHODS: [&str; 3] = ["create_message", "create_instance", "translate_message"];
/// The compiler merges small functions that are alike, so their names cannot be trusted.
const LEAST_INSTRUCTIONS: u64 = 60;

/// The engine has no features to leave out its Inspector or a file format, and tables keep them linked.
pub fn engine_code(module: &[u8]) -> Result<Vec<u8>> {
    let data = assets::game_data(&crate::root().join("data"))?;
    let needed = |kind: &str| data.iter().any(|file| file.to_lowercase().contains(&format!(".{kind}")));
    let parts: Vec<_> =
        UNCALLED.iter().filter(|(_, kind)| !kind.is_some_and(needed)).flat_map(|(parts, _)| *parts).copied().collect();
    let mut module = Module::from_buffer(module)?;
    let mut unseen = parts.clone();
    for function in module.funcs.iter_mut() {
        let path = path(function.name.as_deref().unwrap_or_default());
        if let FunctionKind::Local(code) = &mut function.kind
            && let Some(part) = parts.iter().find(|part| path.starts_with(**part))
            && code.size() >= LEAST_INSTRUCTIONS
        {
            unseen.retain(|other| other != part);
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    if !unseen.is_empty() {
        eprintln!("warning: the module may be larger than it need be, for it has no function of {}", unseen.join(", "));
    }
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}

/// A symbol's path, which begins alike under both of Rust's manglings.
fn path(symbol: &str) -> String {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    let method = path.rsplit("::").find(|part| !part.ends_with('}')).unwrap_or_default();
    if path.contains("PropertyEditorDefinition>::") && INSPECTOR_METHODS.contains(&method) {
        INSPECTOR.to_owned()
    } else if path.contains(" as ") {
        path
    } else {
        path.trim_start_matches('<').to_owned()
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_manglings_give_paths_that_begin_alike() {
        for (symbols, beginning) in [
            (["_ZN3exr2io4Data4read17h5c78f3ee21a64d70E", "_RNvMNtC3exr2ioNtB2_4Data4read"], "exr::io::Data"),
            (
                ["_ZN32_$LT$tiff..E$u20$as$u20$a..B$GT$3fmt17h525ac456830028bbE", "_RNvXC4tiffNtB2_1ENtC1a1B3fmt"],
                "<tiff::E as",
            ),
            (
                [
                    "_ZN52_$LT$a..E$u20$as$u20$a..PropertyEditorDefinition$GT$14create_message17h3bc1af06fa80e000E",
                    "_RNCNvXC1aNtB4_1ENtB4_24PropertyEditorDefinition14create_message0B4_",
                ],
                INSPECTOR,
            ),
        ] {
            assert!(symbols.iter().all(|symbol| path(symbol).starts_with(beginning)), "{:?}", symbols.map(path));
        }
    }
}
