//! Which files a scene needs. Scenes, interfaces and materials name them by id.

use crate::assets;
use anyhow::Result;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The files that each file names, by resource path.
pub struct References<'a>(BTreeMap<&'a str, Vec<&'a str>>);

impl<'a> References<'a> {
    pub fn read(data: &Path, paths: &'a [String]) -> Result<Self> {
        let text =
            |path: &str| fs::read_to_string(data.join(&path["data/".len()..])).unwrap_or_default();
        let mut by_id = BTreeMap::new();
        for (path, meta) in paths
            .iter()
            .map(|path| (path, text(&format!("{path}.meta"))))
        {
            if !meta.is_empty() {
                by_id.insert(assets::id_in_meta(&meta)?.to_owned(), path.as_str());
            }
        }
        let named = |path| {
            text(path)
                .split([':', '>'])
                .filter_map(|word| by_id.get(word).copied())
                .collect()
        };
        Ok(Self(
            paths
                .iter()
                .map(|path| (path.as_str(), named(path)))
                .collect(),
        ))
    }

    /// A file, and all that it names at any depth.
    pub fn needed_by(&self, path: &'a str) -> BTreeSet<&'a str> {
        let mut needed = BTreeSet::new();
        let mut open = vec![path];
        while let Some(path) = open.pop() {
            if needed.insert(path) {
                open.extend(self.0.get(path).into_iter().flatten());
            }
        }
        needed
    }
}
