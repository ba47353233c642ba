//! The endless game's rules.

use crate::{
    input::KeyCode,
    run::{Grouped, Run, reached},
    script::prelude::*,
    zenith_cube::cubes::{
        Cluster, Corridor, Cube, Event, Kind, Launcher, Mode, Referee, Rows, ZENITH, lowest_edge,
    },
};
use std::fmt;

pub struct Endless;

impl Mode for Endless {
    fn aim(&self, _: &Corridor, _: &Graph, x: f32) -> f32 {
        x
    }

    fn key_step(&self, _: &Corridor) -> Option<f32> {
        None
    }

    fn action_of_key(&self, _: KeyCode, _: &Graph) -> Option<Action> {
        None
    }

    fn will_merge(&self, cluster: &Cluster, x: f32, kind: Kind) -> bool {
        let struck = cluster.kind_at(cluster.route(x).ahead);
        cluster.partner(x, kind).is_some()
            || struck.is_some_and(|other| kind.merges_with(other).is_some())
    }

    fn takes_turns(&self) -> bool {
        false
    }

    fn watch_cubes(&self, _: &mut Launcher, _: &Graph) -> GameResult {
        Ok(())
    }

    fn packs(&self, _: &Corridor, _: &mut Graph, _: Handle<Node>) -> Result<bool, GameError> {
        Ok(false)
    }

    fn speed_after_impact(&self, shot: &Cube, speed: f32) -> f32 {
        speed.min(*shot.max_impact_speed)
    }

    fn may_merge(&self, _: &Cube, _: &RuleContext) -> Result<bool, GameError> {
        Ok(true)
    }

    fn shockwave(&self, force: f32) -> f32 {
        force
    }

    fn hop_distance(&self, distance: f32) -> f32 {
        distance
    }

    fn is_row_due(&self, rows: &Rows, _: &Graph) -> bool {
        reached(rows.waited, rows.wait)
    }

    fn judge(&self, referee: &mut Referee, ctx: &mut RuleContext) -> GameResult {
        if referee.settling_left <= 0.0 && referee.large_merge {
            measure_relief(referee, ctx);
        }
        Ok(())
    }

    fn hear(&self, referee: &mut Referee, event: &Event, ctx: &mut RuleContext) {
        match *event {
            // The lift is counted from where the cluster stood when the shot left.
            Event::Launched(_) if !referee.large_merge => {
                referee.calm_edge = lowest_edge(&ctx.scene.graph, *referee.corridor);
            }
            Event::Merged { value, .. } => {
                if value >= *referee.relief_value {
                    referee.large_merge = true;
                    referee.settling_left = *referee.relief_time;
                }
                call_win(referee, ctx);
            }
            _ => {}
        }
    }

    fn is_taking_back(&self, _: &Run) -> bool {
        false
    }

    fn write_goal(
        &self,
        referee: &Referee,
        _: u32,
        of: u32,
        out: &mut fmt::Formatter,
    ) -> fmt::Result {
        if referee.won {
            write!(out, "RUN WON")
        } else {
            write!(out, "GOAL {}", Grouped(of))
        }
    }
}

fn measure_relief(referee: &mut Referee, ctx: &mut RuleContext) {
    let edge = lowest_edge(&ctx.scene.graph, *referee.corridor);
    referee.large_merge = false;
    if let (Some(before), Some(after)) = (referee.calm_edge, edge)
        && after - before >= 0.97
    {
        let bonus = ((after - before) * 10.0).round() as u32 * *referee.relief_bonus / 10;
        ctx.send(Event::Relief { bonus });
        ctx.run.score = ctx.run.score.saturating_add(bonus);
        call_win(referee, ctx);
    }
    referee.calm_edge = edge;
}

/// Ends the run if it has just been won.
fn call_win(referee: &mut Referee, ctx: &mut RuleContext) {
    let has_zenith = ctx.run.highlight >= ZENITH;
    if referee.won || referee.lost || !has_zenith && ctx.run.score < *referee.target_score {
        return;
    }
    referee.won = true;
    ctx.run.end_by(if has_zenith {
        "won by the Zenith Cube"
    } else {
        "won by score"
    });
    ctx.run.may_play_on = true;
    ctx.send(Event::Won);
}
