//! A puzzle's rules.

use super::{Forecast, GIVE_UP, UNDO, goal, lanes};
use crate::{
    input::KeyCode,
    run::Run,
    script::prelude::*,
    zenith_cube::cubes::{
        Cluster, Corridor, Cube, Event, Kind, Launcher, Mode, Motion, PowerUps, Referee, Rows,
    },
};
use std::fmt;

/// The longest that a puzzle's launcher waits for the cubes to settle, in seconds, so that no jam can lock it.
const LONGEST_WAIT: f32 = 8.0;

pub struct Puzzle;

impl Mode for Puzzle {
    fn aim(&self, corridor: &Corridor, graph: &Graph, x: f32) -> f32 {
        lanes::nearest_column(&corridor.columns(graph), x)
    }

    fn key_step(&self, corridor: &Corridor) -> Option<f32> {
        Some(*corridor.pitch)
    }

    fn action_of_key(&self, key: KeyCode, graph: &Graph) -> Option<Action> {
        // A gamepad has no button of its own to undo with, and a puzzle seldom a power-up.
        let is_spare = key == KeyCode::Digit1
            && graph
                .first::<PowerUps>()
                .is_none_or(|(_, own)| *own.most_held == 0);
        if is_spare {
            return Some(UNDO.with(1.0));
        }
        [UNDO, GIVE_UP]
            .into_iter()
            .find(|action| action.key() == key)
            .map(|action| action.with(1.0))
    }

    fn will_merge(&self, cluster: &Cluster, x: f32, kind: Kind) -> bool {
        Forecast::first_merge(cluster, x, kind).is_some()
    }

    fn takes_turns(&self) -> bool {
        true
    }

    fn watch_cubes(&self, launcher: &mut Launcher, graph: &Graph) -> GameResult {
        launcher.calm_ticks = if lanes::is_settled(graph, *launcher.corridor)? {
            launcher.calm_ticks + 1
        } else {
            0
        };
        let is_row_due = graph
            .first::<Rows>()
            .is_some_and(|(_, rows)| rows.shots_to_row(launcher.shots) == Some(0));
        launcher.waiting =
            launcher.since_shot < LONGEST_WAIT && (!launcher.is_calm() || is_row_due);
        Ok(())
    }

    fn packs(
        &self,
        corridor: &Corridor,
        graph: &mut Graph,
        node: Handle<Node>,
    ) -> Result<bool, GameError> {
        // A row that slides in moves the cubes by pressing on them.
        if graph
            .children_with::<Cube>(node)
            .any(|(.., cube)| cube.motion == Motion::Sliding)
        {
            return Ok(false);
        }
        lanes::pack(corridor, graph, node)?;
        Ok(true)
    }

    fn speed_after_impact(&self, _: &Cube, _: f32) -> f32 {
        0.0
    }

    /// Cubes that have risen into each other merge one pair at a time.
    fn may_merge(&self, cube: &Cube, ctx: &RuleContext) -> Result<bool, GameError> {
        if cube.motion != Motion::Free {
            return Ok(true);
        }
        let graph = &ctx.scene.graph;
        let here = ctx.position().xy();
        let corridor = graph[ctx.node].parent();
        let mut cubes = Corridor::cluster_of(graph, corridor)?.cubes;
        cubes.push((here, cube.kind()));
        Ok(!lanes::is_busy(graph, corridor)
            && lanes::first_pair(&cubes).is_none_or(|first| first == here))
    }

    fn shockwave(&self, _: f32) -> f32 {
        0.0
    }

    fn hop_distance(&self, distance: f32) -> f32 {
        lanes::on_grid(distance)
    }

    fn is_row_due(&self, rows: &Rows, graph: &Graph) -> bool {
        let launcher = graph.first::<Launcher>();
        launcher.is_some_and(|(_, launcher)| {
            rows.shots_to_row(launcher.shots) == Some(0) && launcher.is_calm()
        })
    }

    fn judge(&self, referee: &mut Referee, ctx: &mut RuleContext) -> GameResult {
        referee.won |= goal::follow(referee, self.is_taking_back(ctx.run), ctx)?;
        Ok(())
    }

    fn hear(&self, referee: &mut Referee, event: &Event, ctx: &mut RuleContext) {
        if matches!(event, Event::Lost) && referee.lost {
            let graph = &ctx.scene.graph;
            let has_shot = graph
                .first::<Launcher>()
                .is_some_and(|(_, launcher)| launcher.shots > 0);
            ctx.run.may_play_on = has_shot && graph.first::<super::Undo>().is_some();
        }
    }

    fn is_taking_back(&self, run: &Run) -> bool {
        run.did(&Action::PlayOn)
    }

    fn write_goal(
        &self,
        referee: &Referee,
        done: u32,
        of: u32,
        out: &mut fmt::Formatter,
    ) -> fmt::Result {
        if *referee.goal_is_glass {
            write!(out, "BREAK THE GLASS {done}/{of}")
        } else {
            write!(out, "MAKE {of}")
        }
    }
}
