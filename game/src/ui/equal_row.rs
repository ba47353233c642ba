//! A row of buttons that come and go.

use super::prelude::*;

/// Shares its width equally among those of its children that are visible.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9f4c27ab-1e60-4d85-8a39-c52b7e0d6f13")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct EqualRow {
    pub widget: Widget,
}

widget!(EqualRow);

impl EqualRow {
    fn visible(&self, ui: &UserInterface) -> impl Iterator<Item = Handle<UiNode>> {
        self.children()
            .iter()
            .copied()
            .filter(|child| ui.node(*child).visibility())
    }

    fn cell(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(
            (room.x / self.visible(ui).count().max(1) as f32).floor(),
            room.y,
        )
    }
}

impl Control for EqualRow {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, self.cell(ui, room))
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let size = self.cell(ui, room);
        for (index, child) in self.visible(ui).enumerate() {
            ui.arrange_node(
                child,
                &Rect {
                    position: Vector2::x() * size.x * index as f32,
                    size,
                },
            );
        }
        room
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
