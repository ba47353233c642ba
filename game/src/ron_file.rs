//! Reads the versioned RON documents that saves and replays are.

use anyhow::{Result, ensure};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};

const MAX_NESTING: usize = 32;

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
    let ron = ron.with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    // The version is read alone first: the rest of a newer file may have any shape.
    match ron.from_str::<Versioned>(&text) {
        Ok(found) if found.version > version => Err(NewerVersion(found.version).into()),
        _ => Ok(ron.from_str(&text)?),
    }
}

/// Checks a value while the parser is still on it, so that a refusal has its line.
pub fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
    check: fn(&T) -> Result<()>,
) -> Result<T, D::Error> {
    let value = T::deserialize(source)?;
    check(&value).map(|()| value).map_err(D::Error::custom)
}
