//! Paper that falls over an ending.

use super::prelude::*;
use crate::run::{Dice, Stream};
use fyrox::gui::{
    brush::Brush,
    draw::{CommandTexture, Draw, Vertex},
};

const COLORS: [Color; 5] = [
    Color::opaque(255, 205, 70),
    Color::opaque(255, 92, 184),
    Color::opaque(95, 232, 255),
    Color::opaque(167, 139, 250),
    Color::opaque(255, 244, 214),
];

/// Lets pieces fall through its room once, as a script counts the seconds.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7e52c0d9-3f86-4b1a-92d7-c6a14e8b05f3")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Confetti {
    pub widget: Widget,
    #[default(160.into())]
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub count: Field<u32>,
    /// The side of a piece, in points.
    #[default(7.0.into())]
    #[reflect(min_value = 1.0, max_value = 50.0)]
    pub piece_size: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    seconds: f32,
}

widget!(Confetti);

impl Confetti {
    pub fn fall_for(&mut self, seconds: f32) {
        self.seconds = seconds;
        self.invalidate_visual();
    }
}

impl Control for Confetti {
    fn draw(&self, drawing: &mut DrawingContext) {
        let room = self.bounding_rect().size;
        let mut dice = Dice::new(0, Stream::Decoration);
        for color in COLORS.into_iter().cycle().take(*self.count as usize) {
            let age = self.seconds - dice.between(0.0, 3.0);
            let fallen = age * dice.between(0.25, 0.45);
            let flutter = libm::sinf(age * dice.between(3.0, 7.0));
            let middle = Vector2::new(
                dice.between(0.0, room.x) + flutter * *self.piece_size,
                fallen * room.y,
            );
            if (0.0..1.0).contains(&fallen) {
                let half = Vector2::new(1.0, 0.3 + 0.7 * flutter.abs()) * *self.piece_size / 2.0;
                let first = drawing.last_vertex_index();
                for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                    drawing.push_vertex_raw(Vertex {
                        pos: middle + half.component_mul(&Vector2::new(x, y)),
                        tex_coord: Vector2::zeros(),
                        color,
                    });
                }
                drawing.push_triangle(first, first + 1, first + 2);
                drawing.push_triangle(first, first + 2, first + 3);
            }
        }
        drawing.commit(
            self.clip_bounds(),
            Brush::Solid(Color::WHITE),
            CommandTexture::None,
            &self.material,
            None,
        );
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
