//! A batch of textured quads, in the vertex layout of the engine's rectangles.

use crate::engine::*;
use fyrox::{
    core::{
        log::Log,
        math::{Rect, TriangleDefinition},
        value_as_u8_slice,
    },
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        base::Base,
        dim2::rectangle::RectangleVertex,
        mesh::{RenderPath, buffer::VertexTrait},
    },
};

pub const WHOLE_TEXTURE: Rect<f32> = Rect {
    position: Vector2::new(0.0, 0.0),
    size: Vector2::new(1.0, 1.0),
};

#[derive(Default)]
pub struct Quads(Vec<RectangleVertex>);

impl Quads {
    /// Adds a quad that reaches `right` and `up` from its middle.
    pub fn push(
        &mut self,
        middle: Vector3<f32>,
        right: Vector3<f32>,
        up: Vector3<f32>,
        texture: Rect<f32>,
        color: Color,
    ) {
        self.0.extend(
            [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, y)| RectangleVertex {
                position: middle + right * x + up * y,
                tex_coord: texture.position
                    + Vector2::new(1.0 + x, 1.0 - y).component_mul(&texture.size) / 2.0,
                color,
            }),
        );
    }

    /// Adds an upright quad that faces the camera.
    pub fn push_upright(
        &mut self,
        middle: Vector3<f32>,
        size: Vector2<f32>,
        texture: Rect<f32>,
        color: Color,
    ) {
        self.push(
            middle,
            Vector3::x() * size.x / 2.0,
            Vector3::y() * size.y / 2.0,
            texture,
            color,
        );
    }

    pub fn submit(self, node: &Base, material: &Option<MaterialResource>, ctx: &mut RenderContext) {
        let Some(material) = material.as_ref().filter(|_| !self.0.is_empty()) else {
            return;
        };
        // A 2D level is turned round as a whole, to face the 2D camera of FyroxEd.
        let facing = node.side_vector().x.signum();
        let rank = ctx.calculate_sorting_index(node.global_position());
        let cache = &mut *ctx.dynamic_surface_cache;
        let layout = RectangleVertex::layout();
        ctx.storage.push_triangles(
            cache,
            layout,
            material,
            RenderPath::Forward,
            rank,
            node.handle(),
            &mut |mut vertices, mut triangles| {
                let first = vertices.vertex_count();
                for mut vertex in self.0.iter().copied() {
                    vertex.position.x *= facing;
                    Log::verify(vertices.push_vertex_raw(value_as_u8_slice(&vertex)));
                }
                let corners = (first..vertices.vertex_count()).step_by(4);
                triangles.push_triangles_iter(
                    corners.flat_map(|i| {
                        [[i, i + 1, i + 2], [i, i + 2, i + 3]].map(TriangleDefinition)
                    }),
                );
            },
        );
    }
}

/// A colour with its alpha multiplied.
pub fn faded(color: Color, opacity: f32) -> Color {
    color.with_new_alpha((f32::from(color.a) * opacity.clamp(0.0, 1.0)) as u8)
}
