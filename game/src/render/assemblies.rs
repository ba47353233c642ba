//! Draws all the rigid meshes that share a material in one call, as one skinned mesh in which each is a bone.
//!
//! It serves any material whose shader takes `fyrox_boneMatrices`.

use super::slices::Slices;
use fyrox::{
    core::{
        algebra::Matrix4,
        math::{TriangleDefinition, frustum::Frustum},
    },
    fxhash::FxHashMap,
    material::{MaterialResource, shader::ShaderDefinition},
    renderer::bundle::{
        RenderDataBundleStorage, RenderDataBundleStorageTrait, SurfaceInstanceData,
    },
    scene::mesh::{
        RenderPath,
        buffer::{TriangleBuffer, VertexBuffer, VertexTrait},
        surface::{SurfaceData, SurfaceResource},
        vertex::{AnimatedVertex, StaticVertex},
    },
};
use std::{collections::hash_map::Entry, ops::Range, rc::Rc};

#[derive(Default)]
pub struct Assemblies {
    /// By the material's key.
    assemblies: FxHashMap<u64, Assembly>,
}

struct Assembly {
    material: MaterialResource,
    whole: SurfaceResource,
    /// A part's number is that of its bone. One that is out of view waits for the next user of its mesh.
    parts: Vec<Part>,
    /// This frame's parts, each with its rank and its triangles in view.
    shown: Vec<(u64, usize, Range<usize>)>,
    /// What the triangles of `whole` were listed from.
    listed: Vec<(usize, Range<usize>)>,
}

struct Part {
    mesh: SurfaceResource,
    /// The mesh's, when it was copied.
    revision: u64,
    slices: Rc<Slices>,
    first_vertex: u32,
    /// Where it is in this frame.
    place: Option<Matrix4<f32>>,
}

impl Assemblies {
    /// Says whether the mesh has been taken. One that must not be culled comes with no `view`.
    pub fn join(
        &mut self,
        mesh: &SurfaceResource,
        material: &MaterialResource,
        world: Matrix4<f32>,
        rank: u64,
        view: Option<&Frustum>,
    ) -> bool {
        let mut join = || {
            let assembly = match self.assemblies.entry(material.key()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(Assembly::new(material)?),
            };
            let bone = assembly.free_part(mesh)?;
            assembly.parts[bone].place = Some(world);
            assembly.shown.push((
                rank,
                bone,
                assembly.parts[bone].slices.in_view(&world, view),
            ));
            Some(())
        };
        join().is_some()
    }

    pub fn submit(&mut self, bundles: &mut RenderDataBundleStorage) {
        for assembly in self.assemblies.values_mut() {
            let bone_matrices = assembly
                .parts
                .iter_mut()
                .map(|part| part.place.take().unwrap_or_default())
                .collect();
            if let Some(rank) = assembly.list_triangles() {
                let instance = SurfaceInstanceData {
                    bone_matrices,
                    ..Default::default()
                };
                bundles.push(
                    &assembly.whole,
                    &assembly.material,
                    RenderPath::Forward,
                    rank,
                    instance,
                );
            }
            assembly.shown.clear();
        }
    }
}

