//! What the effect nodes have in common.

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
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>()
                    .with_group("Night Arcade")
                    .with_variant(name, move |_| {
                        let base = fyrox::scene::base::BaseBuilder::new()
                            .with_name(name)
                            .build_base();
                        Node::new(Self {
                            base,
                            ..Self::default()
                        })
                        .into()
                    })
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

            fn collect_render_data(
                &self,
                ctx: &mut RenderContext,
            ) -> fyrox::scene::node::RdcControlFlow {
                if self.should_be_rendered(None, ctx.render_mask)
                    && !fyrox::renderer::is_shadow_pass(ctx.render_pass_name)
                {
                    // The lean renderer passes how far a frame is behind the tick; the engine, its age.
                    self.quads(ctx.elapsed_time.min(0.0))
                        .submit(&self.base, &self.material, ctx);
                }
                fyrox::scene::node::RdcControlFlow::Continue
            }
        }
    };
}
pub(super) use effect_node;
