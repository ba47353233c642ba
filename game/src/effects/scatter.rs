//! A standing field of sprites: stars, motes, fireflies.

use super::{
    node::effect_node,
    quads::{Quads, WHOLE_TEXTURE, faded},
    sprite_strip,
};
use crate::{
    engine::*,
    run::{Dice, Stream, TICK},
};
use fyrox::{material::MaterialResource, renderer::bundle::RenderContext, scene::base::Base};
use std::f32::consts::TAU;

/// Sprites strewn through a box around the node. They drift, wrap round and twinkle.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e587887c-06f7-4e81-bc96-5e7ac0d21858")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Scatter {
    pub base: Base,
    /// What each one is drawn with.
    pub material: Field<Option<MaterialResource>>,
    /// Picks the arrangement.
    #[reflect(min_value = 0.0, max_value = 1_000_000.0)]
    pub seed: Field<u32>,
    /// The number of sprites.
    #[default(50.into())]
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub count: Field<u32>,
    /// Size of the box, in units.
    #[default(Vector3::new(10.0, 10.0, 0.0).into())]
    #[reflect(min_value = 0.0, max_value = 1_000.0)]
    pub area: Field<Vector3<f32>>,
    /// Smallest and largest sprite, in units. Small ones are the more common.
    #[default(Vector2::new(0.1, 0.2).into())]
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub size: Field<Vector2<f32>>,
    /// Tints every sprite.
    #[default(Color::WHITE.into())]
    pub color: Field<Color>,
    /// In units per second.
    #[reflect(min_value = -1000.0, max_value = 1_000.0)]
    pub drift: Field<Vector3<f32>>,
    /// How far a sprite wanders from its path, in units.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub wander: Field<f32>,
    /// How far the most restless sprites dim, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub twinkle: Field<f32>,
    /// Frames side by side in the texture; a sprite steps through them as it twinkles.
    #[default(1.into())]
    #[reflect(min_value = 1.0, max_value = 16.0)]
    pub frames: Field<u32>,
    #[reflect(hidden)]
    clock: f32,
    #[reflect(hidden)]
    time_scale: f32,
}

effect_node!(Scatter);

impl Scatter {
    pub(super) fn advance(&mut self, time_scale: f32) {
        self.time_scale = time_scale;
        self.clock += TICK * time_scale;
    }

    /// How far the field has drifted, in units.
    pub fn travelled(&self) -> Vector3<f32> {
        *self.drift * self.clock
    }

    fn quads(&self, lag: f32) -> Quads {
        let lag = lag * self.time_scale;
        let time = self.clock + lag;
        let moved = self.travelled() + *self.drift * lag;
        let sheet = sprite_strip(*self.frames, 0.0);
        let mut dice = Dice::new((*self.seed).into(), Stream::Decoration);
        let mut quads = Quads::default();
        for _ in 0..*self.count {
            let place = self.area.zip_map(&moved, |span, moved| {
                (dice.between(0.0, span) + moved).rem_euclid(span.max(f32::EPSILON)) - span / 2.0
            });
            let size = lerpf(
                self.size.x,
                self.size.y,
                simple_easing::cubic_in(dice.between(0.0, 1.0)),
            );
            let phase = dice.between(0.0, 1.0) + time * dice.between(0.15, 0.6);
            let dimmed =
                *self.twinkle * dice.between(0.0, 1.0) * (0.5 + 0.5 * libm::sinf(phase * TAU));
            let wander =
                Vector3::new(libm::sinf(phase * 2.3), libm::cosf(phase * 1.7), 0.0) * *self.wander;
            let frame = sheet
                .frame_uv_rect((phase.fract() * *self.frames as f32) as usize)
                .unwrap_or(WHOLE_TEXTURE);
            let middle = self.global_position() + place + wander;
            quads.push_upright(
                middle,
                Vector2::repeat(size),
                frame,
                faded(*self.color, 1.0 - dimmed),
            );
        }
        quads
    }
}
