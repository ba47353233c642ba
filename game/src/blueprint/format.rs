//! The blueprint itself. It is stored, so a change needs a migration.

use crate::{
    engine::*,
    levels::{LevelInfo, StarMarks, Workspace},
};
use anyhow::{Result, ensure};
use fyrox::fxhash;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A length or another fraction is held in thousandths.
pub const FINENESS: f32 = 1000.0;
/// A piece that places itself, as the roost does, may stand this many units outside the bounds.
const OVERHANG: f32 = 8.0;

/// By their fields' names.
pub type Values = BTreeMap<String, i32>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub game: String,
    pub title: String,
    pub hint: String,
    /// Each is a prefab's path in the game's folder.
    pub theme: Option<String>,
    pub backdrop: Option<String>,
    pub marks: StarMarks,
    pub fields: Values,
    /// In the order that their scripts tick.
    pub pieces: Vec<Piece>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// The name of its prefab.
    pub kind: String,
    pub x: i32,
    pub y: i32,
    /// The index of an earlier piece, which it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<usize>,
    #[serde(default, skip_serializing_if = "Values::is_empty")]
    pub fields: Values,
}

impl Piece {
    /// At the origin, with its prefab's own fields.
    pub fn of_kind(kind: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            ..Self::default()
        }
    }

    /// In units.
    pub fn place(&self) -> Vector2<f32> {
        Vector2::new(self.x, self.y).cast() / FINENESS
    }

    pub fn is_within(&self, workspace: &Workspace) -> bool {
        workspace
            .bounds
            .inflate(OVERHANG, OVERHANG)
            .contains(self.place())
    }

    pub fn set_place(&mut self, place: Vector2<f32>) {
        self.x = (place.x * FINENESS).round() as i32;
        self.y = (place.y * FINENESS).round() as i32;
    }
}

impl Blueprint {
    /// Stands for all that can affect play.
    pub fn play_hash(&self) -> u64 {
        let text = ron::to_string(&(&self.fields, &self.pieces)).unwrap_or_default();
        fxhash::hash64(text.as_str())
    }

    /// Fails with the first limit that it is past, in a player's words.
    pub fn check_limits(&self, workspace: &Workspace) -> Result<()> {
        let most = workspace.most_pieces;
        ensure!(
            self.pieces.len() <= most,
            "a level holds at most {most} pieces"
        );
        let texts = [
            ("name", &self.title, LevelInfo::LONGEST_TITLE),
            ("hint", &self.hint, LevelInfo::LONGEST_HINT),
        ];
        for (what, text, most) in texts {
            ensure!(
                text.chars().count() <= most,
                "a {what} has at most {most} letters"
            );
        }
        for (index, piece) in self.pieces.iter().enumerate() {
            ensure!(piece.is_within(workspace), "a piece is outside the level");
            ensure!(
                piece.group.is_none_or(|group| group < index),
                "a piece belongs to a group that is not there"
            );
        }
        Ok(())
    }
}

/// What is kept of typed or pasted text: one line, with no sign that steers the letters around it.
pub fn cleaned(text: &str, most_letters: usize) -> String {
    let steers = |letter: &char| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let spaced = text
        .chars()
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    spaced
        .filter(|letter| !letter.is_control() && !steers(letter))
        .take(most_letters)
        .collect()
}
