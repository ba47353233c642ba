//! The daily challenge.

use crate::Game;
use chrono::{Datelike, NaiveDate};

/// The seed of a day's challenge, which is the same for every player. It must never change, or two releases would play different courses.
pub fn daily_seed(game: &Game, day: NaiveDate) -> u64 {
    let date = day.year() as u64 * 10_000 + u64::from(day.month() * 100 + day.day());
    let letters: u64 = game.id.bytes().map(u64::from).sum();
    date * 100 + letters % 100
}
