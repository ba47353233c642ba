//! Walks the scene graph and lists what to draw, in order.

use super::{
    Motion, assemblies::Assemblies, atlas::Atlas, crowds::Crowds, sprites::Sprites,
    stand_ins::StandIns,
};
use crate::script::prelude::*;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{Matrix4, Point3},
        log::Log,
        math::{Matrix4Ext, frustum::Frustum},
        sstorage::ImmutableString,
    },
    graphics::ElementRange,
    material::MaterialResource,
    renderer::{
        bundle::{
            RenderContext, RenderDataBundleStorage, RenderDataBundleStorageOptions,
            RenderDataBundleStorageTrait, SurfaceInstanceData,
        },
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{
        camera::Camera,
        collider::BitMask,
        mesh::{
            RenderPath,
            buffer::{
                TriangleBufferRefMut, VertexAttributeDescriptor, VertexAttributeUsage::Position,
                VertexBufferRefMut, VertexReadTrait, VertexWriteTrait,
            },
            surface::SurfaceResource,
        },
        node::RdcControlFlow,
    },
};

/// What is kept from frame to frame to draw a mesh in a cheaper or a better way.
pub struct Helpers {
    pub stand_ins: StandIns,
    pub atlas: Atlas,
    sprites: Sprites,
    crowds: Crowds,
    assemblies: Assemblies,
}

impl Helpers {
    pub fn new(resources: &ResourceManager) -> Self {
        let (atlas, sprites, crowds, assemblies) = Default::default();
        Self {
            stand_ins: StandIns::new(resources),
            atlas,
            sprites,
            crowds,
            assemblies,
        }
    }
}

pub struct Frame<'a> {
    pub graph: &'a Graph,
    pub motion: &'a Motion,
    pub between: f32,
    pub pass: &'a ImmutableString,
}

impl Frame<'_> {
    /// What the first enabled camera sees.
    pub fn collect(
        &self,
        size: Vector2<f32>,
        helpers: &mut Helpers,
        batches: &mut DynamicSurfaceCache,
    ) -> Option<RenderDataBundleStorage> {
        let camera = super::lens::camera(self.graph)?;
        let observer = self.observer(camera, size);
        // With an empty mask the engine's own walk gathers the lights and nothing else.
        let lights_only = RenderDataBundleStorageOptions {
            collect_lights: true,
        };
        let mut bundles = RenderDataBundleStorage::from_graph(
            self.graph,
            BitMask::none(),
            0.0,
            &observer,
            self.pass.clone(),
            lights_only,
            batches,
        );
        // The engine's light block has no intensity, so the shaders read it from this length.
        bundles
            .light_sources
            .iter_mut()
            .for_each(|light| light.up_vector *= light.intensity);

        // Nodes cull themselves where the tick left them, which is a little past where they are drawn.
        let margin = Matrix4::new_nonuniform_scaling(&Vector3::new(0.85, 0.85, 1.0));
        let frustum =
            Frustum::from_view_projection_matrix(margin * observer.view_projection_matrix);
        let view = Frustum::from_view_projection_matrix(observer.view_projection_matrix)?;
        let mut sorter = Sorter {
            bundles: &mut bundles,
            helpers,
            view: &view,
            camera,
            node: &self.graph[self.graph.root()],
            world: Matrix4::identity(),
        };
        let mut pending = vec![(self.graph.root(), Matrix4::identity())];
        while let Some((handle, parent)) = pending.pop() {
            let node = &self.graph[handle];
            let world = parent * self.motion.local(node, self.between);
            sorter.node = node;
            sorter.world = world;
            let flow = node.collect_render_data(&mut RenderContext {
                render_mask: *camera.render_mask,
                // Effects draw themselves this far behind their own clocks.
                elapsed_time: (self.between - 1.0) * TICK,
                observer_position: &observer,
                frustum: frustum.as_ref(),
                storage: &mut sorter,
                graph: self.graph,
                render_pass_name: self.pass,
                dynamic_surface_cache: batches,
            });
            if let (RdcControlFlow::Continue, true) = (flow, node.visibility()) {
                pending.extend(node.children().iter().rev().map(|&child| (child, world)));
            }
        }
        helpers.crowds.submit(&mut bundles);
        helpers.assemblies.submit(&mut bundles);
        bundles.sort();
        helpers
            .sprites
            .join(&mut bundles, &view, &mut helpers.atlas, batches);
        Some(bundles)
    }

    fn observer(&self, camera: &Camera, size: Vector2<f32>) -> ObserverPosition {
        let world = super::placement(self.graph, camera.parent())
            * self
                .motion
                .local(&self.graph[camera.handle()], self.between);
        let eye = Point3::from(world.position());
        let view_matrix = Matrix4::look_at_rh(&eye, &(eye + world.look()), &world.up());
        let projection_matrix = camera.projection().matrix(size);
        ObserverPosition {
            translation: eye.coords,
            z_near: camera.projection().z_near(),
            z_far: camera.projection().z_far(),
            view_matrix,
            projection_matrix,
            view_projection_matrix: projection_matrix * view_matrix,
        }
    }
}

