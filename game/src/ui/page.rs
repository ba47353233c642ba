//! One screenful of an interface.

use super::prelude::*;

/// A group of widgets that a script shows and hides as one, with a fade.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a03058cb-77d9-4025-b577-d9c940adfd17")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Page {
    pub widget: Widget,
    /// In seconds.
    #[default(0.2.into())]
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub fade: Field<f32>,
    /// Share of the window's height that is kept clear at the top.
    #[reflect(min_value = 0.0, max_value = 0.9, step = 0.01)]
    pub top_inset: Field<f32>,
    /// While the page is up, only its own buttons take input.
    pub modal: Field<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub shown: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    presence: f32,
}

widget!(Page);

impl Page {
    /// It is visible from this moment, so that it can be laid out, and then fades in.
    pub(super) fn show(&mut self, shown: bool) {
        if std::mem::replace(&mut self.shown, shown) != shown && self.presence == 0.0 {
            self.set_visibility(shown).set_opacity(Some(0.0));
        }
    }
}

impl Control for Page {
    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let inset = (size.y * *self.top_inset).ceil();
        for &child in self.children() {
            ui.arrange_node(child, &Rect::new(0.0, inset, size.x, size.y - inset));
        }
        size
    }

    fn update(&mut self, dt: f32, ui: &mut UserInterface) {
        let step = dt / self.fade.max(dt);
        let presence = (self.presence + if self.shown { step } else { -step }).clamp(0.0, 1.0);
        if std::mem::replace(&mut self.presence, presence) != presence {
            self.set_visibility(presence > 0.0)
                .set_opacity(Some(presence))
                .invalidate_visual();
            self.children().iter().for_each(|&child| redraw(ui, child));
            // The engine tells the ancestors only at its next layout, and draws before that.
            let ancestors = std::iter::successors(ui.try_get_node(self.parent()).ok(), |node| {
                ui.try_get_node(node.parent()).ok()
            });
            ancestors.for_each(|node| node.invalidate_visual());
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
