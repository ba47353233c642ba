//! What `new-game` and `new-piece` share: names, fresh ids, and the registry of assets.

use crate::assets;
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use std::{collections::BTreeMap, path::PathBuf};
use uuid::Uuid;
use xshell::Shell;

pub const REGISTRY: &str = "data/resources.registry";
/// The most that fits on a launcher's card, or under a piece's picture.
const LONGEST_NAME: usize = 14;

/// One name in its three forms: `star-catcher`, `star_catcher` and `STAR CATCHER`.
pub struct Name {
    pub id: String,
    pub folder: String,
    pub title: String,
}

impl Name {
    /// Takes it as people type it: `Star Catcher`, `star_catcher` or `star-catcher`.
    pub fn parse(typed: &str) -> Result<Self> {
        let words: Vec<_> = typed
            .split([' ', '_', '-'])
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect();
        let id = words.join("-");
        let folder = words.join("_");
        ensure!(
            Regex::new("^[a-z][a-z0-9_]*$")?.is_match(&folder),
            "{typed:?} cannot be a name: use the letters a to z, digits and hyphens, and begin with a letter"
        );
        ensure!(
            id.len() <= LONGEST_NAME,
            "{typed:?} is longer than the limit of {LONGEST_NAME} characters"
        );
        ensure!(
            syn::parse_str::<syn::Ident>(&folder).is_ok(),
            "{folder:?} is a word of Rust's, and cannot name a module"
        );
        Ok(Self {
            title: words.join(" ").to_uppercase(),
            id,
            folder,
        })
    }
}

/// A new id for each type and each asset that the template declares. Ids of shared assets stay.
pub fn fresh_ids(sh: &Shell, files: &[PathBuf]) -> Result<Vec<(String, String)>> {
    let declaration = Regex::new(r#"(?:type_uuid\(id = |resource_id: )"([0-9a-f-]{36})""#)?;
    let mut ids = Vec::new();
    for file in files.iter().filter(|file| {
        file.extension()
            .is_some_and(|kind| kind == "rs" || kind == "meta")
    }) {
        let text = sh.read_file(file)?;
        ids.extend(
            declaration
                .captures_iter(&text)
                .map(|found| (found[1].to_owned(), Uuid::new_v4().to_string())),
        );
    }
    Ok(ids)
}

/// Writes each template file to its place with the `changes` made to its text, and lists the assets among them.
pub fn copy(sh: &Shell, files: &[(PathBuf, String)], changes: &[(String, String)]) -> Result<()> {
    let mut registry: BTreeMap<String, String> =
        ron::from_str(&sh.read_file(REGISTRY)?).context(REGISTRY)?;
    for (file, to) in files {
        let text = String::from_utf8(sh.read_binary_file(file)?);
        let text = text.map(|text| {
            changes
                .iter()
                .fold(text, |text, (old, new)| text.replace(old, new))
        });
        if let (Some(asset), Ok(meta)) = (to.strip_suffix(".meta"), &text) {
            registry.insert(assets::id_in_meta(meta)?.to_owned(), asset.to_owned());
        }
        sh.write_file(
            to,
            text.map_or_else(|binary| binary.into_bytes(), String::into_bytes),
        )?;
    }
    Ok(sh.write_file(
        REGISTRY,
        ron::ser::to_string_pretty(&registry, Default::default())?,
    )?)
}
