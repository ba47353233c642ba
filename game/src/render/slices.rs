//! Culls a long mesh by parts. A phone shows a sixth of a ridge of hills, and a third of a tower.

use fyrox::{
    core::{
        algebra::Matrix4,
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox, frustum::Frustum},
    },
    scene::mesh::vertex::StaticVertex,
};
use std::ops::Range;

/// Triangles in a slice.
const SLICE: usize = 64;

pub struct Slices {
    /// In order along the mesh's longest side.
    pub triangles: Vec<TriangleDefinition>,
    bounds: Vec<AxisAlignedBoundingBox>,
}

impl Slices {
    pub fn new(vertices: &[StaticVertex], triangles: &[TriangleDefinition]) -> Self {
        let points: Vec<_> = vertices.iter().map(|vertex| vertex.position).collect();
        let corners = |triangle: &TriangleDefinition| {
            triangle
                .0
                .map(|at| points.get(at as usize).copied().unwrap_or_default())
        };
        let axis = AxisAlignedBoundingBox::from_points(&points)
            .half_extents()
            .imax();
        let along = |triangle: &TriangleDefinition| {
            corners(triangle)
                .iter()
                .map(|point| point[axis])
                .sum::<f32>()
        };
        let mut triangles = triangles.to_vec();
        triangles.sort_by(|a, b| along(a).total_cmp(&along(b)));
        let bound = |slice: &[TriangleDefinition]| {
            AxisAlignedBoundingBox::from_points(&slice.iter().flat_map(corners).collect::<Vec<_>>())
        };
        Self {
            bounds: triangles.chunks(SLICE).map(bound).collect(),
            triangles,
        }
    }

    /// The triangles that may be in view, or with no view all of them.
    pub fn in_view(&self, world: &Matrix4<f32>, view: Option<&Frustum>) -> Range<usize> {
        let shows = |bounds: &AxisAlignedBoundingBox| {
            view.is_none_or(|view| view.is_intersects_aabb(&bounds.transform(world)))
        };
        let ends = self
            .bounds
            .iter()
            .position(shows)
            .zip(self.bounds.iter().rposition(shows));
        ends.map_or(0..0, |(first, last)| {
            first * SLICE..((last + 1) * SLICE).min(self.triangles.len())
        })
    }
}
