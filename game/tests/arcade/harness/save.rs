//! Short ways to read and change a save.

use night_arcade::{
    catalog::ListedLevel,
    save::{Board, Record, Save},
};

pub trait Bests {
    /// The best score of a game's endless level.
    fn best(&self, game: &str) -> u32;
    fn raise_best(&mut self, game: &str, score: u32);
    fn stars(&self, level: &ListedLevel) -> u32;
}

impl Bests for Save {
    fn best(&self, game: &str) -> u32 {
        self.record(game, &Board::Standard).score
    }

    fn raise_best(&mut self, game: &str, score: u32) {
        self.raise_record(game, &Board::Standard, Record::of_score(score));
    }

    fn stars(&self, level: &ListedLevel) -> u32 {
        level.record(self).stars
    }
}