/// Takes what a node wants drawn, moves it to its place between ticks, and ranks it.
struct Sorter<'a> {
    bundles: &'a mut RenderDataBundleStorage,
    helpers: &'a mut Helpers,
    view: &'a Frustum,
    camera: &'a Camera,
    node: &'a Node,
    world: Matrix4<f32>,
}

impl Sorter<'_> {
    /// Blended things go last, from far to near along the world axis that the camera looks down.
    /// True distance would change with every shake, and the engine keeps a buffer for each rank.
    fn blended_rank(&self) -> u64 {
        let look = self.camera.look_vector();
        let axis = look.iamax();
        let depth = self.world.position()[axis] * look[axis].signum();
        (u64::MAX / 2).saturating_add_signed((depth * -100.0).round() as i64)
    }
}

impl RenderDataBundleStorageTrait for Sorter<'_> {
    fn push_triangles(
        &mut self,
        cache: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        material: &MaterialResource,
        path: RenderPath,
        _: u64,
        node: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        let (material, _) = self.helpers.stand_ins.resolve(material);
        let rank = self.blended_rank();
        let mut first = 0;
        self.bundles.push_triangles(
            cache,
            layout,
            &material,
            path,
            rank,
            node,
            &mut |vertices, triangles| {
                first = vertices.vertex_count() as usize;
                fill(vertices, triangles);
            },
        );
        // These vertices are already in the world, so they are shifted one by one.
        let shift = self.world.position() - self.node.global_position();
        if shift != Vector3::zeros() {
            self.bundles.push_triangles(
                cache,
                layout,
                &material,
                path,
                rank,
                node,
                &mut |mut vertices, _| {
                    for mut vertex in vertices.iter_mut().skip(first) {
                        if let Ok(position) = vertex.read_3_f32(Position) {
                            Log::verify(vertex.write_3_f32(Position, position + shift));
                        }
                    }
                },
            );
        }
    }

    fn push(
        &mut self,
        data: &SurfaceResource,
        material: &MaterialResource,
        path: RenderPath,
        _: u64,
        mut instance: SurfaceInstanceData,
    ) {
        // Skinned and statically batched meshes come with their vertices in the world already.
        if instance.world_transform == self.node.global_transform() {
            instance.world_transform = self.world;
        }
        let (material, blends) = self.helpers.stand_ins.resolve(material);
        // Solid things go from near to far, so that hidden pixels are never shaded.
        let middle = self
            .world
            .transform_point(&self.node.local_bounding_box().center().into());
        let distance =
            (middle.coords - self.camera.global_position()).dot(&self.camera.look_vector());
        let rank = if blends {
            self.blended_rank()
        } else {
            (distance * 100.0) as u64
        };
        let rigid = instance.bone_matrices.is_empty() && instance.blend_shapes_weights.is_empty();
        let bounds = self
            .node
            .local_bounding_box()
            .transform(&instance.world_transform);
        let view = self.node.frustum_culling().then_some(self.view);
        if rigid && view.is_some_and(|view| !view.is_intersects_aabb(&bounds)) {
            return;
        }
        let Helpers {
            crowds, assemblies, ..
        } = &mut *self.helpers;
        let world = instance.world_transform;
        let taken = rigid
            && instance.element_range == ElementRange::Full
            && (crowds.join(data, &material, world, rank)
                || assemblies.join(data, &material, world, rank, view));
        if !taken {
            self.bundles.push(data, &material, path, rank, instance);
        }
    }
}
