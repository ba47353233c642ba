//! Engine workaround: keys go nowhere once the widget that had the focus is gone, as a deleted node's row is.

use fyrox::{
    engine::ApplicationLoopController,
    gui::{UiNode, message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use night_arcade::script::prelude::*;

/// Hands the focus to the viewport, so that Ctrl+Z and Ctrl+S go on working.
#[derive(Default)]
pub struct KeepFocus(Handle<UiNode>);

impl EditorPlugin for KeepFocus {
    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        if let Some(WidgetMessage::Focus) = message.data() {
            self.0 = message.destination();
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let takes_keys = ui
            .try_get_node(self.0)
            .is_ok_and(|widget| widget.is_globally_visible());
        if self.0.is_some() && !takes_keys {
            self.0 = Handle::NONE;
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
    }
}
