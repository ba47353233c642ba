//! Small pictures that a program lays out.

use super::prelude::*;
use fyrox::{
    gui::{
        brush::Brush,
        draw::{CommandTexture, Draw},
    },
    resource::texture::TextureResource,
};

/// In the widget's own coordinates.
#[derive(Debug, Clone, PartialEq)]
pub struct Cutting {
    pub bounds: Rect<f32>,
    pub picture: TextureResource,
}

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e41b7f08-95c2-4d63-b8a1-2c60d7f3a94e")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Collage {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    cuttings: Vec<Cutting>,
}

widget!(Collage);

impl Collage {
    pub fn show(&mut self, cuttings: Vec<Cutting>) {
        if self.cuttings != cuttings {
            self.cuttings = cuttings;
            self.invalidate_visual();
        }
    }
}

impl Control for Collage {
    fn draw(&self, drawing: &mut DrawingContext) {
        for alike in self.cuttings.chunk_by(|a, b| a.picture == b.picture) {
            for cutting in alike {
                drawing.push_rect_filled(&cutting.bounds, None);
            }
            drawing.commit(
                self.clip_bounds(),
                Brush::Solid(Color::WHITE),
                CommandTexture::Texture(alike[0].picture.clone()),
                &self.material,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
