//! One game's part of the save.

use super::{Board, Entry, TopTen};
use crate::run::{LevelId, Record, Tuning};
use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

/// Ten years of daily challenges.
const MAX_DAYS: usize = 3660;
/// Only this many daily challenges keep a top ten.
const DAYS_LISTED: usize = 7;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSave {
    pub endless: Records,
    pub levels: Vec<LevelRecords>,
    /// By UTC day, as YYYY-MM-DD.
    pub daily: BTreeMap<String, Records>,
    #[serde(deserialize_with = "numbers_or_nan")]
    pub settings: Tuning,
    /// The index of the look that the player has chosen.
    pub look: u32,
    /// The player has used the controls, so the picture of them is no longer shown.
    pub knows_controls: bool,
}

/// What one board has.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub best: Record,
    #[serde(skip_serializing_if = "TopTen::is_empty")]
    pub top_ten: TopTen,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecords {
    /// Without one, the records are those of whichever level has the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<LevelId>,
    /// The level's file name without `.rgs`, when it was last seen.
    pub name: String,
    pub records: Records,
}

impl Records {
    pub fn raise(&mut self, record: Record) {
        if record.beats(self.best) {
            self.best = record;
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.raise(other.best);
        other
            .top_ten
            .iter()
            .for_each(|entry| self.top_ten.enter(entry.clone()));
    }
}

impl LevelRecords {
    fn is_of(&self, id: Option<LevelId>, name: &str) -> bool {
        self.id
            .zip(id)
            .map_or(self.name == name, |(own, id)| own == id)
    }
}

impl GameSave {
    pub fn level(&self, id: LevelId, name: &str) -> Option<&LevelRecords> {
        self.levels.iter().find(|level| level.is_of(Some(id), name))
    }

    pub fn level_mut(&mut self, id: Option<LevelId>, name: &str) -> &mut LevelRecords {
        let index = self
            .levels
            .iter()
            .position(|level| level.is_of(id, name))
            .unwrap_or(self.levels.len());
        if index == self.levels.len() {
            self.levels.push(LevelRecords {
                name: name.to_owned(),
                ..LevelRecords::default()
            });
        }
        let level = &mut self.levels[index];
        level.id = level.id.or(id);
        level
    }

    pub fn records(&self, board: &Board) -> Option<&Records> {
        match board {
            Board::Standard => Some(&self.endless),
            Board::Level { id, name } => self.level(*id, name).map(|level| &level.records),
            Board::Daily(day) => self.daily.get(day),
        }
    }

    pub fn records_mut(&mut self, board: &Board) -> &mut Records {
        match board {
            Board::Standard => &mut self.endless,
            Board::Level { id, name } => &mut self.level_mut(Some(*id), name).records,
            Board::Daily(day) => {
                if self.daily.len() >= MAX_DAYS && !self.daily.contains_key(day) {
                    self.daily.pop_first();
                }
                self.daily.entry(day.clone()).or_default()
            }
        }
    }

    pub fn enter(&mut self, board: &Board, entry: Entry) {
        self.records_mut(board).top_ten.enter(entry);
        if let Board::Daily(day) = board {
            self.keep_daily_lists_near(day);
        }
    }

    /// The nearest days and not the latest, since a clock may once have been far ahead.
    fn keep_daily_lists_near(&mut self, day: &str) {
        let date = |day: &str| day.parse::<NaiveDate>().unwrap_or_default();
        let mut listed: Vec<_> = self
            .daily
            .iter_mut()
            .filter(|(_, records)| !records.top_ten.is_empty())
            .collect();
        listed.sort_by_key(|(other, _)| (date(other) - date(day)).abs());
        for (_, records) in listed.into_iter().skip(DAYS_LISTED) {
            records.top_ten = TopTen::default();
        }
    }

    /// Takes over every record in which another copy is ahead.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.knows_controls |= other.knows_controls;
        self.endless.absorb(&other.endless);
        for level in &other.levels {
            self.level_mut(level.id, &level.name)
                .records
                .absorb(&level.records);
        }
        let is_full = self
            .daily
            .values()
            .filter(|records| !records.top_ten.is_empty())
            .count()
            >= DAYS_LISTED;
        for (day, theirs) in &other.daily {
            let own = self.daily.entry(day.clone()).or_default();
            // A list that was dropped to make room must not come back.
            let was_dropped = is_full && own.top_ten.is_empty() && !theirs.best.beats(own.best);
            if !was_dropped {
                own.absorb(theirs);
            }
        }
        while self.daily.len() > MAX_DAYS {
            self.daily.pop_first();
        }
    }
}

/// One mistyped setting must not cost the whole save, so it is read as NaN and reset on use.
pub(super) fn numbers_or_nan<'de, D: Deserializer<'de>>(source: D) -> Result<Tuning, D::Error> {
    let values = BTreeMap::<String, ron::Value>::deserialize(source)?;
    let number = |value| match value {
        ron::Value::Number(number) => number.into_f64() as f32,
        _ => f32::NAN,
    };
    Ok(values
        .into_iter()
        .map(|(name, value)| (name, number(value)))
        .collect())
}
