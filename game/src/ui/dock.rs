//! Keeps a card off the middle of the screen, where the level is.

use super::prelude::*;

/// Places one visible child at the bottom of an upright window, and at the right of any other. Several stand in a
/// line along the window, around its middle.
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
        let along = usize::from(room.y > room.x);
        let shown = || {
            self.children()
                .iter()
                .map(|child| ui.node(*child))
                .filter(|child| child.visibility())
        };
        let spare = room[along]
            - shown()
                .map(|child| child.desired_size()[along])
                .sum::<f32>();
        let mut pen = if shown().count() > 1 {
            spare / 2.0
        } else {
            spare
        };
        for child in shown() {
            let size = child.desired_size();
            let mut position = (room - size) / 2.0;
            position[along] = pen;
            pen += size[along];
            ui.arrange_node(
                child.handle(),
                &Rect {
                    position: position.map(f32::round),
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
