//! A player's way through the levels: the next one to win, and the endings on the way.

use super::{LevelIndex, ListedLevel};
use crate::{GAMES, Game, save::Save};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Milestone {
    Chapter(u32),
    Game,
    /// Every star of a game.
    AllStars,
    /// Every level of every game.
    Arcade,
    /// Every star of every game.
    WholeArcade,
}

pub struct Journey<'a> {
    pub levels: &'a LevelIndex,
    pub save: &'a Save,
}

impl<'a> Journey<'a> {
    fn chapters(&self, game: &'static Game) -> impl Iterator<Item = &'a ListedLevel> + use<'a> {
        self.levels
            .with_an_end(game)
            .filter(|level| level.chapter().is_some())
    }

    fn stars(&self, level: &ListedLevel) -> u32 {
        level.record(self.save).stars
    }

    /// The first level that is not won, or else the first that is short of a star.
    pub fn next_to_win(&self, game: &'static Game) -> Option<&'a ListedLevel> {
        let short_of = |stars| self.chapters(game).find(|level| self.stars(level) < stars);
        short_of(1).or_else(|| short_of(3))
    }

    /// Where NEXT leads: the following level, or after the last one a level that is not won, in any game.
    pub fn after(&self, level: &ListedLevel) -> Option<&'a ListedLevel> {
        let following = self
            .levels
            .with_an_end(level.game)
            .skip_while(|other| other.id != level.id)
            .nth(1);
        let games = [level.game].into_iter().chain(GAMES);
        let all = || {
            games
                .clone()
                .flat_map(|game| self.chapters(game))
                .filter(|other| other.id != level.id)
        };
        following
            .or_else(|| all().find(|other| self.stars(other) == 0))
            .or_else(|| all().find(|other| self.stars(other) < 3))
    }

    /// A level's number in its game, from 1.
    pub fn number(&self, level: &ListedLevel) -> usize {
        self.chapters(level.game)
            .take_while(|other| other.id != level.id)
            .count()
            + 1
    }

    /// The greatest ending that a win has reached. It is already in the save, where the level had `stars_before`.
    pub fn milestone(&self, level: &ListedLevel, stars_before: u32) -> Option<Milestone> {
        let chapter = level.chapter()?;
        let own = || self.chapters(level.game);
        let in_chapter = || own().filter(|other| other.chapter() == Some(chapter));
        let all = || GAMES.into_iter().flat_map(|game| self.chapters(game));
        let has = |stars| move |level: &ListedLevel| self.stars(level) >= stars;
        let is_this = |last: Option<&ListedLevel>| last.is_some_and(|last| last.id == level.id);
        let is_last = is_this(own().last());
        let is_new = |stars| stars_before < stars || is_last;
        let reached = [
            (Milestone::WholeArcade, is_new(3) && all().all(has(3))),
            (Milestone::Arcade, is_new(1) && all().all(has(1))),
            (Milestone::AllStars, is_new(3) && own().all(has(3))),
            (Milestone::Game, is_last || is_new(1) && own().all(has(1))),
            (
                Milestone::Chapter(chapter),
                is_this(in_chapter().last()) || is_new(1) && in_chapter().all(has(1)),
            ),
        ];
        reached
            .into_iter()
            .find_map(|(milestone, is_reached)| is_reached.then_some(milestone))
    }
}
