//! Judges the bat against the towers and the other hazards.

use super::{Event, TowerPair, pieces::circles};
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

/// Ends the run if the bat has flown into a circle of a piece under the script's node.
pub fn strike(bat: Vector2<f32>, radius: f32, base_speed: f32, ctx: &mut RuleContext) {
    let graph = &ctx.scene.graph;
    let hit = graph[ctx.node].children().iter().find_map(|piece| {
        let place = graph[*piece].local_transform().position().xy();
        circles(&graph[*piece], (place.x - bat.x) / base_speed)
            .find(|(_, circle)| (place + circle.offset - bat).norm() <= circle.radius + radius)
    });
    if let Some((name, _)) = hit.filter(|_| ctx.playing()) {
        ctx.run.end_by(name);
        ctx.send(Event::Crashed(bat));
    }
}
