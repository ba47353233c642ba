//! The save document.

use super::{Board, Entry, GameSave, Preferences, TopTen};
use crate::{ron_file::Format, run::Record};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use std::collections::BTreeMap;

/// Its limit is room for ten years of dailies and ten thousand levels with a full top ten.
pub const FORMAT: Format = Format {
    version: 2,
    max_bytes: 16 << 20,
};

#[derive(Debug, Clone, SmartDefault, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    #[default(FORMAT.version)]
    version: u32,
    pub muted: bool,
    /// By a game's id.
    pub games: BTreeMap<String, GameSave>,
    pub preferences: Preferences,
}

impl Save {
    pub fn to_ron(&self) -> Result<String> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(4);
        FORMAT.readable(ron::ser::to_string_pretty(self, layout)? + "\n")
    }

    pub fn game_mut(&mut self, game: &str) -> &mut GameSave {
        self.games.entry(game.to_owned()).or_default()
    }

    pub fn record(&self, game: &str, board: &Board) -> Record {
        let records = self.games.get(game).and_then(|own| own.records(board));
        records.map(|records| records.best).unwrap_or_default()
    }

    pub fn raise_record(&mut self, game: &str, board: &Board, record: Record) {
        if record.beats(self.record(game, board)) {
            self.game_mut(game).records_mut(board).best = record;
        }
    }

    /// The index of the look that the player has chosen for a game.
    pub fn look(&self, game: &str) -> u32 {
        self.games.get(game).map_or(0, |own| own.look)
    }

    /// A board's top ten. It has the board's record even if that run is yet to be entered, as after a kill.
    pub fn top_ten(&self, game: &str, board: &Board) -> TopTen {
        let records = self
            .games
            .get(game)
            .and_then(|own| own.records(board))
            .cloned()
            .unwrap_or_default();
        let mut list = records.top_ten;
        let Record { score, slowed, .. } = records.best;
        if score
            > list
                .iter()
                .find(|entry| !entry.custom)
                .map_or(0, |entry| entry.score)
        {
            list.enter(Entry {
                score,
                slowed,
                ..Entry::default()
            });
        }
        list
    }

    /// Takes in a save from another device: every record in which it is ahead, and each choice that was never made here.
    pub fn merge(&mut self, other: &Self) {
        self.absorb(other);
        if self.preferences == Preferences::default() {
            self.preferences = other.preferences.clone();
        }
        for (game, theirs) in &other.games {
            let own = self.game_mut(game);
            if own.look == 0 {
                own.look = theirs.look;
            }
            if own.settings.is_empty() {
                own.settings = theirs.settings.clone();
            }
        }
    }

    /// Takes over every record in which another copy is ahead.
    pub(super) fn absorb(&mut self, other: &Self) {
        for (game, theirs) in &other.games {
            self.game_mut(game).absorb(theirs);
        }
    }
}
