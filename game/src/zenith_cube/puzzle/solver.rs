//! Proposes the shots that a search for a puzzle's proof tries.

use super::shot_ranking;
use crate::zenith_cube::cubes::{Launcher, Referee};
use crate::{
    levels::{LevelInfo, Move, Next},
    run::Run,
    script::prelude::*,
};

/// From seeing the cubes at rest to shooting.
pub const AIMING_TICKS: u32 = 20;

pub fn next(graph: &Graph, run: &Run, idle: u32) -> Option<Next> {
    let (_, launcher) = graph.first::<Launcher>()?;
    let progress = run.progress.as_ref()?;
    // The referee is a tick behind the cubes.
    if launcher.waiting || idle < AIMING_TICKS / 2 || progress.done == progress.of {
        return Some(Next::Wait);
    }
    let (node, info) = graph.first::<LevelInfo>()?;
    if launcher.shots >= *info.three_stars || launcher.left == Some(0) {
        let best = match *graph.first::<Referee>()?.1.goal_is_glass {
            true => "the most glass broken",
            false => "the best cube found",
        };
        let name = node.name();
        let shots = launcher.shots;
        return Some(Next::Stuck(format!(
            "{name}.three_stars: in {shots} shots {best} is {}, not {}",
            progress.done, progress.of
        )));
    }
    let mut columns = shot_ranking::columns(graph, launcher)?;
    columns.sort_by_key(|(_, promise)| std::cmp::Reverse(*promise));
    let shoot = |(x, _)| {
        let aim = Action::Aim((launcher.aim_at(graph, x) * 100.0).round() / 100.0);
        Move {
            actions: vec![(AIMING_TICKS / 2, aim), (AIMING_TICKS, Action::Launch)],
            ticks: AIMING_TICKS + 1,
        }
    };
    Some(Next::Try(columns.into_iter().map(shoot).collect()))
}
