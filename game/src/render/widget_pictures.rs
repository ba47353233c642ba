//! Points an interface's draw commands at the atlas, after which most of them can be joined.

use super::atlas::{Atlas, Filter, Place};
use crate::engine::*;
use fyrox::{
    core::algebra::Matrix3,
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, RenderData, Vertex},
    },
    material::shader::ShaderResource,
};

/// Another shader may make any use of its texture.
const SHADER: &str = "PlainWidget";

pub fn move_to_atlas(drawing: &mut RenderData, atlas: &mut Atlas) {
    let mut filter = Filter::default();
    for command in drawing
        .command_buffer
        .iter_mut()
        .filter(|command| is_plain(command))
    {
        let corners = || {
            drawing.triangle_buffer[command.triangles.clone()]
                .iter()
                .flat_map(|triangle| triangle.0)
        };
        let Some((first, last)) = corners().min().zip(corners().max()) else {
            continue;
        };
        let vertices = &mut drawing.vertex_buffer[first as usize..=last as usize];
        let moved = match &command.texture {
            CommandTexture::None => atlas.white(filter).map(|place| move_to(place, vertices)),
            CommandTexture::Texture(_) => move_picture(command, vertices, atlas),
            CommandTexture::Font { .. } => move_letters(command, vertices, atlas),
        };
        if let Some(page) = moved {
            command.texture = CommandTexture::Texture(atlas.texture(page).clone());
            filter = page;
        }
    }
}

fn is_plain(command: &Command) -> bool {
    let material = command.material.state();
    let is_named = |shader: &ShaderResource| {
        shader
            .state()
            .data_ref()
            .is_some_and(|it| it.definition.name == SHADER)
    };
    matches!(
        (&command.brush, &command.clipping_geometry),
        (Brush::Solid(_), None)
    ) && material.data_ref().is_some_and(|it| is_named(it.shader()))
}

fn move_to(place: Place, vertices: &mut [Vertex]) -> Filter {
    vertices
        .iter_mut()
        .for_each(|vertex| vertex.tex_coord = place.at(vertex.tex_coord));
    place.filter
}

fn corners(points: impl Iterator<Item = Vector2<f32>>) -> [Vector2<f32>; 2] {
    points.fold(
        [f32::MAX, f32::MIN].map(Vector2::repeat),
        |[low, high], point| [low.inf(&point), high.sup(&point)],
    )
}

fn move_picture(command: &Command, vertices: &mut [Vertex], atlas: &mut Atlas) -> Option<Filter> {
    let CommandTexture::Texture(picture) = &command.texture else {
        return None;
    };
    let [low, high] = corners(vertices.iter().map(|vertex| vertex.tex_coord));
    let [left, right] = corners(
        vertices
            .iter()
            .map(|vertex| command.transform.transform_vector(&vertex.pos)),
    );
    // A frame with no update before it has the commands of the frame before.
    let is_moved = [Filter::Smooth, Filter::Sharp]
        .into_iter()
        .any(|page| atlas.texture(page) == picture);
    (low.min() >= 0.0 && high.max() <= 1.0 && !is_moved).then_some(())?;
    let place = atlas.picture(
        picture.state().data_ref()?,
        Some((right - left).x / (high - low).x),
    )?;
    Some(move_to(place, vertices))
}

fn move_letters(
    command: &mut Command,
    vertices: &mut [Vertex],
    atlas: &mut Atlas,
) -> Option<Filter> {
    let CommandTexture::Font {
        font,
        height,
        page_index,
    } = &command.texture
    else {
        return None;
    };
    let font = font.state();
    let coverage = &font
        .data_ref()?
        .atlases
        .get(height)?
        .pages
        .get(*page_index)?
        .pixels;
    let quads = vertices.as_chunks_mut::<4>().0;
    let mut place = |quad: &[Vertex; 4]| {
        atlas.letter(
            coverage,
            corners(quad.iter().map(|vertex| vertex.tex_coord)),
        )
    };
    // All or none.
    quads.iter().try_for_each(|quad| place(quad).map(drop))?;
    for quad in quads {
        move_to(place(quad)?, quad);
        // As the shader does for a font: letters are sharp only on the screen's rows.
        for vertex in quad {
            let pixel = command.transform.transform_point(&vertex.pos.into());
            vertex.pos = Vector2::new(pixel.x, (pixel.y + 0.501).floor());
        }
    }
    command.transform = Matrix3::identity();
    Some(Filter::Smooth)
}
