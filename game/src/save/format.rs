//! The save document.

use super::Preferences;
use crate::{
    ron_file::parse_ron,
    run::{Record, Tuning},
};
use anyhow::Result;
use serde::{Deserialize, Deserializer, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

pub const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
/// The game whose best score format 1 keeps in `moonflap_best`, and not in `best`.
const HAS_OWN_FIELD: &str = "moon-flap";
/// Ten years of daily challenges, which keeps a save far below its limit.
const MAX_DAYS: usize = 3660;
/// Of each game's daily challenges, only this many of the latest keep a top ten.
const DAYS_LISTED: usize = 7;
/// Format 1 has no field for stars or looks, so they are settings: of `game/level/name`, and of `game/looks`.
const STARS: &str = "stars";
const WORN: &str = "worn";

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
    /// By a game's name. The top ten of any board but the standard one is under `game/level/name` or `game/daily/day`.
    pub games: BTreeMap<String, GameSave>,
    pub preferences: Preferences,
}

/// Where a score counts. Each has a record of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Board {
    Standard,
    /// Another level, by its file name without `.rgs`.
    Level(String),
    /// The daily challenge of a UTC day, as YYYY-MM-DD.
    Daily(String),
}

impl Board {
    /// The key in [`Save::games`] that has its top ten.
    fn list_name(&self, game: &str) -> String {
        match self {
            Self::Standard => game.to_owned(),
            Self::Level(name) => format!("{game}/level/{name}"),
            Self::Daily(day) => format!("{game}/daily/{day}"),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSave {
    pub top_ten: Vec<Entry>,
    #[serde(deserialize_with = "numbers_or_nan")]
    pub settings: Tuning,
    /// The game speed in percent at which the standard best score was set, if it was under 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_slowed: Option<u32>,
    pub levels: BTreeMap<String, Record>,
    pub daily: BTreeMap<String, Record>,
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
    /// The game speed in percent, if it was under 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowed: Option<u32>,
}

impl Entry {
    /// A run whose rules were changed on the way has a second line, since what it had scored until then stands.
    fn is_line_of(&self, other: &Self) -> bool {
        (self.run, self.custom) == (other.run, other.custom)
    }
}

impl Save {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        Parsed::of(bytes).map(|parsed| parsed.save)
    }

    pub fn to_ron(&self) -> Result<String> {
        let current = Self { version: VERSION, ..self.clone() };
        Ok(ron::ser::to_string_pretty(&current, ron::ser::PrettyConfig::new().depth_limit(4))? + "\n")
    }

    pub fn best(&self, game: &str) -> u32 {
        match game {
            HAS_OWN_FIELD => self.moonflap_best,
            _ => self.best.get(game).copied().unwrap_or(0),
        }
    }

    pub fn raise_best(&mut self, game: &str, score: u32) {
        let best = match game {
            HAS_OWN_FIELD => &mut self.moonflap_best,
            _ => self.best.entry(game.to_owned()).or_default(),
        };
        *best = score.max(*best);
    }

    pub fn record(&self, game: &str, board: &Board) -> Record {
        let own = self.games.get(game);
        match board {
            Board::Standard => Some(Record { score: self.best(game), slowed: own.and_then(|own| own.best_slowed) }),
            Board::Level(name) => own.and_then(|own| own.levels.get(name)).copied(),
            Board::Daily(day) => own.and_then(|own| own.daily.get(day)).copied(),
        }
        .unwrap_or_default()
    }

    pub fn raise_record(&mut self, game: &str, board: &Board, record: Record) {
        if record.score <= self.record(game, board).score {
            return;
        }
        let own = self.game_mut(game);
        match board {
            Board::Standard => {
                own.best_slowed = record.slowed;
                self.raise_best(game, record.score);
            }
            Board::Level(name) => _ = own.levels.insert(name.clone(), record),
            Board::Daily(day) => {
                own.daily.insert(day.clone(), record);
                if own.daily.len() > MAX_DAYS {
                    own.daily.pop_first();
                }
            }
        }
    }

    fn whole_setting(&self, owner: &str, name: &str) -> u32 {
        self.games.get(owner).and_then(|own| own.settings.get(name)).map_or(0, |value| *value as u32)
    }

    /// The most that a level has been won with.
    pub fn stars(&self, game: &str, level: &str) -> u32 {
        self.whole_setting(&Board::Level(level.to_owned()).list_name(game), STARS).min(3)
    }

    pub fn total_stars(&self, game: &str) -> u32 {
        let prefix = Board::Level(String::new()).list_name(game);
        self.games.keys().filter_map(|name| name.strip_prefix(&prefix)).map(|level| self.stars(game, level)).sum()
    }

    pub fn raise_stars(&mut self, game: &str, board: &Board, stars: u32) {
        self.raise_stars_at(&board.list_name(game), stars);
    }

    fn raise_stars_at(&mut self, owner: &str, stars: u32) {
        let most = stars.max(self.whole_setting(owner, STARS));
        self.game_mut(owner).settings.insert(STARS.to_owned(), most as f32);
    }

    /// The index of the look that the player has chosen for a game.
    pub fn look(&self, game: &str) -> u32 {
        self.whole_setting(&format!("{game}/looks"), WORN)
    }

    pub fn set_look(&mut self, game: &str, look: u32) {
        self.game_mut(&format!("{game}/looks")).settings.insert(WORN.to_owned(), look as f32);
    }

    /// Takes over every record in which another copy is ahead.
    pub(super) fn absorb(&mut self, other: &Self) {
        for game in other.games.keys().chain(other.best.keys()).map(String::as_str).chain([HAS_OWN_FIELD]) {
            let own = other.games.get(game).cloned().unwrap_or_default();
            let boards = own.levels.into_keys().map(Board::Level).chain(own.daily.into_keys().map(Board::Daily));
            for board in boards.chain([Board::Standard]) {
                self.raise_record(game, &board, other.record(game, &board));
            }
            if let Some(&stars) = own.settings.get(STARS) {
                self.raise_stars_at(game, stars as u32);
            }
            for entry in own.top_ten {
                let listed = self.game_mut(game);
                if !listed.top_ten.iter().any(|kept| kept.is_line_of(&entry) && kept.score >= entry.score) {
                    listed.enter(entry);
                }
            }
        }
        self.drop_old_daily_lists();
    }

    /// A board's top ten. It has the board's record even if that run was never entered, as after a kill.
    pub fn top_ten(&self, game: &str, board: &Board) -> Vec<Entry> {
        let listed = self.games.get(&board.list_name(game)).map(|own| own.top_ten.clone());
        let mut list = GameSave { top_ten: listed.unwrap_or_default(), ..GameSave::default() };
        let Record { score, slowed } = self.record(game, board);
        if score > list.top_ten.iter().find(|entry| !entry.custom).map_or(0, |entry| entry.score) {
            list.enter(Entry { score, slowed, ..Entry::default() });
        }
        list.top_ten
    }

    pub fn enter(&mut self, game: &str, board: &Board, entry: Entry) {
        self.game_mut(&board.list_name(game)).enter(entry);
        self.drop_old_daily_lists();
    }

    fn drop_old_daily_lists(&mut self) {
        let mut later = BTreeMap::<&str, usize>::new();
        let dailies = self.games.keys().rev().filter_map(|name| Some((name, name.split_once("/daily/")?.0)));
        let old =
            dailies.filter(|(_, game)| *later.entry(game).and_modify(|days| *days += 1).or_default() >= DAYS_LISTED);
        for name in old.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            self.games.remove(&name);
        }
    }

    /// Files what was typed under `Gem-Catcher`, `gem_catcher` or `Gem Catcher` under `gem-catcher`.
    fn tidy_game_names(&mut self) {
        let id = |typed: &str| typed.trim().to_lowercase().replace(['_', ' '], "-");
        for (typed, score) in std::mem::take(&mut self.best) {
            self.raise_best(&id(&typed), score);
        }
        let mistyped: Vec<_> =
            self.games.extract_if(.., |typed, _| !typed.contains('/') && *typed != id(typed)).collect();
        for (typed, own) in mistyped {
            self.games.entry(id(&typed)).or_insert_with(|| own.clone());
            self.absorb(&Self { games: [(id(&typed), own)].into(), ..Self::default() });
        }
    }

    pub fn game_mut(&mut self, game: &str) -> &mut GameSave {
        self.games.entry(game.to_owned()).or_default()
    }
}

/// A save, and the first field in its text that no save has. Writing it again would drop that field.
#[derive(Default)]
pub struct Parsed {
    pub save: Save,
    pub stray: Option<String>,
}

impl Parsed {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        let mut parsed: Self = parse_ron(bytes, VERSION, MAX_BYTES)?;
        parsed.save.preferences.tidy();
        parsed.save.tidy_game_names();
        Ok(parsed)
    }
}

impl<'de> Deserialize<'de> for Parsed {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut stray = None;
        let save = serde_ignored::deserialize(source, |field| _ = stray.get_or_insert_with(|| field.to_string()))?;
        Ok(Self { save, stray })
    }
}

impl GameSave {
    /// Custom runs never push out the best run by the standard rules.
    pub fn enter(&mut self, entry: Entry) {
        self.top_ten.retain(|other| !other.is_line_of(&entry));
        self.top_ten.push(entry);
        self.top_ten.sort_by_key(|entry| Reverse(entry.score));
        if let Some(best @ 10..) = self.top_ten.iter().position(|entry| !entry.custom) {
            self.top_ten.swap(9, best);
        }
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
