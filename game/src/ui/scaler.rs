//! The root of every interface. Engine workaround: its interfaces do not scale with the window or the screen's density.

use super::prelude::*;
use fyrox::{core::algebra::Matrix3, gui::Thickness};

/// The width of the smallest upright phone, in points.
const SMALLEST_PHONE: f32 = 360.0;

/// Fills the window, and scales its children so that their design size fits in it.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e98a3007-287b-452d-bcf0-91d2b7349e4a")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Scaler {
    pub widget: Widget,
    /// The room that the children need in a window that is higher than wide, in points.
    #[default(Vector2::new(360.0, 640.0).into())]
    pub upright_size: Field<Vector2<f32>>,
    /// The room that they need in any other.
    #[default(Vector2::new(360.0, 640.0).into())]
    pub wide_size: Field<Vector2<f32>>,
    /// The room that they need on a phone on its side, laid out by the Sideways widgets. That layout is used where the
    /// wide one would be smaller than on the smallest upright phone. Zero if there is none.
    pub sideways_size: Field<Vector2<f32>>,
    /// A point is one pixel of pixel art, and is kept square.
    pub pixel_art: Field<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    cut_out: Thickness,
    #[visit(skip)]
    #[reflect(hidden)]
    #[default(1.0)]
    pixel_ratio: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) is_sideways: bool,
}

widget!(Scaler);

/// Screen pixels for each pixel of art, given how many would fit. It is a whole number, unless a
/// window too small for 2 would lose more than a quarter of its size at 1.
pub fn pixel_scale(fit: f32) -> f32 {
    let whole = (fit + 1e-3).floor();
    if whole >= 2.0 || whole >= fit * 0.75 {
        whole
    } else {
        fit
    }
}

impl Scaler {
    pub(super) fn fit_device(&mut self, pixel_ratio: f32, cut_out: Thickness) {
        if (self.pixel_ratio, self.cut_out) != (pixel_ratio, cut_out) {
            self.pixel_ratio = pixel_ratio;
            self.cut_out = cut_out;
            self.invalidate_layout();
        }
    }

    fn needs_sideways_layout(&self, screen: Vector2<f32>) -> bool {
        let least = SMALLEST_PHONE / self.upright_size.x * self.pixel_ratio;
        screen.y <= screen.x
            && self.sideways_size.min() > 0.0
            && screen.component_div(&self.wide_size).min() < least
    }

    fn scale(&self, screen: Vector2<f32>) -> f32 {
        let design = match self.is_sideways {
            true => *self.sideways_size,
            false if screen.y > screen.x => *self.upright_size,
            false => *self.wide_size,
        };
        let fit = screen.component_div(&design).min();
        // In steps, because text gets a glyph atlas for every scale that it is drawn at.
        if *self.pixel_art {
            pixel_scale(fit)
        } else {
            (fit * 24.0).floor() / 24.0
        }
        .max(0.1)
    }

    /// The pixels that no cut-out hides.
    fn clear_size(&self, ui: &UserInterface) -> Vector2<f32> {
        ui.screen_size() - self.cut_out.axes_margin()
    }

    /// The whole window, in points.
    fn room(&self, ui: &UserInterface) -> Vector2<f32> {
        ui.screen_size() / self.render_transform()[0]
    }

    /// The part of a room that no cut-out hides.
    fn clear_part(&self, room: Vector2<f32>) -> Rect<f32> {
        let Thickness {
            left,
            top,
            right,
            bottom,
        } = self.cut_out;
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|pixels| (pixels / self.render_transform()[0]).ceil());
        Rect::new(left, top, room.x - left - right, room.y - top - bottom)
    }
}

impl Control for Scaler {
    fn measure_override(&self, ui: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        self.widget
            .measure_override(ui, self.clear_part(self.room(ui)).size);
        self.room(ui)
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        for &child in self.children() {
            ui.arrange_node(child, &self.clear_part(size));
        }
        size
    }

    fn update(&mut self, _: f32, ui: &mut UserInterface) {
        let sideways = self.needs_sideways_layout(self.clear_size(ui));
        if std::mem::replace(&mut self.is_sideways, sideways) != sideways {
            let inside = self
                .children()
                .iter()
                .flat_map(|&child| ui.traverse_iter(child));
            inside.for_each(|(_, widget)| widget.invalidate_layout());
        }
        let transform = Matrix3::new_scaling(self.scale(self.clear_size(ui)));
        if *self.render_transform() != transform
            || (self.desired_size() - self.room(ui)).amax() >= 1.0
        {
            self.set_render_transform(transform);
            self.invalidate_layout();
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
