//! A puzzle's goal, and its stars.

use crate::zenith_cube::{
    cubes::{Corridor, Event, Launcher, Referee, Rows},
    pieces::Glass,
};
use crate::{
    input::KeyCode,
    levels::LevelInfo,
    run::{OwnAction, Run},
    script::prelude::*,
};

/// The cause of a loss.
pub const OUT_OF_SHOTS: &str = "the shots ran out";
/// Ends a puzzle that has no shots left. Until then it waits for an undo.
pub const GIVE_UP: OwnAction = OwnAction::new("Give up", KeyCode::KeyG);
/// Without Waits For Undo, the time from the last shot to the loss, in seconds.
const LAST_CHANCE: f32 = 7.0;

/// The hint hides some of the coming shots, so it stays only until the first is fired, or for this many ticks.
const HINT_TICKS: u32 = 240;

/// Reports the progress towards the referee's goal, and says whether the puzzle has just been won.
pub fn follow(
    referee: &Referee,
    is_taking_back: bool,
    ctx: &mut RuleContext,
) -> Result<bool, GameError> {
    let graph = &ctx.scene.graph;
    let Some((_, launcher)) = graph.first::<Launcher>() else {
        return Ok(false);
    };
    let info = LevelInfo::of(graph)?;
    let shots = launcher.shots;
    let (done, goal) = match *referee.goal_is_glass {
        true => Glass::count(graph, &graph.script::<Corridor>(*referee.corridor)?.blocks),
        false => (
            ctx.run.highlight.min(*referee.goal_value),
            *referee.goal_value,
        ),
    };
    let to_row = graph
        .first::<Rows>()
        .and_then(|(_, rows)| rows.shots_to_row(shots));
    let par = *info.three_stars;
    match to_row {
        Some(to_row @ 1..) if done < goal => ctx.run.report(
            done,
            goal,
            format_args!("Shots {shots}, par {par}, row in {to_row}"),
        ),
        _ => ctx
            .run
            .report(done, goal, format_args!("Shots {shots}, par {par}")),
    }
    ctx.run.keep_hint(shots == 0 && ctx.run.tick < HINT_TICKS);
    // The chain is seen to its end first.
    let is_judged = ctx.playing() && !launcher.waiting && !is_taking_back;
    let wins = is_judged && done == goal;
    if wins {
        ctx.run.win(
            [*info.two_stars, *info.three_stars].map(|most| (shots <= most, shots_mark(most))),
        );
        ctx.send(Event::Won);
    } else if is_judged
        && launcher.left == Some(0)
        && is_given_up(referee, launcher.since_shot, ctx.run)
    {
        ctx.send(Event::Lost);
    }
    Ok(wins)
}

fn is_given_up(referee: &Referee, since_shot: f32, run: &Run) -> bool {
    let waits = *referee.waits_for_undo && !run.predates("waits_for_undo");
    run.value_of(GIVE_UP).is_some() || !waits && since_shot > LAST_CHANCE
}

/// What a star asks for.
pub fn shots_mark(most: u32) -> String {
    format!("Win in {most} shot{}", if most == 1 { "" } else { "s" })
}
