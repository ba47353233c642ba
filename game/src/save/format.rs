//! The save document.

use crate::run::Tuning;
use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use std::{cmp::Reverse, collections::BTreeMap};

pub const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
const MAX_NESTING: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub version: u32,
    /// Moon Flap's best score has a field of its own, as it has a key of its own on the web.
    pub moonflap_best: u32,
    /// Mute, for the whole arcade.
    pub gem_catcher_muted: bool,
    /// The other games' best scores.
    pub best: BTreeMap<String, u32>,
    pub games: BTreeMap<String, GameSave>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSave {
    pub top_ten: Vec<Entry>,
    #[serde(deserialize_with = "numbers_or_nan")]
    pub settings: Tuning,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub score: u32,
    pub highlight: u32,
    /// The local date, as YYYY-MM-DD.
    pub date: String,
    pub custom: bool,
    /// Tells runs apart, so that one that is played on after a win keeps a single line.
    pub run: u32,
}

impl Save {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        parse_ron(bytes, VERSION, MAX_BYTES)
    }

    pub fn to_ron(&self) -> Result<String> {
        let current = Self { version: VERSION, ..self.clone() };
        Ok(ron::ser::to_string_pretty(&current, ron::ser::PrettyConfig::new().depth_limit(4))? + "\n")
    }

    pub fn best(&self, game: &str) -> u32 {
        match game {
            "moon-flap" => self.moonflap_best,
            _ => self.best.get(game).copied().unwrap_or(0),
        }
    }

    pub fn raise_best(&mut self, game: &str, score: u32) {
        let best = match game {
            "moon-flap" => &mut self.moonflap_best,
            _ => self.best.entry(game.to_owned()).or_default(),
        };
        *best = score.max(*best);
    }

    pub fn game_mut(&mut self, game: &str) -> &mut GameSave {
        self.games.entry(game.to_owned()).or_default()
    }
}

impl GameSave {
    pub fn enter(&mut self, entry: Entry) {
        self.top_ten.retain(|other| other.run != entry.run);
        self.top_ten.push(entry);
        self.top_ten.sort_by_key(|entry| Reverse(entry.score));
        self.top_ten.truncate(10);
    }
}

/// One mistyped setting must not cost the whole save, so it is read as NaN and reset on use.
fn numbers_or_nan<'de, D: Deserializer<'de>>(source: D) -> Result<Tuning, D::Error> {
    let values = BTreeMap::<String, ron::Value>::deserialize(source)?;
    let number = |value| match value {
        ron::Value::Number(number) => number.into_f64() as f32,
        _ => f32::NAN,
    };
    Ok(values.into_iter().map(|(name, value)| (name, number(value))).collect())
}

/// A file written by a later release.
#[derive(Debug)]
pub struct NewerVersion(u32);

impl std::fmt::Display for NewerVersion {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "format version {} needs a newer Night Arcade", self.0)
    }
}

impl std::error::Error for NewerVersion {}

/// Reads a versioned RON document. Errors carry the line and column.
pub fn parse_ron<T: DeserializeOwned>(bytes: &[u8], version: u32, max_bytes: usize) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    ensure!(bytes.len() <= max_bytes, "the file is larger than the limit of {} MiB", max_bytes >> 20);
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let ron = ron::Options::default().with_recursion_limit(MAX_NESTING);
    // The version is read alone first: the rest of a newer file may have any shape.
    match ron.from_str::<Versioned>(&text) {
        Ok(found) if found.version > version => Err(NewerVersion(found.version).into()),
        _ => Ok(ron.from_str(&text)?),
    }
}
