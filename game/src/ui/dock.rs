//! Keeps a card off the middle of the screen, where the level is.

use super::prelude::*;

/// Places its children at the bottom of an upright window, and at the right of any other.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3b8e51d6-94c7-4f2a-b0e3-6d17a5c9f482")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Dock {
    pub widget: Widget,
}

widget!(Dock);

impl Control for Dock {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, room);
        room
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let anchor = if room.y > room.x {
            Vector2::new(0.5, 1.0)
        } else {
            Vector2::new(1.0, 0.5)
        };
        for &child in self.children() {
            let size = ui.node(child).desired_size();
            let position = (room - size).component_mul(&anchor).map(f32::round);
            ui.arrange_node(child, &Rect { position, size });
        }
        room
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
