//! How the bots play a puzzle: they mostly take the shot that looks best, and undo a try that has led nowhere.

use super::{GIVE_UP, UNDO, shot_ranking, solver::AIMING_TICKS};
use crate::zenith_cube::cubes::Launcher;
use crate::{
    levels::{LevelInfo, PRESS_TICKS},
    run::Dice,
    script::prelude::*,
};

/// The share of shots that go to the column that looks best. The others are experiments.
const TRUST: f32 = 0.6;

pub struct PuzzleBot {
    /// The times that it will still begin again.
    retries: u32,
    is_undoing: bool,
    /// Ticks for which the launcher has been ready.
    looked: u32,
}

impl PuzzleBot {
    pub fn with_tries(tries: u32) -> Self {
        Self {
            retries: tries - 1,
            is_undoing: false,
            looked: 0,
        }
    }

    /// `error` is the standard deviation of its aim, in cubes.
    pub fn actions(
        &mut self,
        graph: &Graph,
        info: &LevelInfo,
        dice: &mut Dice,
        error: f32,
    ) -> Option<Vec<Action>> {
        let (_, launcher) = graph
            .first::<Launcher>()
            .filter(|(_, launcher)| !launcher.waiting)?;
        self.looked += 1;
        if self.looked
            < if self.is_undoing {
                PRESS_TICKS
            } else {
                AIMING_TICKS
            }
        {
            return None;
        }
        self.looked = 0;
        let is_spent = launcher.shots >= *info.two_stars || launcher.left == Some(0);
        if is_spent && !self.is_undoing && self.retries > 0 {
            self.retries -= 1;
            self.is_undoing = true;
        }
        self.is_undoing &= launcher.shots > 0;
        if self.is_undoing {
            return Some(vec![UNDO.with(1.0)]);
        }
        if launcher.left == Some(0) {
            return Some(vec![GIVE_UP.with(1.0)]);
        }
        let mut columns = shot_ranking::columns(graph, launcher)?;
        if dice.chance(TRUST) {
            let best = columns.iter().map(|(_, promise)| *promise).max()?;
            columns.retain(|(_, promise)| *promise == best);
        }
        let x = dice.pick(&columns)?.0 + dice.error(error);
        Some(vec![Action::Aim(launcher.aim_at(graph, x)), Action::Launch])
    }
}
