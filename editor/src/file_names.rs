//! Names that every system can hold, and that `--level` can tell apart.

use crate::project::game_of_level;
use night_arcade::catalog::loose_name;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// Windows keeps these for its devices, whatever the extension.
fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_port = |kind| {
        stem.strip_prefix(kind)
            .is_some_and(|number| number.len() == 1 && number.parse::<u8>().is_ok())
    };
    ["con", "prn", "aux", "nul"].contains(&&*stem) || is_port("com") || is_port("lpt")
}

/// "Owl's Nest!" is kept as `owls_nest`. Nothing for a title with no letter or digit.
pub fn for_title(title: &str) -> Option<String> {
    let lower = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = lower
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let name = (!words.is_empty()).then(|| words.join("_"))?;
    Some(if is_reserved(&name) {
        name + "_level"
    } else {
        name
    })
}

pub fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// Each of these resource paths that Windows cannot hold, or that is taken for an earlier one.
pub fn problems(files: &[PathBuf]) -> Vec<String> {
    let mut found = Vec::new();
    let mut seen = BTreeMap::new();
    for path in files {
        let shown = path.display();
        let mut names = path.iter().map(|name| name.to_string_lossy());
        if names.any(|name| {
            is_reserved(&name) || name.contains(['<', '>', ':', '"', '\\', '|', '?', '*'])
        }) {
            found.push(format!(
                "{shown} has a name that Windows cannot hold; rename it"
            ));
        }
        let (alike, judge) = match game_of_level(path) {
            Some(game) => (game.path(&loose_name(&stem(path))), "`--level` and links"),
            None => (shown.to_string().to_lowercase().into(), "Windows and macOS"),
        };
        if let Some(twin) = seen.insert((alike, judge), path) {
            found.push(format!(
                "{shown} has a name that {judge} cannot tell from {}; rename it",
                twin.display()
            ));
        }
    }
    found
}
