//! What every widget of ours needs.

pub use crate::engine::*;
pub use fyrox::{
    core::math::Rect,
    gui::{
        Control, UiNode, UserInterface, draw::DrawingContext, message::UiMessage, widget::Widget,
    },
};

/// Widgets keep what they drew, opacity included, until they are told otherwise.
pub fn redraw(ui: &UserInterface, widget: Handle<UiNode>) {
    let Ok(node) = ui.try_get_node(widget) else {
        return;
    };
    node.invalidate_visual();
    node.children().iter().for_each(|&child| redraw(ui, child));
}

/// Offers a widget in FyroxEd's Create menu, and makes it a widget in the engine's eyes.
macro_rules! widget {
    ($widget:ident) => {
        fyrox::gui::define_widget_deref!($widget);

        impl fyrox::graph::constructor::ConstructorProvider<UiNode, UserInterface> for $widget {
            fn constructor()
            -> fyrox::graph::constructor::GraphNodeConstructor<UiNode, UserInterface> {
                let name = stringify!($widget);
                fyrox::graph::constructor::GraphNodeConstructor::new::<Self>()
                    .with_group("Night Arcade")
                    .with_variant(name, move |ui| {
                        let builder = fyrox::gui::widget::WidgetBuilder::new()
                            .with_name(name)
                            .with_need_update(true);
                        let mut made = Self::default();
                        *made = builder.build(&ui.build_ctx());
                        ui.add_node(UiNode::new(made)).into()
                    })
            }
        }
    };
}
pub(super) use widget;
