//! A board's ten best runs.

use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, ops::Deref};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub score: u32,
    pub highlight: u32,
    /// The local date as YYYY-MM-DD, or a daily challenge's own.
    pub date: String,
    pub custom: bool,
    /// Tells runs apart, so that one that is played on after a win keeps a single line.
    pub run: u32,
    /// The game speed in percent, if it was under 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowed: Option<u32>,
}

/// The best first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TopTen(Vec<Entry>);

impl TopTen {
    /// A run keeps one line, with its highest score. Custom runs never push out the best run by the standard rules.
    pub fn enter(&mut self, entry: Entry) {
        // A run whose rules were changed on the way has a second line, since what it had scored until then stands.
        match self
            .0
            .iter_mut()
            .find(|line| line.run == entry.run && line.custom == entry.custom)
        {
            Some(line) if line.score >= entry.score => return,
            Some(line) => *line = entry,
            None => self.0.push(entry),
        }
        self.0.sort_by_key(|entry| Reverse(entry.score));
        if let Some(best @ 10..) = self.0.iter().position(|entry| !entry.custom) {
            self.0.swap(9, best);
        }
        self.0.truncate(10);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Deref for TopTen {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_sorted_and_lists_a_run_once() {
        let mut list = TopTen::default();
        for run in 1..=12 {
            list.enter(Entry {
                score: run * 10,
                run,
                ..Entry::default()
            });
        }
        list.enter(Entry {
            score: 500,
            run: 11,
            ..Entry::default()
        });
        let scores: Vec<_> = list.iter().map(|entry| entry.score).collect();
        assert_eq!(scores, [500, 120, 100, 90, 80, 70, 60, 50, 40, 30]);
    }
}
