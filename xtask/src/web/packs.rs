//! Packs the data, so that a game downloads only its own, and before its first frame only what that needs.

use super::references::References;
use super::site::Files;
use crate::{assets, bake};
use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use serde_json::{Map, Value, json};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
    path::Path,
};
use xshell::Shell;

const SHELL: &str = "shell";
/// A game's folders that begin with this are downloaded only for a level that uses them.
const CHAPTER: &str = "chapter_";
/// The Maker's files are in folders of this name, and are downloaded only for it.
const MAKER: &str = "/maker/";
/// A sound file of this many bytes is music, or a jingle for the end of a run.
const LEAST_MUSIC: usize = 20_000;
/// Says where each file is in its pack.
pub const INDEX: &str = "index.pack";
/// These are in the shell's pack, under names that no data file has.
const SILENCE: &str = "stand-in.ogg";
const BLANK: &str = "stand-in.png";
/// How a scene names the type of the game's `LevelInfo`.
const LEVEL_SCRIPT: &str = "[TypeUuid<uuid:b4f0a7c2-6e19-4d83-9c5a-27d1e8f3b640>]";

#[derive(Default)]
struct Pack {
    bytes: Vec<u8>,
    index: Map<String, Value>,
    /// What the game gets for any of the files until the pack has come. Without one it waits.
    stand_in: Option<&'static str>,
    /// The levels that need it besides their game's own packs.
    levels: BTreeSet<String>,
}

impl Pack {
    fn add(&mut self, path: &str, file: &[u8]) {
        self.index
            .insert(path.to_owned(), json!([self.bytes.len(), file.len()]));
        self.bytes.extend(file);
    }
}

/// A scene right inside a game's folder, but not its standard level.
fn is_further_level(path: &str) -> bool {
    path.matches('/').count() == 2
        && path.to_lowercase().ends_with(".rgs")
        && !path.ends_with("/level.rgs")
}

/// The lines of a scene that hold its Level script. The game lists a level by them, and so need not download it.
fn level_script(scene: &[u8]) -> Option<String> {
    let text = str::from_utf8(scene).ok()?;
    let mut script = String::new();
    let mut depth = 0;
    for line in text[text.find(LEVEL_SCRIPT)?..].lines().map(str::trim) {
        script.extend([line, "\n"]);
        depth += i32::from(line == "{") - i32::from(line == "}");
        if line == "}" && depth == 0 {
            break;
        }
    }
    Some(script)
}

/// Half of a scene's or an interface's text is indentation, which would only have to be unpacked and skipped.
fn without_indents(path: &str, file: Vec<u8>) -> Vec<u8> {
    let is_engines = [".rgs", ".ui", ".material"]
        .iter()
        .any(|kind| path.ends_with(kind))
        && file.starts_with(b"FTAX");
    if !is_engines {
        return file;
    }
    let lines = file.split_inclusive(|byte| *byte == b'\n');
    lines
        .flat_map(|line| line.iter().skip_while(|byte| **byte == b'\t'))
        .copied()
        .collect()
}

/// The name of the pack that a file of this size goes into, and that pack's stand-in.
fn pack_of(
    path: &str,
    size: usize,
    owner: &str,
    is_for_levels: bool,
) -> (String, Option<&'static str>) {
    let chapter = Path::new(path)
        .parent()
        .and_then(|folder| folder.iter().nth(2)?.to_str());
    match (
        chapter.filter(|name| name.starts_with(CHAPTER)),
        path.rsplit('.').next(),
    ) {
        _ if path.contains(MAKER) => (format!("{owner}_maker"), None),
        _ if is_for_levels && path.contains("/pictures/") => (format!("{owner}_pictures"), None),
        (Some(chapter), Some("ogg")) if is_for_levels && size >= LEAST_MUSIC => {
            (format!("{owner}_{chapter}_music"), Some(SILENCE))
        }
        (Some(chapter), _) if is_for_levels => (format!("{owner}_{chapter}"), None),
        _ if is_for_levels => (format!("{owner}_levels"), None),
        _ if path.starts_with("data/shell/ending/") => ("ending".to_owned(), None),
        (_, Some("ogg")) if size >= LEAST_MUSIC => (format!("{owner}_music"), Some(SILENCE)),
        (_, Some("png")) if path.contains("/medal_") => (format!("{owner}_medals"), Some(BLANK)),
        (_, Some("png" | "jpg")) if path.starts_with("data/shell/") => {
            ("launcher".to_owned(), Some(BLANK))
        }
        _ => (owner.to_owned(), None),
    }
}

