//! Straight lines that a program draws.

use super::prelude::*;
use fyrox::gui::{
    brush::Brush,
    draw::{CommandTexture, Draw},
};

/// In the widget's own coordinates.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Line {
    pub ends: [Vector2<f32>; 2],
    pub color: Color,
}

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0e9d3a-74c1-4f28-b6a9-e1d83c07f452")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Lines {
    pub widget: Widget,
    /// In pixels.
    #[default(2.0.into())]
    #[reflect(min_value = 0.5, max_value = 20.0)]
    pub thickness: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    lines: Vec<Line>,
}

widget!(Lines);

impl Lines {
    pub fn show(&mut self, lines: Vec<Line>) {
        if self.lines != lines {
            self.lines = lines;
            self.invalidate_visual();
        }
    }
}

impl Control for Lines {
    fn draw(&self, drawing: &mut DrawingContext) {
        for alike in self.lines.chunk_by(|a, b| a.color == b.color) {
            for Line { ends, .. } in alike {
                drawing.push_line(ends[0], ends[1], *self.thickness);
            }
            drawing.commit(
                self.clip_bounds(),
                Brush::Solid(alike[0].color),
                CommandTexture::None,
                &self.material,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
