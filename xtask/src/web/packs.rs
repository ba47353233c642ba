//! Packs the data, so that a game downloads only its own, and before its first frame only what that needs.

use super::{site::Files, trim::BLANK_PICTURE};
use crate::{assets, bake};
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use serde_json::{Map, Value, json};
use std::{collections::BTreeMap, io::Write};
use xshell::Shell;

const SHELL: &str = "shell";
/// A sound file of this many bytes is music.
const LEAST_MUSIC: usize = 100_000;
/// These are in the shell's pack, under names that no data file has.
const SILENCE: &str = "stand-in.ogg";
const BLANK: &str = "stand-in.png";

#[derive(Default)]
struct Pack {
    bytes: Vec<u8>,
    index: Map<String, Value>,
    /// What the game gets for any of the files until the pack has come. Without one it waits.
    stand_in: Option<&'static str>,
}

impl Pack {
    fn add(&mut self, path: &str, file: &[u8]) {
        self.index.insert(path.to_owned(), json!([self.bytes.len(), file.len()]));
        self.bytes.extend(file);
    }
}

/// Adds the packs to a build, and returns their listing.
pub fn write(sh: &Shell, build: &mut Files) -> Result<Value> {
    let mut packs = BTreeMap::<String, Pack>::new();
    let shell = packs.entry(SHELL.to_owned()).or_default();
    shell.add(SILENCE, &bake::encode(&[0.0; 4096])?);
    shell.add(BLANK, &sh.read_binary_file(BLANK_PICTURE)?);
    for path in assets::game_data()? {
        let file = sh.read_binary_file(&path)?;
        let game = path.split('/').nth(1).filter(|folder| sh.path_exists(format!("data/{folder}/level.rgs")));
        // The launcher shows each game's card, and writes its name in that game's font.
        let owner = game.filter(|_| !path.contains("/fonts/") && !path.ends_with("/card.ui")).unwrap_or(SHELL);
        let (name, stand_in) = match path.rsplit('.').next() {
            Some("ogg") if file.len() >= LEAST_MUSIC => (format!("{owner}_music"), Some(SILENCE)),
            Some("png" | "jpg") if path.starts_with("data/shell/") => ("launcher".to_owned(), Some(BLANK)),
            _ => (owner.to_owned(), None),
        };
        packs.entry(name).or_insert(Pack { stand_in, ..Pack::default() }).add(&path, &file);
    }
    let mut listing = Map::new();
    for (name, Pack { bytes, index, stand_in }) in packs {
        // Compressed here, because static hosts compress only the kinds of file that they know.
        let (file, mut packed) = (format!("{name}.pack"), GzEncoder::new(Vec::new(), Compression::best()));
        packed.write_all(&bytes)?;
        let packed = packed.finish()?;
        listing.insert(name, json!({ "file": file, "bytes": packed.len(), "files": index, "standIn": stand_in }));
        build.insert(file, packed);
    }
    Ok(listing.into())
}