/// Adds the packs and their index to a build, and returns the listing of the packs.
pub fn write(sh: &Shell, data: &Path, xz_preset: u32, build: &mut Files) -> Result<Value> {
    let mut packs = BTreeMap::<String, Pack>::new();
    let shell = packs.entry(SHELL.to_owned()).or_default();
    shell.add(SILENCE, &bake::encode(&[0.0; 4096], 0.0)?);
    shell.add(BLANK, include_bytes!("night.png"));
    let paths = assets::game_data(data)?;
    let references = References::read(data, &paths)?;
    let with_needs = |path| (path, references.needed_by(path));
    let levels: Vec<_> = paths
        .iter()
        .map(String::as_str)
        .filter(|path| is_further_level(path))
        .map(with_needs)
        .collect();
    let openers = paths
        .iter()
        .filter(|path| path.ends_with("/level.rgs") || path.ends_with(".ui"))
        .filter(|path| !path.contains(MAKER));
    let needed_to_open: BTreeSet<_> = openers
        .flat_map(|path| references.needed_by(path))
        .collect();
    for path in &paths {
        let file = sh.read_binary_file(data.join(&path["data/".len()..]))?;
        if let Some(script) = is_further_level(path)
            .then(|| level_script(&file))
            .flatten()
        {
            packs
                .entry(SHELL.to_owned())
                .or_default()
                .add(&format!("{path}.info"), script.as_bytes());
        }
        let asset = path.trim_end_matches(".options");
        let game = path
            .split('/')
            .nth(1)
            .filter(|folder| sh.path_exists(data.join(folder).join("level.rgs")));
        // The launcher shows each game's card, and writes its name in that game's font.
        let game = game.filter(|_| !path.contains("/fonts/") && !path.ends_with("/card.ui"));
        let is_for_levels = game.is_some() && !needed_to_open.contains(asset);
        let (name, stand_in) = pack_of(path, file.len(), game.unwrap_or(SHELL), is_for_levels);
        let pack = packs.entry(name).or_insert(Pack {
            stand_in,
            ..Pack::default()
        });
        pack.add(path, &without_indents(path, file));
        let users = levels
            .iter()
            .filter(|(_, needs)| is_for_levels && needs.contains(asset));
        pack.levels
            .extend(users.map(|(level, _)| (*level).to_owned()));
    }
    let mut listing = Map::new();
    let mut index = Map::new();
    for (name, pack) in packs {
        let file = format!("{name}.pack");
        let packed = xz(&pack.bytes, xz_preset)?;
        let entry = json!({ "file": file, "bytes": packed.len(), "standIn": pack.stand_in, "levels": pack.levels });
        listing.insert(name.clone(), entry);
        index.insert(name, pack.index.into());
        build.insert(file, packed);
    }
    let index = xz(&serde_json::to_vec(&index)?, xz_preset)?;
    build.insert(INDEX.to_owned(), index);
    Ok(listing.into())
}

/// Compressed here, because static hosts compress only the kinds of file that they know.
pub fn xz(bytes: &[u8], preset: u32) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(preset);
    options.set_check_sum_type(CheckType::Crc32);
    // The browser sets aside a whole dictionary. Neither code nor text is aligned, which `pb` would look for.
    let lzma = &mut options.lzma_options;
    lzma.dict_size = u32::try_from(bytes.len())?.max(4096);
    lzma.pb = 0;
    lzma.nice_len = 273;
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(bytes)?;
    Ok(packed.finish()?)
}
