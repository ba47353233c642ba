//! The pieces of a course.
//!
//! A moving piece's pose is a function of the seconds until the bat draws level with it. The course scrolls the same way on
//! every try, so that depends only on the tick, and the bat meets a piece as its guide in FyroxEd shows it.

mod cycle;
mod lantern;
mod lift;
mod moth;
mod owl;
mod portcullis;
mod roost;
mod shape;
mod tower_pair;
mod wind;

pub use lantern::Lantern;
pub use lift::Lift;
pub use moth::{Moth, MothCaught};
pub use owl::Owl;
pub use portcullis::Portcullis;
pub use roost::{Roost, Roosted};
pub use shape::{Circle, Gap, Shape};
pub use tower_pair::TowerPair;
pub use wind::Wind;

use super::{Bat, Towers};
use crate::{
    audio::Cue,
    guides::{Guides, HIT, ROOM},
    levels::{PieceKind, shapes_of},
    script::prelude::*,
};
use std::{f32::consts::TAU, ops::Range};

/// A course is gathered in this order, which a replay's fingerprint depends on. A new kind goes last.
pub const PIECES: &[PieceKind<Shape>] = &[
    tower_pair::KIND,
    moth::KIND,
    roost::KIND,
    lantern::KIND,
    owl::KIND,
    wind::KIND,
    lift::KIND,
    portcullis::KIND,
];

/// The height of a guide that spans the whole sky.
const SKY: f32 = 10.0;
/// The seconds before the bat gets there in which a piece makes its sound: as it comes into a phone's view.
const EARSHOT: Range<f32> = 0.6..1.3;

pub fn shapes(node: &Node) -> impl Iterator<Item = Shape> {
    shapes_of(PIECES, node)
}

/// A pair's gap, this many seconds before the bat gets there.
pub fn gap_of(node: &Node, pair: &TowerPair, ahead: f32) -> Gap {
    let mut gap = Gap {
        middle: node.local_transform().position().y,
        size: *pair.gap,
    };
    for shape in shapes(node) {
        if let Shape::MovesGap(change) = shape {
            change(node, pair, ahead, &mut gap);
        }
    }
    gap
}

/// The circles of a piece that end the run, each with its name, as they are when the bat is `ahead` seconds away.
pub fn circles(node: &Node, ahead: f32) -> impl Iterator<Item = (&'static str, Circle)> {
    shapes(node).filter_map(move |shape| match shape {
        Shape::Circle { name, at } => Some((name, at(node, ahead)?)),
        _ => None,
    })
}

/// What hits as the bat gets there, and its way for two seconds before and after.
fn circle_guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let place = guides.place(graph, node.handle());
    for shape in shapes(node) {
        if let Shape::Circle { at: circle_at, .. } = shape
            && let Some(met) = circle_at(node, 0.0)
        {
            guides.circle(place + met.offset, met.radius, HIT);
            let way = (-20..=20_i8).filter_map(|tenths| circle_at(node, f32::from(tenths) / 10.0));
            guides.path(way.map(|circle| place + circle.offset), ROOM);
        }
    }
}

/// The seconds until the bat draws level with a piece at `x`, at the course's base speed.
pub fn seconds_to(graph: &Graph, x: f32) -> f32 {
    let both = graph.first::<Bat>().zip(graph.first::<Towers>());
    both.map_or(0.0, |((bat, _), (_, towers))| {
        (x - bat.local_transform().position().x) / *towers.base_speed
    })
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
