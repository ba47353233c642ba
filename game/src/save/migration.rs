//! Format 1 of the save, and how it becomes today's.

use super::{Preferences, Save, TopTen, game_save::numbers_or_nan};
use crate::run::{Record, Tuning};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Format1 {
    #[serde(rename = "version")]
    _version: u32,
    moonflap_best: u32,
    /// For the whole arcade.
    gem_catcher_muted: bool,
    /// The other games' best scores.
    best: BTreeMap<String, u32>,
    /// Under `GAME`, `GAME/looks`, `GAME/level/NAME` or `GAME/daily/DAY`.
    games: BTreeMap<String, Section>,
    preferences: Preferences,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Section {
    top_ten: TopTen,
    /// Also a level's `stars`, and the look that is `worn`.
    #[serde(deserialize_with = "numbers_or_nan")]
    settings: Tuning,
    best_slowed: Option<u32>,
    levels: BTreeMap<String, Record>,
    daily: BTreeMap<String, Record>,
}

impl Format1 {
    /// Its levels have only names. They get their ids when the arcade next finds a level of that name.
    pub fn upgrade(self) -> Save {
        let mut save = Save::default();
        save.muted = self.gem_catcher_muted;
        save.preferences = self.preferences;
        let scores = self
            .best
            .into_iter()
            .chain([("moon-flap".to_owned(), self.moonflap_best)]);
        for (game, score) in scores.filter(|(_, score)| *score > 0) {
            save.game_mut(&game).endless.raise(Record::of_score(score));
        }
        // In the map's order a game's own section comes before those of its boards.
        for (key, section) in self.games {
            section.add_to(&mut save, &key);
        }
        save
    }
}

impl Section {
    fn add_to(self, save: &mut Save, key: &str) {
        let whole = |name: &str| self.settings.get(name).map_or(0, |value| *value as u32);
        let parts: Vec<_> = key.splitn(3, '/').collect();
        match parts[..] {
            [game, "looks"] => save.game_mut(game).look = whole("worn"),
            [game, "level", name] => {
                let records = &mut save.game_mut(game).level_mut(None, name).records;
                records.best.stars = whole("stars");
                records.top_ten = self.top_ten;
            }
            [game, "daily", day] => {
                save.game_mut(game)
                    .daily
                    .entry(day.to_owned())
                    .or_default()
                    .top_ten = self.top_ten
            }
            _ => {
                let game = save.game_mut(key);
                game.endless.best.slowed = self.best_slowed;
                game.endless.top_ten = self.top_ten;
                game.settings = self.settings;
                for (name, best) in self.levels {
                    game.level_mut(None, &name).records.best = best;
                }
                for (day, best) in self.daily {
                    game.daily.entry(day).or_default().best = best;
                }
            }
        }
    }
}
