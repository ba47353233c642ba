//! Joins an interface's draw commands. Engine workaround: it makes a draw call for every text, shadow and box.

use crate::script::prelude::*;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector4},
        math::{Rect, TriangleDefinition},
    },
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, RenderData},
    },
};

struct Batch {
    command: Command,
    triangles: Vec<TriangleDefinition>,
    /// What each of its parts covers, in pixels. Empty for a command that had to stay as it was.
    parts: Vec<Rect<f32>>,
}

/// A command moves back to an earlier one with its texture, unless it overlaps something drawn in between.
pub fn batch(drawing: &mut RenderData, screen: Vector2<f32>) {
    let mut batches: Vec<Batch> = Vec::new();
    for mut command in std::mem::take(&mut drawing.command_buffer) {
        let mut triangles = drawing.triangle_buffer[command.triangles.clone()].to_vec();
        let part = bake(&mut command, &triangles, drawing, screen);
        let joins = |batch: &Batch| {
            batch.command.material == command.material
                && batch.command.clip_bounds == command.clip_bounds
                && same_texture(&batch.command.texture, &command.texture)
        };
        let stop = part.and_then(|part| {
            let blocks = |batch: &Batch| {
                batch.parts.is_empty() || batch.parts.iter().any(|other| other.intersects(part))
            };
            batches
                .iter_mut()
                .rev()
                .find(|batch| joins(batch) || blocks(batch))
        });
        match stop.filter(|batch| joins(batch) && !batch.parts.is_empty()) {
            Some(batch) => {
                batch.triangles.append(&mut triangles);
                batch.parts.extend(part);
            }
            None => batches.push(Batch {
                command,
                triangles,
                parts: part.into_iter().collect(),
            }),
        }
    }
    drawing.triangle_buffer.clear();
    for Batch {
        command,
        mut triangles,
        ..
    } in batches
    {
        let first = drawing.triangle_buffer.len();
        drawing.triangle_buffer.append(&mut triangles);
        drawing.command_buffer.push(Command {
            triangles: first..drawing.triangle_buffer.len(),
            ..command
        });
    }
}

/// Moves a command's transform, colour and opacity into its vertices, and returns what they cover.
fn bake(
    command: &mut Command,
    triangles: &[TriangleDefinition],
    drawing: &mut RenderData,
    screen: Vector2<f32>,
) -> Option<Rect<f32>> {
    let (Brush::Solid(color), None) = (&command.brush, &command.clipping_geometry) else {
        return None;
    };
    let corners = || {
        triangles
            .iter()
            .flat_map(|triangle| triangle.0)
            .map(|index| index as usize)
    };
    let tint = color
        .as_frgba()
        .component_mul(&Vector4::new(1.0, 1.0, 1.0, command.opacity));
    let mut low = Vector2::repeat(f32::MAX);
    let mut high = Vector2::repeat(f32::MIN);
    for vertex in &mut drawing.vertex_buffer[corners().min()?..=corners().max()?] {
        vertex.pos = command.transform.transform_point(&vertex.pos.into()).coords;
        let color = vertex
            .color
            .as_frgba()
            .zip_map(&tint, |own, tint| (own * tint * 255.0).round() as u8);
        vertex.color = Color::from_rgba(color.x, color.y, color.z, color.w);
        low = low.inf(&vertex.pos);
        high = high.sup(&vertex.pos);
    }
    command.transform = Matrix3::identity();
    command.brush = Brush::Solid(Color::WHITE);
    command.opacity = 1.0;
    if command.clip_bounds.contains(low) && command.clip_bounds.contains(high) {
        command.clip_bounds = Rect {
            position: Vector2::zeros(),
            size: screen,
        };
    }
    Some(Rect {
        position: low,
        size: high - low,
    })
}

fn same_texture(one: &CommandTexture, other: &CommandTexture) -> bool {
    use CommandTexture::*;
    match (one, other) {
        (None, None) => true,
        (Texture(one), Texture(other)) => one == other,
        (
            Font {
                font,
                height,
                page_index,
            },
            Font {
                font: other,
                height: other_height,
                page_index: other_page,
            },
        ) => (font, height, page_index) == (other, other_height, other_page),
        _ => false,
    }
}
