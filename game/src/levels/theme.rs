//! A chapter's sky, light and music.

use crate::{audio::Music, script::prelude::*};
use fyrox::{
    material::MaterialResource,
    scene::{dim2::rectangle::Rectangle, light::BaseLight, mesh::Mesh},
};

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7b1e4c90-d5a3-4268-8f7c-2a9d06e3b415")]
#[visit(optional)]
pub struct MaterialSwap {
    pub usual: Option<MaterialResource>,
    pub instead: Option<MaterialResource>,
}

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "fc43fe94-c6f4-4b5c-afc6-d6c49a86242c")]
#[visit(optional)]
pub struct Tint {
    /// The name of a light or a rectangle.
    pub node: String,
    pub color: Color,
}

/// Dresses the level that it is placed in, as a run starts. The Game panel shows the result.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d92c6a8-4f17-4e3b-95a0-b7e8f1c4d362")]
#[visit(optional)]
pub struct Theme {
    /// A sentence or two for the player who has come to the end of the chapter. Up to 90 letters.
    pub ending: Field<String>,
    /// Loops while the level is open.
    pub music: Field<Music>,
    /// Replaces the scene's ambient colour.
    #[default(Color::opaque(100, 100, 140).into())]
    pub ambient: Field<Color>,
    /// Each light and rectangle that is named here gets that colour.
    pub tints: Field<Vec<Tint>>,
    /// Each mesh and rectangle that has the usual material gets the other.
    pub materials: Field<Vec<MaterialSwap>>,
}

script!(Theme);

impl Theme {
    /// In play, starts the level's music unless it is playing: its theme's, or else the game's usual one.
    pub fn keep_music_playing(usual: &Music, ctx: &mut Context) {
        if ctx.playing() && ctx.services.presenting && !ctx.services.mixer.has_music() {
            let own = ctx
                .scene
                .graph
                .first::<Self>()
                .map(|(_, theme)| Music::clone(&theme.music));
            ctx.set_music(Some(own.as_ref().unwrap_or(usual)));
        }
    }

    /// Gives a scene its light and its materials.
    pub fn dress(&self, scene: &mut Scene) {
        scene.rendering_options.ambient_lighting_color = *self.ambient;
        for node in scene.graph.linear_iter_mut() {
            if let Some(&Tint { color, .. }) =
                self.tints.iter().find(|tint| tint.node == node.name())
            {
                node.component_mut::<BaseLight>()
                    .into_iter()
                    .for_each(|light| _ = light.set_color(color));
                node.cast_mut::<Rectangle>()
                    .into_iter()
                    .for_each(|sprite| _ = sprite.set_color(color));
            }
            if let Some(sprite) = node.cast_mut::<Rectangle>()
                && let Some(material) = self.instead_of(sprite.material())
            {
                sprite.material_mut().set_value_silent(material);
            }
            for surface in node
                .cast_mut::<Mesh>()
                .into_iter()
                .flat_map(Mesh::surfaces_mut)
            {
                self.instead_of(surface.material())
                    .into_iter()
                    .for_each(|material| surface.set_material(material));
            }
        }
    }

    fn instead_of(&self, usual: &MaterialResource) -> Option<MaterialResource> {
        self.materials
            .iter()
            .find(|swap| swap.usual.as_ref() == Some(usual))?
            .instead
            .clone()
    }
}

impl Behaviour for Theme {
    fn start(&mut self, ctx: &mut Context) -> GameResult {
        ctx.set_music(Some(&self.music));
        self.dress(ctx.scene);
        Ok(())
    }
}
