//! Culls a long mesh by parts. A phone shows a sixth of a ridge of hills, and a third of a tower.

use fyrox::{
    core::{
        algebra::Matrix4,
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox, frustum::Frustum},
    },
    fxhash::FxHashMap,
    graphics::ElementRange,
    scene::mesh::{
        buffer::{TriangleBuffer, VertexAttributeUsage::Position, VertexReadTrait},
        surface::{SurfaceData, SurfaceResource},
    },
};

/// Triangles in a slice.
const SLICE: usize = 64;
/// A mesh with fewer is drawn whole.
const WORTH_SLICING: usize = 8 * SLICE;

#[derive(Default)]
pub struct Slices {
    /// By the original's key.
    meshes: FxHashMap<u64, Option<Sliced>>,
}

struct Sliced {
    /// Held so that its key is not reused.
    _original: SurfaceResource,
    /// The same triangles, in order along the mesh's longest side.
    sorted: SurfaceResource,
    count: usize,
    bounds: Vec<AxisAlignedBoundingBox>,
}

impl Slices {
    /// The triangles of a rigid mesh that may be in view, or nothing if it is to be drawn whole.
    /// There is always at least one slice.
    pub fn in_view(
        &mut self,
        mesh: &SurfaceResource,
        world: &Matrix4<f32>,
        view: &Frustum,
    ) -> Option<(SurfaceResource, ElementRange)> {
        if mesh.data_ref().geometry_buffer.len() < WORTH_SLICING {
            return None;
        }
        let sliced = self.meshes.entry(mesh.key()).or_insert_with(|| slice(mesh)).as_ref()?;
        let shows = |bounds: &AxisAlignedBoundingBox| view.is_intersects_aabb(&bounds.transform(world));
        let (first, last) =
            sliced.bounds.iter().position(shows).zip(sliced.bounds.iter().rposition(shows)).unwrap_or_default();
        let (offset, end) = (first * SLICE, ((last + 1) * SLICE).min(sliced.count));
        Some((sliced.sorted.clone(), ElementRange::Specific { offset, count: end - offset }))
    }
}

fn slice(original: &SurfaceResource) -> Option<Sliced> {
    let mesh = original.data_ref();
    let points =
        mesh.vertex_buffer.iter().map(|vertex| vertex.read_3_f32(Position).ok()).collect::<Option<Vec<_>>>()?;
    let corners =
        |triangle: &TriangleDefinition| triangle.0.map(|at| points.get(at as usize).copied().unwrap_or_default());
    let axis = AxisAlignedBoundingBox::from_points(&points).half_extents().imax();
    let along = |triangle: &TriangleDefinition| corners(triangle).iter().map(|point| point[axis]).sum::<f32>();
    let mut triangles = mesh.geometry_buffer.triangles_ref().to_vec();
    triangles.sort_by(|a, b| along(a).total_cmp(&along(b)));
    let bound = |slice: &[TriangleDefinition]| {
        AxisAlignedBoundingBox::from_points(&slice.iter().flat_map(corners).collect::<Vec<_>>())
    };
    let (bounds, count) = (triangles.chunks(SLICE).map(bound).collect(), triangles.len());
    let sorted =
        SurfaceResource::new_embedded(SurfaceData::new(mesh.vertex_buffer.clone(), TriangleBuffer::new(triangles)));
    Some(Sliced { _original: original.clone(), sorted, count, bounds })
}
