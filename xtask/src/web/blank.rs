//! Overwrites data that libraries embed and the arcade never reads with data that packs to nothing. No address moves.

use crate::{
    assets, root,
    setup::{self, WEB},
};
use aho_corasick::{AhoCorasick, MatchKind};
use anyhow::{Context, Result, ensure};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};
use xshell::Shell;

const BLANK_PICTURE: &str = "xtask/src/web/night.png";

/// The engine's crate, a folder in it, and the small file of ours that replaces each of its kind there.
const UNUSED: [(&str, &str, &str); 2] = [
    ("fyrox-impl", "src/scene/skybox", BLANK_PICTURE),
    (
        "fyrox-ui",
        "src/font",
        "data/gem_catcher/fonts/catcher_pixel.ttf",
    ),
];

/// Only the engine's own renderer reads this table, for a faint sheen. It is half floats.
const SHEEN_TABLE: &str = "src/renderer/brdf_256x256_256samples.bin";

/// The table's side, and that of the squares which are given one value.
const SHEEN_SIDES: (usize, usize) = (256, 8);
/// A shorter line of a comment may be some other crate's message by chance.
const SHORTEST_HELP: usize = 24;

pub fn unused_data(sh: &Shell, module: &mut [u8]) -> Result<()> {
    let folder = |package: &serde_json::Value| {
        Some((
            package["name"].as_str()?.to_owned(),
            Path::new(package["manifest_path"].as_str()?).with_file_name(""),
        ))
    };
    let crates: BTreeMap<_, _> = setup::crates(sh, WEB)?.iter().filter_map(folder).collect();
    let source = |name: &str, file| {
        crates
            .get(name)
            .map(|it| it.join(file))
            .with_context(|| name.to_owned())
    };
    // The engine decodes these at its start, so each becomes a valid file and then zeros, which both formats ignore.
    for (name, folder, stand_in) in UNUSED {
        let files = sh.read_dir(source(name, folder)?)?;
        let small = sh.read_binary_file(stand_in)?;
        for file in files
            .iter()
            .filter(|file| file.extension() == Path::new(stand_in).extension())
        {
            let bytes = fs::read(file)?;
            let mut blank = small.clone();
            blank.resize(bytes.len(), 0);
            ensure!(
                replace(module, &bytes, &blank),
                "{} is not in the module",
                file.display()
            );
        }
    }
    let sheen = fs::read(source("fyrox-impl", SHEEN_TABLE)?)?;
    ensure!(
        replace(module, &sheen, &coarser(&sheen)),
        "{SHEEN_TABLE} is not in the module"
    );
    let reciprocals = sixteen_bit_reciprocals();
    ensure!(
        replace(module, &reciprocals, &vec![0; reciprocals.len()]),
        "the table for 16-bit alpha is not in the module"
    );
    east_asian_tables(
        module,
        &fs::read_to_string(source("encoding_rs", "src/data.rs")?)?,
    )?;
    let engine = crates
        .iter()
        .filter(|(name, _)| name.starts_with("fyrox"))
        .map(|(_, folder)| folder.clone());
    inspector_help(module, &engine.collect::<Vec<_>>())
}

/// Says whether there was any.
fn replace(module: &mut [u8], old: &[u8], new: &[u8]) -> bool {
    let places: Vec<_> = memchr::memmem::find_iter(module, old).collect();
    places
        .iter()
        .for_each(|&at| module[at..at + new.len()].copy_from_slice(new));
    !places.is_empty()
}

fn coarser(table: &[u8]) -> Vec<u8> {
    let (side, square) = SHEEN_SIDES;
    let (entries, middle): (&[[u8; 4]], _) = (table.as_chunks().0, |at: usize| {
        at - at % square + square / 2
    });
    (0..entries.len())
        .flat_map(|at| entries[middle(at / side) * side + middle(at % side)])
        .collect()
}

/// With these, fast_image_resize makes the mip levels of a 16-bit picture, which `check` refuses.
fn sixteen_bit_reciprocals() -> Vec<u8> {
    (1..=0xffff)
        .flat_map(|alpha| ((0xffff_u64 << 34) / alpha).div_ceil(2).to_le_bytes())
        .collect()
}

/// Text is read only as Unicode.
fn east_asian_tables(module: &mut [u8], source: &str) -> Result<()> {
    for table in regex_lite::Regex::new(r"pub static \w+: \[u16; \d{4,}\] = \[([^\]]+)\]")?
        .captures_iter(source)
    {
        let numbers = table[1]
            .split("0x")
            .filter_map(|number| u16::from_str_radix(number.get(..4)?, 16).ok());
        let bytes: Vec<_> = numbers.flat_map(u16::to_le_bytes).collect();
        replace(module, &bytes, &vec![0; bytes.len()]);
    }
    Ok(())
}

/// The engine keeps the doc comment of every type and field, for FyroxEd's tooltips.
fn inspector_help(module: &mut [u8], engine: &[PathBuf]) -> Result<()> {
    let read = |folders: &[PathBuf]| {
        let files = folders
            .iter()
            .map(|folder| assets::files(&folder.join("src")))
            .collect::<Result<Vec<_>>>()?;
        anyhow::Ok(
            files
                .concat()
                .iter()
                .filter_map(|file| fs::read_to_string(file).ok())
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    for line in blank_lines(&read(engine)?, &read(&[root().join("game")])?, module)? {
        module[line].fill(b' ');
    }
    Ok(())
}

/// Where the module has a line of the engine's doc comments that is not also in a shader, a message or our own source.
fn blank_lines(engine: &str, ours: &str, module: &[u8]) -> Result<Vec<std::ops::Range<usize>>> {
    let (comments, code): (Vec<_>, Vec<_>) = engine
        .lines()
        .map(str::trim)
        .partition(|line| line.starts_with("///"));
    let lines = comments
        .iter()
        .map(|line| line["///".len()..].trim())
        .filter(|line| line.len() >= SHORTEST_HELP);
    let lines = AhoCorasick::builder()
        .match_kind(MatchKind::LeftmostLongest)
        .build(lines)?;
    let code = code.join("\n") + ours;
    let needed: BTreeSet<_> = lines
        .find_iter(&code)
        .map(|found| found.pattern())
        .collect();
    Ok(lines
        .find_iter(module)
        .filter(|found| !needed.contains(&found.pattern()))
        .map(|found| found.range())
        .collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_comment_is_blanked_unless_a_shader_has_the_same_line() {
        let help = "Sets the colour of the light.";
        let shader = "gl_Position = matrix * position;";
        let engine = format!("/// {help}\n    /// {shader}\nconst SHADER: &str = \"{shader}\";");
        let blanked =
            super::blank_lines(&engine, "", format!("{help}{shader}").as_bytes()).unwrap();
        assert_eq!(blanked, vec![0..help.len(); 1]);
    }
}
