//! The launcher's layout.

use super::prelude::*;

/// Shares its room equally among its children: a column in an upright window, rows in a wide one.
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

/// In a wide window, any more than this leave no room for a card's title.
const MOST_IN_A_ROW: usize = 3;

impl Cards {
    /// The number of columns and of rows.
    fn grid(&self, ui: &UserInterface) -> Vector2<usize> {
        let count = self.children().len().max(1);
        let rows = if ui.screen_size().y > ui.screen_size().x {
            count
        } else {
            count.div_ceil(MOST_IN_A_ROW)
        };
        Vector2::new(count.div_ceil(rows), rows)
    }

    fn card_size(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        room.component_div(&self.grid(ui).cast()).inf(&self.largest)
    }
}

impl Control for Cards {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, self.card_size(ui, room));
        room
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let grid = self.grid(ui);
        let size = self.card_size(ui, room);
        let corner = (room - size.component_mul(&grid.cast())) / 2.0;
        for (index, &child) in self.children().iter().enumerate() {
            let cell = Vector2::new(index % grid.x, index / grid.x).cast();
            ui.arrange_node(
                child,
                &Rect {
                    position: corner + size.component_mul(&cell),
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
