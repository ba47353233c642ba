//! Takes out of the module code that the arcade never calls. The browser tests are the guard.

use anyhow::{Result, ensure};
use walrus::{FunctionKind, Module};

/// How the paths of each step's functions begin. A `<` marks the traits of a type. No data can reach the
/// decoder, because `game/src/platform/formats.rs` refuses such files.
pub const STEPS: [(&str, &[&str]); 2] = [
    ("the Inspector", &[INSPECTOR]),
    ("the EXR decoder", &["exr::", "<exr::"]),
];
/// Stands for the path of each of these methods of a property editor.
const INSPECTOR: &str = "the Inspector";
const INSPECTOR_METHODS: [&str; 3] = ["create_message", "create_instance", "translate_message"];
/// The compiler merges small functions that are alike, so their names cannot be trusted.
const LEAST_INSTRUCTIONS: u64 = 60;

/// The engine has no features to leave out its Inspector or a file format, and tables keep them linked.
pub fn empty_functions(module: &[u8], beginnings: &[&str]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(module)?;
    let mut unseen = beginnings.to_vec();
    for function in module.funcs.iter_mut() {
        let path = path(function.name.as_deref().unwrap_or_default());
        if let FunctionKind::Local(code) = &mut function.kind
            && let Some(part) = beginnings.iter().find(|part| path.starts_with(**part))
            && code.size() >= LEAST_INSTRUCTIONS
        {
            unseen.retain(|other| other != part);
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    ensure!(
        unseen.is_empty(),
        "the module has no function of {}",
        unseen.join(", ")
    );
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}

/// A symbol's path, which begins alike under both of Rust's manglings.
fn path(symbol: &str) -> String {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    let method = path
        .rsplit("::")
        .find(|part| !part.ends_with('}'))
        .unwrap_or_default();
    if path.contains("PropertyEditorDefinition>::") && INSPECTOR_METHODS.contains(&method) {
        INSPECTOR.to_owned()
    } else if path.contains(" as ") {
        path
    } else {
        path.trim_start_matches('<').to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_manglings_give_paths_that_begin_alike() {
        for (symbols, beginning) in [
            (
                [
                    "_ZN3exr2io4Data4read17h5c78f3ee21a64d70E",
                    "_RNvMNtC3exr2ioNtB2_4Data4read",
                ],
                "exr::io::Data",
            ),
            (
                [
                    "_ZN32_$LT$tiff..E$u20$as$u20$a..B$GT$3fmt17h525ac456830028bbE",
                    "_RNvXC4tiffNtB2_1ENtC1a1B3fmt",
                ],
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
            assert!(
                symbols
                    .iter()
                    .all(|symbol| path(symbol).starts_with(beginning)),
                "{:?}",
                symbols.map(path)
            );
        }
    }
}
