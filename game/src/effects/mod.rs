//! Scene nodes that draw many small things in one batch.
//!
//! Engine workaround: they replace its particle system, which keeps a buffer for every depth that it has
//! ever drawn at. They add no nodes while they run, so no visual setting can change a run.

mod emitter;
mod marks;
mod node;
mod quads;
mod scatter;
mod sprite_sheet;

pub use emitter::{Burst, Emitter, Shape};
pub use marks::{Mark, Marks};
pub use quads::faded;
pub use scatter::Scatter;
pub use sprite_sheet::{SpriteSheet, sprite_strip};

use crate::{engine::*, run::Run};
use fyrox::{
    graph::constructor::ConstructorProvider,
    gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::PluginRegistrationContext,
};

/// The fewest particles that a slow device gets, as a share.
pub const LEAST_DETAIL: f32 = 0.4;

pub(crate) fn register(ctx: &PluginRegistrationContext) {
    let nodes = &ctx.serialization_context.node_constructors;
    for (id, mut constructor) in [
        (Emitter::type_uuid(), Emitter::constructor()),
        (Marks::type_uuid(), Marks::constructor()),
        (Scatter::type_uuid(), Scatter::constructor()),
    ] {
        // Engine workaround: its hot reload cannot put a plugin's own nodes back, so it is not told whose these are.
        constructor.assembly_name = "effects";
        nodes.remove(id);
        nodes.add_custom(id, constructor);
    }
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Shape, _>();
}

/// Moves every effect on by the run's own time, so that they slow down and pause with it.
pub(crate) fn advance(graph: &mut Graph, run: &Run) {
    for (_, node) in graph.pair_iter_mut() {
        if let Some(emitter) = node.cast_mut::<Emitter>() {
            emitter.advance(run.time_scale);
        } else if let Some(scatter) = node.cast_mut::<Scatter>() {
            scatter.advance(run.time_scale);
        }
    }
}

/// Thins particles out within a second or two of frames that take more than two ticks, and brings them back slowly.
pub fn adapt_detail(detail: f32, ticks_in_frame: u32) -> f32 {
    (detail
        + if ticks_in_frame > 2 {
            -0.009 * ticks_in_frame.min(8) as f32
        } else {
            0.002
        })
    .clamp(LEAST_DETAIL, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn detail_drops_on_a_slow_device_and_returns_on_a_fast_one() {
        let slow = (0..60).fold(1.0, |detail, _| adapt_detail(detail, 4));
        assert_eq!(slow, LEAST_DETAIL);
        assert_eq!(
            (0..600).fold(slow, |detail, _| adapt_detail(detail, 1)),
            1.0
        );
    }
}
