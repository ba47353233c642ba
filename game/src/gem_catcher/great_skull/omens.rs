//! The constellation by which the great skull shows its next attack.

use crate::{
    gem_catcher::{Falling, pieces::gems_inside, waves},
    script::prelude::*,
};

/// The band of sky that the attack is squeezed into, from its first item up to its last, in units.
const BAND: (f32, f32) = (-1.2, 1.7);

/// Marks each item of a wave in its own lane, and returns the marks. `prefabs` are those for a gem and for a skull.
pub fn show(
    wave: Handle<Node>,
    prefabs: [&Option<ModelResource>; 2],
    ctx: &mut RuleContext,
) -> Result<Vec<Handle<Node>>, GameError> {
    let graph = &ctx.scene.graph;
    let mut marks = Vec::new();
    for (item, place) in waves::items(graph, wave) {
        match gems_inside(&graph[item]) {
            Some(gems) => marks.extend(gems.into_iter().map(|offset| (place + offset, false))),
            None => marks.push((place, *graph.script::<Falling>(item)?.deadly)),
        }
    }
    let heights = || marks.iter().map(|(place, _)| place.y);
    let low = heights().fold(f32::MAX, f32::min);
    let high = heights().fold(f32::MIN, f32::max);
    let squeeze = ((BAND.1 - BAND.0) / (high - low)).min(1.0);
    let sky = graph[ctx.node].parent();
    let spawn = |&(place, deadly): &(Vector2<f32>, bool)| {
        ctx.spawn(
            prefabs[usize::from(deadly)],
            sky,
            Vector2::new(place.x, BAND.0 + (place.y - low) * squeeze),
        )
    };
    marks.iter().map(spawn).collect()
}
