//! Draws sprites that follow one another in one call, even when their pictures and materials differ.
//!
//! A shader asks for this by having a float property named `inBatch`, which is then 1. Attribute 3 has the values of its
//! first three properties, and `diffuseTexture` is a page of the atlas.

use super::{
    atlas::{Atlas, Filter, Place},
    switches::properties,
};
use crate::engine::*;
use fyrox::{
    core::{
        log::Log,
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox, frustum::Frustum},
        value_as_u8_slice,
    },
    fxhash::FxHashMap,
    graphics::gpu_program::ShaderPropertyKind,
    material::{Material, MaterialProperty, MaterialResource},
    renderer::{
        bundle::{RenderDataBundle, RenderDataBundleStorage},
        cache::DynamicSurfaceCache,
    },
    resource::texture::TextureWrapMode,
    scene::{
        dim2::rectangle::RectangleVertex,
        mesh::buffer::{VertexAttributeDescriptor, VertexAttributeUsage, VertexTrait},
    },
};

const SWITCH: &str = "inBatch";
/// A picture that repeats is cut into tiles, unless a quad would have more than this.
const MOST_TILES: f32 = 64.0;

type Quad = [RectangleVertex; 4];

#[derive(Default)]
pub struct Sprites {
    /// By the shader's key and the page.
    materials: FxHashMap<(u64, usize), MaterialResource>,
    /// Those of the bundle at hand, cut and moved into the atlas.
    quads: Vec<Quad>,
}

impl Sprites {
    /// The bundles are in the order in which they are drawn. A quad that is out of `view` is left out.
    pub fn join(
        &mut self,
        bundles: &mut RenderDataBundleStorage,
        view: &Frustum,
        atlas: &mut Atlas,
        cache: &mut DynamicSurfaceCache,
    ) {
        let mut joined = Vec::<RenderDataBundle>::new();
        let mut filter = Filter::default();
        for mut bundle in std::mem::take(&mut bundles.bundles) {
            let Some((material, values)) = self.take(&bundle, &mut filter, atlas) else {
                joined.push(bundle);
                continue;
            };
            if joined.last().is_none_or(|last| last.material != material) {
                bundle.data = cache.get_or_create(joined.len() as u64, &layout());
                bundle.material = material;
                joined.push(bundle);
            }
            let batch = &mut *joined[joined.len() - 1].data.data_ref();
            let mut vertices = batch.vertex_buffer.modify();
            let mut triangles = batch.geometry_buffer.modify();
            let bounds = |quad: &Quad| {
                AxisAlignedBoundingBox::from_points(&quad.map(|corner| corner.position))
            };
            for quad in self
                .quads
                .iter()
                .filter(|quad| view.is_intersects_aabb(&bounds(quad)))
            {
                let corners = [[0, 1, 2], [0, 2, 3]].into_iter().map(TriangleDefinition);
                triangles.push_triangles_iter_with_offset(vertices.vertex_count(), corners);
                for corner in quad {
                    let mut vertex = [0; size_of::<RectangleVertex>() + size_of::<[f32; 3]>()];
                    let (usual, added) = vertex.split_at_mut(size_of::<RectangleVertex>());
                    usual.copy_from_slice(value_as_u8_slice(corner));
                    added.copy_from_slice(value_as_u8_slice(&values));
                    Log::verify(vertices.push_vertex_raw(&vertex));
                }
            }
        }
        bundles.bundles = joined;
    }

    /// Fills `quads`, and returns the batch's material and the values of the bundle's own. `filter` is the latest.
    fn take(
        &mut self,
        bundle: &RenderDataBundle,
        filter: &mut Filter,
        atlas: &mut Atlas,
    ) -> Option<(MaterialResource, [f32; 3])> {
        let state = bundle.material.state();
        let data = bundle.data.data_ref();
        let own = state.data_ref()?;
        let vertices = data.vertex_buffer.cast_data_ref::<RectangleVertex>().ok()?;
        let values = values(own).filter(|_| data.geometry_buffer.len() * 2 == vertices.len())?;
        let (place, repeats) = match own.texture("diffuseTexture") {
            Some(picture) => {
                let state = picture.state();
                let picture = state.data_ref()?;
                let modes = [picture.s_wrap_mode(), picture.t_wrap_mode()];
                (
                    atlas.picture(picture, None)?,
                    modes.map(|mode| mode == TextureWrapMode::Repeat),
                )
            }
            None => (atlas.white(*filter)?, [true; 2]),
        };
        self.quads.clear();
        vertices
            .as_chunks()
            .0
            .iter()
            .try_for_each(|quad| cut(quad, repeats, place, &mut self.quads))?;
        *filter = place.filter;
        let material = self
            .materials
            .entry((own.shader().key(), place.filter as usize))
            .or_insert_with(|| {
                let mut shared = Material::from_shader(own.shader().clone());
                shared.set_property(SWITCH, 1.0f32);
                shared.bind("diffuseTexture", atlas.texture(place.filter).clone());
                MaterialResource::new_embedded(shared)
            });
        Some((material.clone(), values))
    }
}

