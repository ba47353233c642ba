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

const SMALL_FONT: &str = "data/gem_catcher/fonts/catcher_pixel.ttf";
/// Only the engine's own renderer reads this table, for a faint sheen. It is half floats.
const SHEEN_TABLE: &str = "src/renderer/brdf_256x256_256samples.bin";

/// The table's side, and that of the squares which are given one value.
const SHEEN_SIDES: (usize, usize) = (256, 8);
/// A shorter line of a comment may be some other crate's message by chance.
const SHORTEST_HELP: usize = 24;

/// Each fails if the module does not have what it blanks.
pub const STEPS: [(&str, Step); 6] = [
    ("the default sky box", |crates, module| {
        embedded_files(
            &crates.source("fyrox-impl", "src/scene/skybox")?,
            BLANK_PICTURE,
            module,
        )
    }),
    ("the default fonts", |crates, module| {
        embedded_files(&crates.source("fyrox-ui", "src/font")?, SMALL_FONT, module)
    }),
    ("the detail of the sheen table", |crates, module| {
        let sheen = fs::read(crates.source("fyrox-impl", SHEEN_TABLE)?)?;
        replace(module, &sheen, &coarser(&sheen))
    }),
    ("the table for 16-bit alpha", |_, module| {
        replace(module, &sixteen_bit_reciprocals(), &[])
    }),
    ("the tables of East Asian encodings", |crates, module| {
        east_asian_tables(
            module,
            &fs::read_to_string(crates.source("encoding_rs", "src/data.rs")?)?,
        )
    }),
    ("the Inspector's help", |crates, module| {
        inspector_help(module, &crates.engine())
    }),
];

type Step = fn(&Crates, &mut [u8]) -> Result<()>;

/// The folder of each crate in the web build, by its name.
pub struct Crates(BTreeMap<String, PathBuf>);

impl Crates {
    pub fn find(sh: &Shell) -> Result<Self> {
        let folder = |package: &serde_json::Value| {
            let manifest = Path::new(package["manifest_path"].as_str()?);
            Some((
                package["name"].as_str()?.to_owned(),
                manifest.with_file_name(""),
            ))
        };
        Ok(Self(
            setup::crates(sh, WEB)?.iter().filter_map(folder).collect(),
        ))
    }

    fn source(&self, name: &str, file: &str) -> Result<PathBuf> {
        Ok(self
            .0
            .get(name)
            .with_context(|| format!("the build has no crate named {name}"))?
            .join(file))
    }

    fn engine(&self) -> Vec<PathBuf> {
        let own = self.0.iter().filter(|(name, _)| name.starts_with("fyrox"));
        own.map(|(_, folder)| folder.clone()).collect()
    }
}

/// The engine decodes these at its start, so each becomes a small valid file and then zeros, which both formats ignore.
fn embedded_files(folder: &Path, stand_in: &str, module: &mut [u8]) -> Result<()> {
    let small = fs::read(root().join(stand_in))?;
    let mut files = assets::files(folder)?;
    files.retain(|file| file.extension() == Path::new(stand_in).extension());
    ensure!(!files.is_empty(), "{} has no such file", folder.display());
    files
        .iter()
        .try_for_each(|file| replace(module, &fs::read(file)?, &small))
}

/// With `new`, and then zeros.
fn replace(module: &mut [u8], old: &[u8], new: &[u8]) -> Result<()> {
    let places: Vec<_> = memchr::memmem::find_iter(module, old).collect();
    ensure!(!places.is_empty(), "it is not in the module");
    for at in places {
        module[at..at + old.len()].fill(0);
        module[at..at + new.len()].copy_from_slice(new);
    }
    Ok(())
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
    let mut found = 0;
    for table in regex_lite::Regex::new(r"pub static \w+: \[u16; \d{4,}\] = \[([^\]]+)\]")?
        .captures_iter(source)
    {
        let numbers = table[1]
            .split("0x")
            .filter_map(|number| u16::from_str_radix(number.get(..4)?, 16).ok());
        let bytes: Vec<_> = numbers.flat_map(u16::to_le_bytes).collect();
        // Some are only for features that are off.
        found += usize::from(replace(module, &bytes, &[]).is_ok());
    }
    ensure!(found > 0, "none is in the module");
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
    let lines = blank_lines(&read(engine)?, &read(&[root().join("game")])?, module)?;
    ensure!(!lines.is_empty(), "none of it is in the module");
    lines.into_iter().for_each(|line| module[line].fill(0));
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
