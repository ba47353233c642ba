//! Rounded boxes. Engine workaround: they replace its border, which has no smoothing, and four facets to a corner.

use super::prelude::*;
use crate::effects::faded;
use fyrox::{
    core::arrayvec::ArrayVec,
    gui::{
        brush::Brush,
        draw::{CommandTexture, Draw, Vertex},
    },
    resource::texture::TextureResource,
};
use std::f32::consts::FRAC_PI_2;

/// In a corner.
const FACETS: usize = 10;

/// A rounded box with a gradient, a picture, an outline and a glow, each optional.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1e75646a-3a4c-42e0-a9a5-0e573be2c84a")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Plate {
    pub widget: Widget,
    #[default(Color::WHITE.into())]
    pub top_color: Field<Color>,
    #[default(Color::WHITE.into())]
    pub bottom_color: Field<Color>,
    /// Cropped to cover the box, and tinted by its colours.
    pub picture: Field<Option<TextureResource>>,
    /// In points.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub corner_radius: Field<f32>,
    #[default(Color::TRANSPARENT.into())]
    pub outline_color: Field<Color>,
    #[default(Color::TRANSPARENT.into())]
    pub glow_color: Field<Color>,
    /// Share of the width that is drawn, from the left: a meter's reading.
    #[default(1.0.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub fill: Field<f32>,
}

widget!(Plate);

impl Control for Plate {
    fn draw(&self, drawing: &mut DrawingContext) {
        let mut bounds = self.bounding_rect();
        bounds.size.x *= self.fill.clamp(0.0, 1.0);
        if bounds.size.min() <= 0.0 {
            return;
        }
        let outline = Outline::new(self, bounds, *self.corner_radius);
        outline.band(
            drawing,
            &[(0.0, 1.0), (5.0, 0.4), (12.0, 0.1), (20.0, 0.0)],
            *self.glow_color,
        );
        outline.fill(drawing, *self.top_color, *self.bottom_color, &self.picture);
        outline.stroke(drawing, 0.0, 1.25, *self.outline_color);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// The edge of a rounded box.
pub(super) struct Outline<'a> {
    widget: &'a Widget,
    bounds: Rect<f32>,
    /// Each point of the edge, with the direction out of the box.
    points: ArrayVec<(Vector2<f32>, Vector2<f32>), { 4 * (FACETS + 1) }>,
    /// One screen pixel, in points.
    pixel: f32,
}

impl<'a> Outline<'a> {
    pub fn new(widget: &'a Widget, bounds: Rect<f32>, radius: f32) -> Self {
        let radius = radius.min(bounds.size.min() / 2.0);
        let inner = bounds.deflate(radius, radius);
        let corners = [
            inner.right_bottom_corner(),
            inner.left_bottom_corner(),
            inner.left_top_corner(),
            inner.right_top_corner(),
        ];
        let facets = if radius > 0.0 { FACETS } else { 1 };
        let mut points = ArrayVec::new();
        for (quarter, corner) in corners.into_iter().enumerate() {
            points.extend((0..=facets).map(|facet| {
                let (sin, cos) =
                    libm::sincosf((quarter as f32 + facet as f32 / facets as f32) * FRAC_PI_2);
                (
                    corner + Vector2::new(cos, sin) * radius,
                    Vector2::new(cos, sin),
                )
            }));
        }
        Self {
            widget,
            bounds,
            points,
            pixel: 1.0 / widget.visual_max_scaling(),
        }
    }

    pub fn fill(
        &self,
        drawing: &mut DrawingContext,
        top: Color,
        bottom: Color,
        picture: &Option<TextureResource>,
    ) {
        if top.a == 0 && bottom.a == 0 {
            return;
        }
        let pixels = picture
            .as_ref()
            .and_then(|picture| picture.state().data_ref()?.kind().rectangle_size());
        let pixels = pixels.map_or(self.bounds.size, |size| size.cast());
        let covered = pixels * self.bounds.size.component_div(&pixels).max();
        let vertex = |pos: Vector2<f32>, opacity: f32| Vertex {
            pos,
            tex_coord: (pos - self.bounds.center())
                .component_div(&covered)
                .add_scalar(0.5),
            color: faded(
                top.lerp(
                    bottom,
                    ((pos.y - self.bounds.y()) / self.bounds.h()).clamp(0.0, 1.0),
                ),
                opacity,
            ),
        };
        let first = self.rings(drawing, &[(0.0, 1.0), (self.pixel, 0.0)], vertex);
        (1..self.points.len() as u32 - 1)
            .for_each(|i| drawing.push_triangle(first, first + i, first + i + 1));
        self.commit(
            drawing,
            picture
                .clone()
                .map_or(CommandTexture::None, CommandTexture::Texture),
        );
    }

    /// A smooth line, `width` wide, whose outer side is `offset` outside the edge.
    pub fn stroke(&self, drawing: &mut DrawingContext, offset: f32, width: f32, color: Color) {
        let inner = offset - width.max(self.pixel);
        let half = self.pixel / 2.0;
        self.band(
            drawing,
            &[
                (inner - half, 0.0),
                (inner + half, 1.0),
                (offset - half, 1.0),
                (offset + half, 0.0),
            ],
            color,
        );
    }

    /// Shades outwards through `stops`, each a distance from the edge and an opacity.
    pub fn band(&self, drawing: &mut DrawingContext, stops: &[(f32, f32)], color: Color) {
        if color.a > 0 {
            self.rings(drawing, stops, |pos, opacity| Vertex {
                pos,
                tex_coord: Vector2::zeros(),
                color: faded(color, opacity),
            });
            self.commit(drawing, CommandTexture::None);
        }
    }

    /// Joins a ring of vertices for each stop to the next, and returns the first one's index.
    fn rings(
        &self,
        drawing: &mut DrawingContext,
        stops: &[(f32, f32)],
        vertex: impl Fn(Vector2<f32>, f32) -> Vertex,
    ) -> u32 {
        let first = drawing.last_vertex_index();
        let count = self.points.len() as u32;
        for &(distance, opacity) in stops {
            self.points.iter().for_each(|(point, out)| {
                drawing.push_vertex_raw(vertex(point + out * distance, opacity))
            });
        }
        for ring in (0..stops.len() as u32 - 1).map(|ring| first + ring * count) {
            for (a, b) in (0..count).map(|i| (ring + i, ring + (i + 1) % count)) {
                drawing.push_triangle(a, b, b + count);
                drawing.push_triangle(a, b + count, a + count);
            }
        }
        first
    }

    fn commit(&self, drawing: &mut DrawingContext, texture: CommandTexture) {
        drawing.commit(
            self.widget.clip_bounds(),
            Brush::Solid(Color::WHITE),
            texture,
            &self.widget.material,
            None,
        );
    }
}
