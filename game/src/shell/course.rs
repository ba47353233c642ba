//! What the next run of the open game is played on: any seed, a day's challenge, or someone's link.

use super::{Driver, Game, Level, Options, Place, Progress, Shell, Stage, loading::level_name};
use crate::save::{Board, Record};
use anyhow::Result;
use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Course {
    /// The seed of every run; without one, each draws its own.
    pub seed: Option<u64>,
    /// The UTC day whose challenge this is.
    pub day: Option<String>,
    pub to_beat: Option<Record>,
}

/// A result, with all that another player needs to play the same course.
#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    pub game: &'static str,
    pub level: Option<String>,
    pub seed: u64,
    pub result: Record,
}

/// The same for every player. It must never change, or two releases would play different courses.
pub fn daily_seed(game: &Game, day: NaiveDate) -> u64 {
    let date = day.year() as u64 * 10_000 + u64::from(day.month() * 100 + day.day());
    let letters: u64 = game.id.bytes().map(u64::from).sum();
    date * 100 + letters % 100
}

impl Course {
    pub fn asked_for(options: &Options) -> Self {
        let to_beat = options.to_beat.map(|score| Record { score, slowed: options.to_beat_slowed });
        Self { seed: options.seed, day: None, to_beat }
    }

    pub fn daily(game: &Game, day: NaiveDate) -> Self {
        Self { seed: Some(daily_seed(game, day)), day: Some(day.to_string()), to_beat: None }
    }
}

/// `castle_stairs` is shown as "Castle stairs".
pub fn title(level: &str) -> String {
    let words = level.replace(['_', '-'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Shell {
    pub(super) fn board(&self) -> Board {
        match (&self.course.day, self.open().and_then(|open| level_name(&open.level.path))) {
            (Some(day), _) => Board::Daily(day.clone()),
            (None, Some(name)) => Board::Level(name),
            (None, None) => Board::Standard,
        }
    }

    /// The course that the options ask for, which leaving a game goes back to. A link's seed goes with its score.
    pub(super) fn usual_course(&self) -> Course {
        Course { seed: self.options.seed.filter(|_| self.options.to_beat.is_none()), ..Course::default() }
    }

    /// Leaves whatever is open for a level of a game, at its menu or already started.
    pub(super) fn go_to(
        &mut self,
        game: &'static Game,
        level: Option<PathBuf>,
        course: Course,
        start: bool,
        stage: &mut Stage,
    ) -> Result<()> {
        let level = Level::request(game, level, stage.resources);
        self.file_run()?;
        self.close_panel();
        if self.open().is_some_and(|open| open.level.path == level.path) {
            self.course = course;
            self.reset(self.next_seed(), stage);
        } else {
            self.close_game(stage);
            self.course = course;
            self.place = Place::Loading(Some(level), Progress::default());
        }
        self.run.starting = start;
        Ok(())
    }

    /// The run's result, if there is one that the platform can share.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        let open = self.open().filter(|_| self.run.by_player && !self.run.custom && self.host.can_share())?;
        let result = Record { score: self.run.score, slowed: self.run.slowed };
        Some(Challenge { game: open.level.game.id, level: open.recording.level.clone(), seed: self.run.seed, result })
    }

    /// What is special about this run, for the banner.
    pub(super) fn caption(&self) -> String {
        let Some(open) = self.open() else { return String::new() };
        let speed = match &self.options.driver {
            Driver::Replay(playback) => playback.replay.record().slowed,
            _ => self.run.slowed.or(self.slowed().filter(|_| self.run.by_player)),
        };
        let to_beat = |rival: Record| {
            if self.run.score > rival.score { format!("Beaten: {rival}") } else { format!("Score to beat: {rival}") }
        };
        let parts = [
            self.interlude.map(|interlude| interlude.caption().to_owned()),
            self.course.day.as_ref().map(|day| format!("Daily {day}")),
            open.recording.level.as_deref().map(title),
            self.course.to_beat.map(to_beat),
            speed.map(|percent| format!("{percent}% speed")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
    }
}
