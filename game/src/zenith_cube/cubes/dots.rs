//! The dotted line that shows a shot's way.

use crate::script::prelude::*;
use fyrox::{core::math::Rect, scene::dim2::rectangle::Rectangle};

/// Makes a rectangle a line of dots that run along it, and returns it.
pub fn draw_dots(
    graph: &mut Graph,
    line: Handle<Rectangle>,
    length: f32,
    spacing: f32,
    clock: f32,
) -> Result<&mut Rectangle, GameError> {
    let line = graph.try_get_mut(line)?;
    let length = length.max(0.001);
    let dots = length / spacing;
    line.set_uv_rect(Rect::new(0.0, (clock * 2.0).fract() - dots, 1.0, dots));
    line.local_transform_mut()
        .set_scale(Vector3::new(spacing / 2.0, length, 1.0));
    Ok(line)
}
