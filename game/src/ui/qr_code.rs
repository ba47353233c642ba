//! A text as a QR code.

use super::prelude::*;
use fyrox::gui::{
    brush::Brush,
    draw::{CommandTexture, Draw},
};
use qrcodegen::QrCodeEcc;

/// The white squares around it, which a reader needs.
const MARGIN: i32 = 3;

/// Fills itself with white, and draws the code as large as fits with squares of whole pixels.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c3f5a19-2e84-4b6d-91c7-d05b8e4a36f2")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct QrCode {
    pub widget: Widget,
    /// In squares.
    #[visit(skip)]
    #[reflect(hidden)]
    side: i32,
    /// The column and the row of each black square.
    #[visit(skip)]
    #[reflect(hidden)]
    black: Vec<Vector2<i32>>,
}

widget!(QrCode);

impl QrCode {
    /// Says whether the text fits in one.
    pub fn show(&mut self, text: &str) -> bool {
        self.invalidate_visual();
        self.black.clear();
        let Ok(code) = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low) else {
            return false;
        };
        self.side = code.size();
        let squares =
            (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| Vector2::new(x, y)));
        self.black
            .extend(squares.filter(|at| code.get_module(at.x, at.y)));
        true
    }

    fn commit(&self, color: Color, drawing: &mut DrawingContext) {
        drawing.commit(
            self.clip_bounds(),
            Brush::Solid(color),
            CommandTexture::None,
            &self.material,
            None,
        );
    }
}

impl Control for QrCode {
    fn draw(&self, drawing: &mut DrawingContext) {
        drawing.push_rect_filled(&self.bounding_rect(), None);
        self.commit(Color::WHITE, drawing);
        let bounds = self.screen_bounds();
        let square = (bounds.size.min() / (self.side + 2 * MARGIN) as f32)
            .floor()
            .max(1.0);
        let corner = bounds
            .center()
            .add_scalar(-square * self.side as f32 / 2.0)
            .map(f32::round);
        let size = Vector2::repeat(square / self.visual_max_scaling());
        for at in &self.black {
            let position = self.screen_to_local(corner + at.cast() * square);
            drawing.push_rect_filled(&Rect { position, size }, None);
        }
        self.commit(Color::BLACK, drawing);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
