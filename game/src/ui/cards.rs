//! The launcher's layout.

use super::prelude::*;

/// Shares its room equally among its children: a column in an upright window, a row in a wide one.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a7477097-d027-43fc-bda1-7bb016a74cda")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Cards {
    pub widget: Widget,
    /// The largest that a card gets, in points.
    #[default(Vector2::new(380.0, 330.0).into())]
    pub largest: Field<Vector2<f32>>,
}

widget!(Cards);

impl Cards {
    /// A card's size, and the step from one card to the next.
    fn cell(&self, ui: &UserInterface, room: Vector2<f32>) -> (Vector2<f32>, Vector2<f32>) {
        let axis = usize::from(ui.screen_size().y > ui.screen_size().x);
        let (mut size, mut step) = (room, Vector2::zeros());
        size[axis] /= self.children().len().max(1) as f32;
        size = size.inf(&self.largest);
        step[axis] = size[axis];
        (size, step)
    }
}

impl Control for Cards {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, self.cell(ui, room).0);
        room
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let (size, step) = self.cell(ui, room);
        let mut position = (room - size - step * (self.children().len() as f32 - 1.0)) / 2.0;
        for &child in self.children() {
            ui.arrange_node(child, &Rect { position, size });
            position += step;
        }
        room
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
