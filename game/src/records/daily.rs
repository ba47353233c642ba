//! The daily challenge.

use crate::Game;
use chrono::{Datelike, NaiveDate};

/// There were no challenges before this, so a seed that reads as an earlier date is a plain one.
const FIRST_YEAR: i32 = 2026;

/// The seed of a day's challenge, which is the same for every player. It must never change, or two releases would play different courses.
pub fn daily_seed(game: &Game, day: NaiveDate) -> u64 {
    let date = day.year() as u64 * 10_000 + u64::from(day.month() * 100 + day.day());
    let letters: u64 = game.id.bytes().map(u64::from).sum();
    date * 100 + letters % 100
}

/// The day whose challenge has this seed, if one up to `latest` does.
pub fn day_of_seed(game: &Game, seed: u64, latest: NaiveDate) -> Option<NaiveDate> {
    let date = u32::try_from(seed / 100).ok()?;
    let day = NaiveDate::from_ymd_opt((date / 10_000) as i32, date / 100 % 100, date % 100)?;
    (day.year() >= FIRST_YEAR && day <= latest && daily_seed(game, day) == seed).then_some(day)
}
