//! Judges the bat against the towers.

use super::{Event, TowerPair};
use crate::script::prelude::*;

/// Reports a crash into the pairs under the script's node, and says whether the bat has just left one behind.
pub fn judge(bat: Vector2<f32>, radius: f32, ctx: &mut RuleContext) -> Result<bool, GameError> {
    let graph = &ctx.scene.graph;
    let ahead = || {
        graph
            .children_with::<TowerPair>(ctx.node)
            .filter(|(_, _, pair)| !pair.passed)
    };
    let Some((node, place, pair)) = ahead().min_by(|a, b| a.1.x.total_cmp(&b.1.x)) else {
        return Ok(false);
    };
    // In a tunnel the bat is between two pairs at once.
    let near = place.x + 2.0 * (pair.half_width(graph) + radius);
    if ahead().any(|(_, other, pair)| other.x <= near && pair.touches(graph, bat, radius)) {
        ctx.send(Event::Crashed(bat));
        return Ok(false);
    }
    let is_behind = place.x + pair.half_width(graph) < bat.x - radius;
    let pair = ctx.scene.graph.script_mut::<TowerPair>(node)?;
    if place.x <= bat.x {
        pair.flare = 1.0;
        pair.passed = is_behind;
    }
    Ok(is_behind)
}