impl Assembly {
    fn new(material: &MaterialResource) -> Option<Self> {
        let shader = material.state().data_ref()?.shader().clone();
        let shader = shader.state();
        shader
            .data_ref()?
            .definition
            .resources
            .iter()
            .find(|it| it.name.as_str() == "fyrox_boneMatrices")?;
        let vertices = VertexBuffer::new(0, Vec::<AnimatedVertex>::with_capacity(1)).ok()?;
        let whole =
            SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default()));
        Some(Self {
            material: material.clone(),
            whole,
            parts: Vec::new(),
            shown: Vec::new(),
            listed: Vec::new(),
        })
    }

    /// Nothing if the bones have run out, or the mesh has unusual vertices or has been changed by a script.
    fn free_part(&mut self, mesh: &SurfaceResource) -> Option<usize> {
        let data = mesh.data_ref();
        let revision =
            data.vertex_buffer.modifications_count() + data.geometry_buffer.modifications_count();
        let twin = self.parts.iter().find(|part| part.mesh == *mesh);
        if twin.is_some_and(|twin| twin.revision != revision) {
            return None;
        }
        if let Some(free) = self
            .parts
            .iter()
            .position(|part| part.place.is_none() && part.mesh == *mesh)
        {
            return Some(free);
        }
        let bone =
            Some(self.parts.len()).filter(|bone| *bone < ShaderDefinition::MAX_BONE_MATRICES)?;
        let usages = data
            .vertex_buffer
            .layout_descriptor()
            .map(|attribute| attribute.usage);
        let usual = usages.eq(StaticVertex::layout()
            .iter()
            .map(|attribute| attribute.usage));
        let vertices = data
            .vertex_buffer
            .cast_data_ref::<StaticVertex>()
            .ok()
            .filter(|_| usual)?;
        let slice = || Rc::new(Slices::new(vertices, data.geometry_buffer.triangles_ref()));
        let slices = twin.map_or_else(slice, |twin| twin.slices.clone());
        let skinned = vertices.iter().map(
            |&StaticVertex {
                 position,
                 tex_coord,
                 normal,
                 tangent,
             }| AnimatedVertex {
                position,
                tex_coord,
                normal,
                tangent,
                bone_weights: [1.0, 0.0, 0.0, 0.0],
                bone_indices: [bone as u8, 0, 0, 0],
            },
        );
        let all = &mut self.whole.data_ref().vertex_buffer;
        let first_vertex = all.vertex_count();
        let added = VertexBuffer::new(vertices.len(), skinned.collect()).ok()?;
        let mut all = all.modify();
        added
            .raw_data()
            .chunks(added.vertex_size().into())
            .try_for_each(|vertex| all.push_vertex_raw(vertex))
            .ok()?;
        self.parts.push(Part {
            mesh: mesh.clone(),
            revision,
            slices,
            first_vertex,
            place: None,
        });
        Some(bone)
    }

    /// Puts the parts in the order of their ranks, and returns the last.
    fn list_triangles(&mut self) -> Option<u64> {
        self.shown.retain(|(.., range)| !range.is_empty());
        self.shown.sort_by_key(|(rank, bone, _)| (*rank, *bone));
        let wanted = self
            .shown
            .iter()
            .map(|(_, bone, range)| (*bone, range.clone()));
        if !wanted.clone().eq(self.listed.iter().cloned()) {
            self.listed = wanted.collect();
            let triangles = self.listed.iter().flat_map(|(bone, range)| {
                let Part {
                    slices,
                    first_vertex,
                    ..
                } = &self.parts[*bone];
                let shifted =
                    move |corners: &TriangleDefinition| corners.0.map(|at| at + first_vertex);
                slices.triangles[range.clone()]
                    .iter()
                    .map(shifted)
                    .map(TriangleDefinition)
            });
            self.whole
                .data_ref()
                .geometry_buffer
                .set_triangles(triangles.collect());
        }
        self.shown.last().map(|(rank, ..)| *rank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::algebra::Vector3,
        material::Material,
        scene::mesh::buffer::{BytesStorage, VertexAttributeUsage},
    };

    /// The triangles of each draw call, for cubes at these distances from the middle of a view that is 2 wide.
    fn drawn(
        assemblies: &mut Assemblies,
        material: &MaterialResource,
        cubes: &[(&SurfaceResource, f32)],
    ) -> Vec<usize> {
        let view = Frustum::from_view_projection_matrix(Matrix4::identity()).unwrap();
        for (mesh, x) in cubes {
            assemblies.join(
                mesh,
                material,
                Matrix4::new_translation(&(Vector3::x() * *x)),
                0,
                Some(&view),
            );
        }
        let mut storage = RenderDataBundleStorage::new_empty(Default::default());
        assemblies.submit(&mut storage);
        storage
            .bundles
            .iter()
            .map(|bundle| bundle.data.data_ref().geometry_buffer.len())
            .collect()
    }

    #[test]
    fn what_is_in_view_is_one_draw_call_and_parts_are_used_again() {
        let [one, other] = [(); 2]
            .map(|()| SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity())));
        let mut all = Assemblies::default();
        let material = MaterialResource::new_embedded(Material::standard());
        assert_eq!(
            drawn(
                &mut all,
                &material,
                &[(&one, 0.0), (&one, 0.5), (&other, 0.0)]
            ),
            [36]
        );
        assert_eq!(
            drawn(
                &mut all,
                &material,
                &[(&one, 9.0), (&other, 0.0), (&one, 0.0)]
            ),
            [24]
        );
        assert_eq!(drawn(&mut all, &material, &[(&one, 9.0)]), [0; 0]);
        assert_eq!(all.assemblies[&material.key()].parts.len(), 3);

        other
            .data_ref()
            .transform_geometry(&Matrix4::new_scaling(2.0))
            .unwrap();
        assert_eq!(
            drawn(&mut all, &material, &[(&one, 0.0), (&other, 0.0)]),
            [12],
            "a changed mesh is left alone"
        );
    }

    #[test]
    fn a_mesh_without_culling_is_drawn_whole_and_one_with_other_attributes_is_left_alone() {
        let mut all = Assemblies::default();
        let material = MaterialResource::new_embedded(Material::standard());
        let cube = SurfaceData::make_cube(Matrix4::identity());
        let mut layout: Vec<_> = cube.vertex_buffer.layout_descriptor().collect();
        layout[3].usage = VertexAttributeUsage::Color;
        let bytes = BytesStorage::new(cube.vertex_buffer.raw_data().to_vec());
        let vertices = VertexBuffer::new_with_layout(&layout, 24, bytes).unwrap();
        let coloured = SurfaceData::new(vertices, cube.geometry_buffer.clone());

        let far = Matrix4::new_translation(&(Vector3::x() * 9.0));
        let taken = [cube, coloured].map(|mesh| {
            all.join(
                &SurfaceResource::new_embedded(mesh),
                &material,
                far,
                0,
                None,
            )
        });
        assert_eq!(taken, [true, false]);
        assert_eq!(drawn(&mut all, &material, &[]), vec![12]);
    }
}
