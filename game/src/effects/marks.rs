//! Signs that a script draws over its level.

use super::{node::effect_node, quads::Quads};
use crate::engine::*;
use fyrox::{
    core::math::Rect, material::MaterialResource, renderer::bundle::RenderContext,
    scene::base::Base,
};

#[derive(Debug, Clone, Copy)]
pub struct Mark {
    /// Counted along the rows of the picture.
    pub frame: u32,
    /// From the node, in units.
    pub middle: Vector2<f32>,
    pub size: Vector2<f32>,
    /// In radians, anticlockwise.
    pub angle: f32,
    pub color: Color,
}

/// Frames of one picture, wherever a script puts them.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2f7b94c1-8d3a-4c65-9e10-b5a8c2d7f643")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Marks {
    pub base: Base,
    /// What each one is drawn with.
    pub material: Field<Option<MaterialResource>>,
    /// Frames along each side of its square picture.
    #[default(4.into())]
    #[reflect(min_value = 1.0, max_value = 16.0)]
    pub frames: Field<u32>,
    /// The later ones are in front.
    #[visit(skip)]
    #[reflect(hidden)]
    pub marks: Vec<Mark>,
}

effect_node!(Marks);

impl Marks {
    fn quads(&self, _lag: f32) -> Quads {
        let frames = (*self.frames).max(1);
        let mut quads = Quads::default();
        for mark in &self.marks {
            let (sin, cos) = libm::sincosf(mark.angle);
            let size = Vector2::repeat(1.0 / frames as f32);
            let position = Vector2::new(mark.frame % frames, mark.frame / frames)
                .cast()
                .component_mul(&size);
            quads.push(
                self.global_position() + mark.middle.push(0.0),
                Vector3::new(cos, sin, 0.0) * mark.size.x / 2.0,
                Vector3::new(-sin, cos, 0.0) * mark.size.y / 2.0,
                Rect { position, size },
                mark.color,
            );
        }
        quads
    }
}
