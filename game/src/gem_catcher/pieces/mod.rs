//! What falls besides plain gems and skulls. Each piece is a script beside the Falling script of its node.

mod charm;
mod geode;
mod heart;
mod hunter;
mod sway;

pub use charm::{Charm, Widening};
pub use geode::Geode;
pub use heart::{Heart, HeartCaught};
pub use hunter::Hunter;
pub use sway::{Sway, swing};

use super::{Basket, Falling, Sparkle, to_pixels};
use crate::{
    audio::{Cue, PlayCue},
    script::prelude::*,
};

/// The basket has touched this node, which is neither a gem nor a skull.
#[derive(Debug, ScriptMessagePayload)]
pub struct Touched(pub Handle<Node>);

/// Whether a falling node does something of its own, and is neither a point nor a hurt.
pub fn is_special(node: &Node) -> bool {
    node.has_script::<Heart>() || node.has_script::<Charm>() || node.has_script::<Geode>()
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
