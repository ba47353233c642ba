//! A puzzle: a level with a layout, a fixed queue of shots, and a cube to make.

use super::{Cube, Event, Launcher, Motion};
use crate::{levels::LevelInfo, script::prelude::*};

/// The cause of a loss.
pub const OUT_OF_SHOTS: &str = "the shots ran out";
/// After the last shot, the time in which it may still win, in seconds.
const LAST_CHANCE: f32 = 2.5;

/// Reports the progress towards a cube of the `goal` value, and says whether the puzzle has just been won.
pub fn follow(goal: u32, ctx: &mut RuleContext) -> Result<bool, GameError> {
    let Some((_, launcher)) = ctx.scene.graph.first::<Launcher>() else { return Ok(false) };
    let (info, shots) = (LevelInfo::of(&ctx.scene.graph)?, launcher.shots);
    let marks = [*info.two_stars, *info.three_stars].map(|most| (shots <= most, format!("Win in {most} shots")));
    let is_spent = launcher.left == Some(0) && launcher.since_shot > LAST_CHANCE && !any_in_flight(&ctx.scene.graph);
    ctx.run.report(ctx.run.highlight.min(goal), goal, format!("Shots {shots}, par {}", *info.three_stars));
    let wins = ctx.playing() && ctx.run.highlight >= goal;
    if wins {
        ctx.run.win(marks);
        ctx.send(Event::Won);
    } else if ctx.playing() && is_spent {
        ctx.send(Event::Lost);
    }
    Ok(wins)
}

pub fn any_in_flight(graph: &Graph) -> bool {
    let mut cubes = graph.linear_iter().filter_map(|node| node.try_get_script::<Cube>());
    cubes.any(|cube| matches!(cube.motion, Motion::Shot | Motion::Hopping))
}
