//! The layout of a phone on its side. Anywhere else these widgets leave their children as they are designed.

use super::{Scaler, prelude::*};

fn is_sideways(widget: &Widget, ui: &UserInterface) -> bool {
    ui.find_component_up::<Scaler>(widget.parent())
        .is_some_and(|(_, scaler)| scaler.is_sideways)
}

/// Fills its parent, and moves its children on a phone on its side.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5f1c0a52-7d0b-4f6e-9a43-2b8e6c1d7e10")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct SidewaysShift {
    pub widget: Widget,
    /// In points, to the right and down.
    pub shift: Field<Vector2<f32>>,
    /// The children keep the room of an upright phone, around the middle. Those placed by large margins need it.
    #[default(true.into())]
    pub upright_room: Field<bool>,
}

widget!(SidewaysShift);

impl SidewaysShift {
    fn area(&self, ui: &UserInterface, room: Vector2<f32>) -> Rect<f32> {
        match ui
            .find_component_up::<Scaler>(self.parent())
            .filter(|(_, scaler)| scaler.is_sideways)
        {
            Some((_, scaler)) => {
                let size = if *self.upright_room {
                    room.sup(&scaler.upright_size)
                } else {
                    room
                };
                Rect {
                    position: ((room - size) / 2.0 + *self.shift).map(f32::round),
                    size,
                }
            }
            None => Rect {
                position: Vector2::zeros(),
                size: room,
            },
        }
    }
}

impl Control for SidewaysShift {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, self.area(ui, room).size);
        room
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let area = self.area(ui, room);
        self.children()
            .iter()
            .for_each(|&child| _ = ui.arrange_node(child, &area));
        room
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// Stacks its children in a column, which on a phone on its side is folded into two.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c01d3f7a-41b9-4c55-8e27-6a9d0b5f3c84")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct SidewaysColumns {
    pub widget: Widget,
    /// Of the one column, in points.
    #[default(320.0.into())]
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub column_width: Field<f32>,
    /// Of each of the two.
    #[default(304.0.into())]
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub sideways_width: Field<f32>,
}

widget!(SidewaysColumns);

impl SidewaysColumns {
    /// The width of a column, and the children in each.
    fn columns(&self, ui: &UserInterface) -> (f32, Vec<Vec<Handle<UiNode>>>) {
        let shown: Vec<_> = self
            .children()
            .iter()
            .copied()
            .filter(|child| ui.node(*child).visibility())
            .collect();
        let (width, count) = if is_sideways(self, ui) {
            (*self.sideways_width, 2)
        } else {
            (*self.column_width, 1)
        };
        (
            width,
            shown
                .chunks(shown.len().div_ceil(count).max(1))
                .map(<[_]>::to_vec)
                .collect(),
        )
    }
}

impl Control for SidewaysColumns {
    fn measure_override(&self, ui: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        let (width, columns) = self.columns(ui);
        self.widget
            .measure_override(ui, Vector2::new(width, f32::INFINITY));
        let height = |column: &Vec<_>| {
            column
                .iter()
                .map(|child| ui.node(*child).desired_size().y)
                .sum()
        };
        Vector2::new(
            width * columns.len() as f32,
            columns.iter().map(height).fold(0.0, f32::max),
        )
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let (width, columns) = self.columns(ui);
        for (index, column) in columns.iter().enumerate() {
            let mut top = 0.0;
            for &child in column {
                // The last one has the rest of the column to be aligned in.
                let height = if column.last() == Some(&child) {
                    size.y - top
                } else {
                    ui.node(child).desired_size().y
                };
                ui.arrange_node(child, &Rect::new(width * index as f32, top, width, height));
                top += height;
            }
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
