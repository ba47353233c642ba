//! Scene nodes that draw many small things in one batch.
//!
//! They are not the engine's particle system, which keeps a buffer for every depth that it has
//! ever drawn at. They add no nodes while they run, so no visual setting can change a run.

mod emitter;
mod quads;
mod scatter;

pub use emitter::{Burst, Emitter, Shape};
pub use quads::faded;
pub use scatter::Scatter;

use crate::{run::Run, script::prelude::*};
use fyrox::{
    graph::constructor::ConstructorProvider, gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::PluginRegistrationContext,
};

/// The fewest particles that a slow device gets, as a share.
pub const LEAST_DETAIL: f32 = 0.4;

pub(crate) fn register(ctx: &PluginRegistrationContext) {
    let nodes = &ctx.serialization_context.node_constructors;
    for (id, mut constructor) in
        [(Emitter::type_uuid(), Emitter::constructor()), (Scatter::type_uuid(), Scatter::constructor())]
    {
        // The engine's hot reload cannot put a plugin's own nodes back, so it is not told whose these are.
        constructor.assembly_name = "effects";
        nodes.remove(id);
        nodes.add_custom(id, constructor);
    }
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Shape, _>();
}

/// Moves every effect on by the run's own time, so that they slow down and pause with it.
pub(crate) fn advance(graph: &mut Graph, run: &mut Run) {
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
    (detail + if ticks_in_frame > 2 { -0.009 * ticks_in_frame.min(8) as f32 } else { 0.002 }).clamp(LEAST_DETAIL, 1.0)
}

impl Context<'_> {
    /// Fires the [`Emitter`] node `emitter`.
    pub fn emit(&mut self, emitter: Handle<Node>, burst: Burst) -> GameResult {
        if self.services.presenting {
            self.scene.graph.try_get_mut_of_type::<Emitter>(emitter)?.emit(burst, &mut self.run.decoration);
        }
        Ok(())
    }
}

/// The parts of a scene node that only repeat its base.
macro_rules! effect_node {
    ($node:ident) => {
        impl std::ops::Deref for $node {
            type Target = Base;

            fn deref(&self) -> &Base {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Base {
                &mut self.base
            }
        }

        impl fyrox::graph::constructor::ConstructorProvider<Node, Graph> for $node {
            fn constructor() -> fyrox::scene::node::constructor::NodeConstructor {
                let name = stringify!($node);
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>().with_group("Night Arcade").with_variant(
                    name,
                    move |_| {
                        let base = fyrox::scene::base::BaseBuilder::new().with_name(name).build_base();
                        Node::new(Self { base, ..Self::default() }).into()
                    },
                )
            }
        }

        impl fyrox::scene::node::NodeTrait for $node {
            fn local_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.base.local_bounding_box()
            }

            fn world_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.base.world_bounding_box()
            }

            fn id(&self) -> Uuid {
                Self::type_uuid()
            }

            fn collect_render_data(&self, ctx: &mut RenderContext) -> fyrox::scene::node::RdcControlFlow {
                if self.should_be_rendered(None, ctx.render_mask)
                    && !fyrox::renderer::is_shadow_pass(ctx.render_pass_name)
                {
                    // The lean renderer passes how far a frame is behind the tick; the engine, its age.
                    self.quads(ctx.elapsed_time.min(0.0) * self.time_scale).submit(&self.base, &self.material, ctx);
                }
                fyrox::scene::node::RdcControlFlow::Continue
            }
        }
    };
}
use effect_node;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn detail_drops_on_a_slow_device_and_returns_on_a_fast_one() {
        let slow = (0..60).fold(1.0, |detail, _| adapt_detail(detail, 4));
        assert_eq!(slow, LEAST_DETAIL);
        assert_eq!((0..600).fold(slow, |detail, _| adapt_detail(detail, 1)), 1.0);
    }
}
