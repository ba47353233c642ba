//! The pieces of a night. Each one here is a script beside the Falling script of its node.

mod charm;
mod geode;
mod heart;
mod hunter;
mod shape;
mod sway;

pub use charm::{Charm, Widening};
pub use geode::Geode;
pub use heart::{Heart, HeartCaught};
pub use hunter::Hunter;
pub use shape::{Shape, Widens};
pub use sway::{Sway, swing};

use super::{Basket, Falling, Sparkle, falling, great_skull, to_pixels, waves};
use crate::{
    audio::{Cue, PlayCue},
    levels::{PieceKind, shapes_of},
    script::prelude::*,
};

pub const PIECES: &[PieceKind<Shape>] = &[
    falling::KIND,
    sway::KIND,
    geode::KIND,
    hunter::KIND,
    heart::KIND,
    charm::KIND,
    waves::KIND,
    great_skull::KIND,
];

/// The basket has touched this node, which is neither a gem nor a skull.
#[derive(Debug, ScriptMessagePayload)]
pub struct Touched(pub Handle<Node>);

pub fn shapes(node: &Node) -> impl Iterator<Item = Shape> {
    shapes_of(PIECES, node)
}

/// Whether a falling node does something of its own, and is neither a point nor a hurt.
pub fn is_special(node: &Node) -> bool {
    shapes(node).any(|shape| matches!(shape, Shape::Bursts(_) | Shape::Gift | Shape::Widens(_)))
}

/// Where the gems go that a node bursts into, if it does, in units from it.
pub fn gems_inside(node: &Node) -> Option<Vec<Vector2<f32>>> {
    shapes(node).find_map(|shape| {
        if let Shape::Bursts(spread) = shape {
            Some(spread(node))
        } else {
            None
        }
    })
}

/// The speed at which a placed piece will fall, in playfield pixels per second.
fn placed_speed(graph: &Graph, node: &Node) -> f32 {
    let mut groups =
        std::iter::successors(Some(node), |node| graph.try_get_node(node.parent()).ok());
    let wave = groups
        .find(|group| group.has_script::<waves::Wave>())
        .map(|wave| wave.handle());
    waves::first_speed(graph, wave.unwrap_or_default(), node.handle())
        .unwrap_or(*Falling::default().first_speed)
}

/// The seconds until a falling node is level with the basket. Nothing while it hangs still.
pub fn seconds_to_land(graph: &Graph, node: Handle<Node>) -> Option<f32> {
    let speed = Some(graph.script::<Falling>(node).ok()?.speed).filter(|speed| *speed > 0.0)?;
    let height = |node: &Node| to_pixels(node.local_transform().position().xy()).y;
    Some((height(graph.first::<Basket>()?.0) - height(&graph[node])) / speed)
}

/// Removes the script's node, with its sound and a burst of its colour.
fn vanish(sound: &Cue, ctx: &mut RuleContext) -> GameResult {
    let color = *ctx.scene.graph.script::<Falling>(ctx.node)?.color;
    ctx.send(Sparkle(to_pixels(ctx.position().xy()), color));
    ctx.send(PlayCue(sound.clone()));
    ctx.scene.graph.remove_node(ctx.node);
    Ok(())
}

/// Plays a piece's sound once, as it begins to fall.
fn announce(sound: &Cue, heard: &mut bool, ctx: &RuleContext) {
    if !std::mem::replace(heard, true) {
        ctx.send(PlayCue(sound.clone()));
    }
}
