//! Reads a save of any format version, as the game wrote it or as a person has typed it.

use super::{Save, format::FORMAT, migration::Format1};
use anyhow::Result;

/// A save, and the first field in its text that no save has. Writing it again would drop that field.
pub struct Parsed {
    pub save: Save,
    pub stray: Option<String>,
}

impl Parsed {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        let document = FORMAT.open(bytes)?;
        let (mut save, stray) = if document.version == FORMAT.version {
            document.parse_loosely()?
        } else {
            let (old, stray) = document.parse_loosely::<Format1>()?;
            (old.upgrade(), stray)
        };
        save.preferences.tidy();
        tidy_games(&mut save);
        Ok(Self { save, stray })
    }
}

pub fn read_save(bytes: &[u8]) -> Result<Save> {
    Parsed::of(bytes).map(|parsed| parsed.save)
}

/// The version of a save's text, if that is older than what is written now.
pub(super) fn older_version(bytes: &[u8]) -> Option<u32> {
    let version = FORMAT.open(bytes).ok()?.version;
    (version < FORMAT.version).then_some(version.max(1))
}

/// Files what was typed under `Gem-Catcher`, `gem_catcher` or `Gem Catcher` under `gem-catcher`, and caps the stars.
fn tidy_games(save: &mut Save) {
    let id = |typed: &str| typed.trim().to_lowercase().replace(['_', ' '], "-");
    let mistyped: Vec<_> = save
        .games
        .extract_if(.., |typed, _| *typed != id(typed))
        .collect();
    for (typed, theirs) in mistyped {
        let own = save.game_mut(&id(&typed));
        own.absorb(&theirs);
        own.settings.extend(theirs.settings);
        own.look = own.look.max(theirs.look);
    }
    for level in save.games.values_mut().flat_map(|game| &mut game.levels) {
        level.records.best.stars = level.records.best.stars.min(3);
    }
}
