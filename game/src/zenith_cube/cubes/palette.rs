//! The cubes' colours.

use super::{Kind, Setting, setting};
use crate::script::prelude::*;
use fyrox::{material::MaterialResource, scene::mesh::Mesh};

pub const SCHEME_NAMES: [&str; 4] = ["Thermal", "Ocean", "Forest", "Sunset"];

/// Each list runs from 2 to 2048.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "061a92cf-02fb-4002-a586-e5e551491769")]
#[visit(optional)]
pub struct Palette {
    /// The game gives each the chosen scheme's colour.
    pub materials: Field<Vec<Option<MaterialResource>>>,
    /// The material of the Destroy cube.
    pub destroyer: Field<Option<MaterialResource>>,
    /// The colours of scheme 0, from 2 to 2048.
    pub thermal: Field<Vec<Color>>,
    /// The colours of scheme 1.
    pub ocean: Field<Vec<Color>>,
    /// The colours of scheme 2.
    pub forest: Field<Vec<Color>>,
    /// The colours of scheme 3.
    pub sunset: Field<Vec<Color>>,
    /// The node with the Settings script.
    #[reflect(tag = "Settings")]
    pub settings: Field<Handle<Node>>,
    #[reflect(hidden)]
    scheme: Option<u32>,
    #[reflect(hidden)]
    clock: f32,
}

script!(Palette);

impl Palette {
    pub fn color(&self, value: u32) -> Color {
        self.colors()
            .get(rank(value))
            .filter(|_| value != Kind::Destroyer.value())
            .copied()
            .unwrap_or(Color::opaque(255, 0, 51))
    }

    /// The colour of a number on a cube, as `cube.shader` picks it.
    pub fn ink_on(color: Color) -> Color {
        let lightness = color
            .srgb_to_linear_f32()
            .xyz()
            .dot(&Vector3::new(0.2125, 0.7154, 0.0721));
        if lightness > 0.27 {
            Color::opaque(10, 17, 40)
        } else {
            Color::WHITE
        }
    }

    /// Gives a mesh the look of a kind, from the palette on the node `palette`.
    pub fn paint(
        graph: &mut Graph,
        palette: Handle<Node>,
        mesh: Handle<Mesh>,
        kind: Kind,
    ) -> GameResult {
        let palette = graph.script::<Self>(palette)?;
        let material = if kind == Kind::Destroyer {
            &*palette.destroyer
        } else {
            palette.materials.get(rank(kind.value())).unwrap_or(&None)
        };
        let material = required(material, "a cube's material")?.clone();
        for surface in graph.try_get_mut(mesh)?.surfaces_mut() {
            surface.set_material(material.clone());
        }
        Ok(())
    }

    pub fn schemes(&self) -> [&[Color]; 4] {
        [&self.thermal, &self.ocean, &self.forest, &self.sunset]
    }

    fn colors(&self) -> &[Color] {
        self.schemes()[self.scheme.unwrap_or(0) as usize]
    }
}

fn rank(value: u32) -> usize {
    value.max(2).ilog2() as usize - 1
}

impl Behaviour for Palette {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let scheme = setting(ctx, *self.settings, Setting::ColorScheme)? as u32;
        if self.scheme.replace(scheme) != Some(scheme) {
            for (material, color) in self.materials.iter().zip(self.colors()) {
                required(material, "a cube's material")?
                    .data_ref()
                    .set_property("color", *color);
            }
        }
        self.clock += TICK;
        if let Some(Some(zenith)) = self.materials.last() {
            zenith.data_ref().set_property("time", self.clock);
        }
        Ok(())
    }
}
