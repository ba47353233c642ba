//! The playfield's coordinates, and its sprites.
//!
//! Rules are written in playfield pixels, from the top left. The scene has the field's middle at
//! its origin, y up, and 100 of those pixels to a unit. The level's root is turned half round, because
//! FyroxEd's 2D camera can only look along +Z; under that root +X is screen right, as everywhere.

use crate::{effects::SpriteSheet, script::prelude::*};
use fyrox::{core::math::Rect, scene::dim2::rectangle::Rectangle};

pub const SIZE: Vector2<f32> = Vector2::new(540.0, 960.0);
pub const PIXELS_PER_UNIT: f32 = 100.0;

pub fn to_pixels(world: Vector2<f32>) -> Vector2<f32> {
    SIZE / 2.0 + Vector2::new(world.x, -world.y) * PIXELS_PER_UNIT
}

pub fn to_world(pixels: Vector2<f32>) -> Vector2<f32> {
    Vector2::new(pixels.x - SIZE.x / 2.0, SIZE.y / 2.0 - pixels.y) / PIXELS_PER_UNIT
}

pub fn centered(middle: Vector2<f32>, size: Vector2<f32>) -> Rect<f32> {
    Rect {
        position: middle - size / 2.0,
        size,
    }
}

/// Shows one of so many `frames` that lie side by side.
pub fn show_still(
    graph: &mut Graph,
    sprite: Handle<Rectangle>,
    frame: u32,
    frames: u32,
) -> Result<&mut Rectangle, GameError> {
    let sprite = graph.try_get_mut(sprite)?;
    let width = 1.0 / frames.max(1) as f32;
    sprite.set_uv_rect(Rect::new(frame as f32 * width, 0.0, width, 1.0));
    Ok(sprite)
}

/// Shows a sheet's current frame on a rectangle node, and returns the node.
pub fn show_frame<'a>(
    graph: &'a mut Graph,
    sprite: Handle<Rectangle>,
    sheet: &SpriteSheet,
) -> Result<&'a mut Rectangle, GameError> {
    let sprite = graph.try_get_mut(sprite)?;
    sprite.set_uv_rect(*required(
        &sheet.current_frame_uv_rect(),
        "a frame of the sprite",
    )?);
    Ok(sprite)
}
