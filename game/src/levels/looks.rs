//! The looks that stars unlock for the player's piece. They change no rule.

use crate::script::prelude::*;
use fyrox::{
    material::MaterialResource,
    resource::texture::TextureResource,
    scene::{dim2::rectangle::Rectangle, mesh::Mesh},
};

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3c9d51e8-a2b7-4f06-8e41-d5f07a6c2b19")]
#[visit(optional)]
pub struct Look {
    pub name: String,
    /// The stars in this game that unlock it.
    pub stars: u32,
    pub material: Option<MaterialResource>,
    /// Shown beside its name.
    pub picture: Option<TextureResource>,
}

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e7a8260d-15c4-4b9f-b3d2-90c6f41e5a77")]
#[visit(optional)]
pub struct Looks {
    /// The first is the piece as it is designed.
    pub looks: Field<Vec<Look>>,
    /// The meshes and rectangles that wear the chosen one's material.
    pub parts: Field<Vec<Handle<Node>>>,
    #[reflect(hidden)]
    worn: u32,
}

script!(Looks);

impl Behaviour for Looks {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let chosen = ctx.services.look();
        let changed = std::mem::replace(&mut self.worn, chosen) != chosen;
        let look = self.looks.get(chosen as usize).filter(|_| changed);
        let Some(material) = look.and_then(|look| look.material.as_ref()) else {
            return Ok(());
        };
        for &part in self.parts.iter() {
            let part = ctx.get(part)?;
            if let Some(sprite) = part.cast_mut::<Rectangle>() {
                sprite.material_mut().set_value_silent(material.clone());
            }
            for surface in part
                .cast_mut::<Mesh>()
                .into_iter()
                .flat_map(Mesh::surfaces_mut)
            {
                surface.set_material(material.clone());
            }
        }
        Ok(())
    }
}
