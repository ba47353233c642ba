//! The pieces of a course that move, or that move the bat.
//!
//! Each one's pose is a function of the seconds until the bat draws level with it. The course scrolls the same way on
//! every try, so that depends only on the tick, and the bat meets a piece as its guide in FyroxEd shows it.

mod lantern;
mod lift;
mod owl;
mod portcullis;
mod wind;

pub use lantern::Lantern;
pub use lift::Lift;
pub use owl::Owl;
pub use portcullis::Portcullis;
pub use wind::Wind;

use super::{Bat, Event, Towers};
use crate::{audio::Cue, script::prelude::*};
use std::{f32::consts::TAU, ops::Range};

/// The seconds before the bat gets there in which a piece makes its sound: as it comes into a phone's view.
const EARSHOT: Range<f32> = 0.6..1.3;

/// The seconds until the bat draws level with a piece at `x`, at the course's base speed.
fn seconds_to(graph: &Graph, x: f32) -> f32 {
    let both = graph.first::<Bat>().zip(graph.first::<Towers>());
    both.map_or(0.0, |((bat, _), (_, towers))| (x - bat.local_transform().position().x) / *towers.base_speed)
}

fn seconds_ahead<S, U>(ctx: &Context<S, U>) -> f32 {
    seconds_to(&ctx.scene.graph, ctx.position().x)
}

/// The angle of a cycle that has turned `phase` times when the bat gets there.
fn angle(phase: f32, period: f32, ahead: f32) -> f32 {
    TAU * (phase - ahead / period)
}

/// Plays a piece's sound once, as the bat comes near.
fn announce(sound: &Cue, heard: &mut bool, ctx: &mut Context) {
    if !*heard && ctx.playing() && EARSHOT.contains(&seconds_ahead(ctx)) {
        *heard = true;
        ctx.play(sound, 0.0);
    }
}

/// Ends the run if the bat has flown into a circle, which is `offset` from the script's node.
fn strike(event: &Event, offset: Vector2<f32>, radius: f32, cause: &str, ctx: &mut RuleContext) {
    let (&Event::Flew(place), Some((_, bat))) = (event, ctx.scene.graph.first::<Bat>()) else { return };
    if ctx.playing() && (ctx.position().xy() + offset - place).norm() <= radius + *bat.radius {
        ctx.run.end_by(cause);
        ctx.send(Event::Crashed(place));
    }
}
