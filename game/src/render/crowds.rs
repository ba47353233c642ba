//! Draws many copies of a mesh in one call, even when their materials differ. The engine has no instancing.
//!
//! A shader asks for this by having a float property named `inCrowd`, which is then 1. Attribute 7
//! says which copy a vertex is in. Bone matrix `2 * copy` is that copy's place in the world, and the
//! next holds its material's float and colour properties, in the order in which the shader lists them.

use super::switches::properties;
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition},
    fxhash::FxHashMap,
    graphics::{ElementRange, gpu_program::ShaderPropertyKind},
    material::{Material, MaterialProperty, MaterialResource, shader::ShaderDefinition},
    renderer::bundle::{
        RenderDataBundleStorage, RenderDataBundleStorageTrait, SurfaceInstanceData,
    },
    scene::mesh::{
        RenderPath,
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexWriteTrait,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};
use std::collections::hash_map::Entry;

const SWITCH: &str = "inCrowd";
const MOST: usize = ShaderDefinition::MAX_BONE_MATRICES / 2;

#[derive(Default)]
pub struct Crowds {
    /// By the keys of the mesh and the shader. Members take their textures from the first.
    crowds: FxHashMap<(u64, u64), Crowd>,
}

struct Crowd {
    /// Held so that its key is not reused.
    original: SurfaceResource,
    copies: SurfaceResource,
    material: MaterialResource,
    /// Two for each member in this frame.
    matrices: Vec<Matrix4<f32>>,
    rank: u64,
}

impl Crowds {
    /// Says whether the mesh has been taken.
    pub fn join(
        &mut self,
        mesh: &SurfaceResource,
        material: &MaterialResource,
        world: Matrix4<f32>,
        rank: u64,
    ) -> bool {
        let mut join = || {
            let state = material.state();
            let material = state.data_ref()?;
            let look = packed(material)?;
            let key = (mesh.key(), material.shader().key());
            let crowd = match self.crowds.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    let copies = SurfaceResource::new_embedded(copies(&mesh.data_ref())?);
                    let original = mesh.clone();
                    let material = MaterialResource::default();
                    place.insert(Crowd {
                        original,
                        copies,
                        material,
                        matrices: Vec::new(),
                        rank,
                    })
                }
            };
            if crowd.matrices.is_empty() {
                let mut shared = crowd.material.data_ref();
                *shared = material.clone();
                shared.set_property(SWITCH, 1.0f32);
                crowd.rank = rank;
            }
            crowd.matrices.extend([world, look]);
            Some(())
        };
        join().is_some()
    }

    pub fn submit(&mut self, bundles: &mut RenderDataBundleStorage) {
        for crowd in self.crowds.values_mut() {
            let triangles = crowd.original.data_ref().geometry_buffer.len();
            for members in crowd.matrices.chunks(MOST * 2) {
                let element_range = ElementRange::Specific {
                    offset: 0,
                    count: triangles * members.len() / 2,
                };
                let instance = SurfaceInstanceData {
                    bone_matrices: members.to_vec(),
                    element_range,
                    ..Default::default()
                };
                bundles.push(
                    &crowd.copies,
                    &crowd.material,
                    RenderPath::Forward,
                    crowd.rank,
                    instance,
                );
            }
            crowd.matrices.clear();
        }
    }
}

/// Nothing, unless the shader has the switch.
fn packed(material: &Material) -> Option<Matrix4<f32>> {
    let shader = material.shader().state();
    let listed = properties(shader.data_ref()?);
    listed
        .iter()
        .find(|property| property.name.as_str() == SWITCH)?;
    let chosen = material.property_group_ref("properties");
    let mut packed = Matrix4::zeros();
    let mut slots = packed.iter_mut();
    for property in listed {
        let mut put = |values: &[f32]| {
            values
                .iter()
                .zip(&mut slots)
                .for_each(|(value, slot)| *slot = *value)
        };
        match (
            chosen.and_then(|chosen| chosen.property_ref(property.name.clone())),
            &property.kind,
        ) {
            (Some(MaterialProperty::Float(value)), _)
            | (None, ShaderPropertyKind::Float { value }) => put(&[*value]),
            (Some(MaterialProperty::Color(color)), _) => put(color.as_frgba().as_slice()),
            (None, ShaderPropertyKind::Color { r, g, b, a }) => {
                put(&[r, g, b, a].map(|part| f32::from(*part) / 255.0))
            }
            _ => {}
        }
    }
    Some(packed)
}

fn copies(mesh: &SurfaceData) -> Option<SurfaceData> {
    const COPY: VertexAttributeUsage = VertexAttributeUsage::Custom0;
    let mut one = mesh.vertex_buffer.clone();
    let count = mesh.vertex_buffer.vertex_count();
    let data_type = VertexAttributeDataType::F32;
    let attribute = VertexAttributeDescriptor {
        usage: COPY,
        data_type,
        size: 2,
        divisor: 0,
        shader_location: 7,
        normalized: false,
    };
    one.modify().add_attribute(attribute, [0.0f32; 2]).ok()?;
    let mut all = one.clone_empty(count as usize * MOST);
    for copy in 0..MOST {
        one.modify()
            .iter_mut()
            .try_for_each(|mut vertex| vertex.write_2_f32(COPY, [copy as f32, 0.0].into()))
            .ok()?;
        let mut all = all.modify();
        one.raw_data()
            .chunks(one.vertex_size().into())
            .try_for_each(|vertex| all.push_vertex_raw(vertex))
            .ok()?;
    }
    let shifted = |copy: u32| {
        mesh.geometry_buffer
            .iter()
            .map(move |corners| TriangleDefinition(corners.0.map(|at| at + copy * count)))
    };
    Some(SurfaceData::new(
        all,
        TriangleBuffer::new((0..MOST as u32).flat_map(shifted).collect()),
    ))
}
