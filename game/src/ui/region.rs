//! A part of the window that lies elsewhere when the window is wide.

use super::prelude::*;
use fyrox::core::algebra::Vector4;

/// Fills its parent, and keeps its children between four edges: left, top, right and bottom, in points. An edge
/// below 0 counts from the far side, and so does a right or a bottom of 0.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7d2a9c64-3e18-4b5f-a0c7-91f4e6b8d235")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Region {
    pub widget: Widget,
    /// In a window that is higher than wide.
    pub upright: Field<Vector4<f32>>,
    /// In any other.
    pub wide: Field<Vector4<f32>>,
}

widget!(Region);

impl Region {
    fn area(&self, room: Vector2<f32>) -> Rect<f32> {
        let edges = if room.y > room.x {
            *self.upright
        } else {
            *self.wide
        };
        let start = edges.xy().zip_map(
            &room,
            |edge, side| if edge < 0.0 { side + edge } else { edge },
        );
        let end = Vector2::new(edges.z, edges.w).zip_map(&room, |edge, side| {
            if edge > 0.0 { edge } else { side + edge }
        });
        Rect {
            position: start,
            size: (end - start).sup(&Vector2::zeros()),
        }
    }
}

impl Control for Region {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, self.area(room).size);
        room
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        for &child in self.children() {
            ui.arrange_node(child, &self.area(room));
        }
        room
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