/// A rectangle's, and the values.
fn layout() -> Vec<VertexAttributeDescriptor> {
    let usual = RectangleVertex::layout();
    let values = VertexAttributeDescriptor {
        usage: VertexAttributeUsage::Custom0,
        shader_location: 3,
        ..usual[0]
    };
    usual
        .iter()
        .map(|attribute| VertexAttributeDescriptor { ..*attribute })
        .chain([values])
        .collect()
}

/// Nothing, unless the shader has the switch.
fn values(material: &Material) -> Option<[f32; 3]> {
    let shader = material.shader().state();
    let listed = properties(shader.data_ref()?);
    listed
        .iter()
        .find(|property| property.name.as_str() == SWITCH)?;
    let chosen = material.property_group_ref("properties");
    Some(listed.first_chunk()?.each_ref().map(|property| {
        match (
            chosen.and_then(|chosen| chosen.property_ref(property.name.clone())),
            &property.kind,
        ) {
            (Some(MaterialProperty::Float(value)), _)
            | (_, ShaderPropertyKind::Float { value }) => *value,
            _ => 0.0,
        }
    }))
}

/// Adds a quad for each copy of the picture that this one shows. Its first two corners have the same row of the picture.
fn cut(quad: &Quad, repeats: [bool; 2], place: Place, tiles: &mut Vec<Quad>) -> Option<()> {
    let from = quad[0].tex_coord;
    let to = quad[2].tex_coord;
    let low = from.inf(&to);
    let high = from.sup(&to);
    let is_inside = |axis: usize| low[axis] > -1e-4 && high[axis] < 1.0 + 1e-4;
    if is_inside(0) && is_inside(1) {
        tiles.push(quad.map(|corner| RectangleVertex {
            tex_coord: place.at(corner.tex_coord),
            ..corner
        }));
        return Some(());
    }
    let first = low.map(f32::floor);
    let end = high.map(f32::ceil);
    let can_be_cut = [0, 1]
        .into_iter()
        .all(|axis| (repeats[axis] || is_inside(axis)) && low[axis] < high[axis]);
    (can_be_cut && (end - first).product() <= MOST_TILES).then_some(())?;
    let sides = [1, 3].map(|corner| quad[corner].position - quad[0].position);
    for (x, y) in (first.x as i32..end.x as i32)
        .flat_map(|x| (first.y as i32..end.y as i32).map(move |y| (x, y)))
    {
        let tile = Vector2::new(x, y).cast();
        tiles.push(quad.map(|corner| {
            let point = corner.tex_coord.sup(&tile).inf(&tile.add_scalar(1.0));
            let share = (point - from).component_div(&(to - from));
            let position = quad[0].position + sides[0] * share.x + sides[1] * share.y;
            RectangleVertex {
                position,
                tex_coord: place.at(point - tile),
                ..corner
            }
        }));
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::math::Rect;

    #[test]
    fn a_picture_that_repeats_is_cut_where_it_ends() {
        let quad = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| RectangleVertex {
            position: Vector3::new(8.0 * x, y, 0.0),
            tex_coord: Vector2::new(0.5 + 2.0 * x, y),
            color: Color::WHITE,
        });
        let place = Place {
            filter: Filter::Sharp,
            area: Rect::new(0.5, 0.0, 0.25, 1.0),
        };
        let mut tiles = Vec::new();
        assert_eq!(cut(&quad, [false, false], place, &mut tiles), None);
        cut(&quad, [true, false], place, &mut tiles).unwrap();
        let spans = tiles
            .iter()
            .map(|tile| [0, 2].map(|corner| (tile[corner].position.x, tile[corner].tex_coord.x)));
        let wanted = [
            [(0.0, 0.625), (2.0, 0.75)],
            [(2.0, 0.5), (6.0, 0.75)],
            [(6.0, 0.5), (8.0, 0.625)],
        ];
        assert_eq!(spans.collect::<Vec<_>>(), wanted);
    }
}
