//! Engine workaround: the Inspector writes a widget's size back as it is selected, which marks the interface as changed.

use fyrox::core::{
    uuid::Uuid,
    visitor::{Visit, Visitor},
};
use fyroxed_base::{Editor, plugin::EditorPlugin, ui_scene::UiScene};

/// Takes the mark off an interface that is just as it was without it.
#[derive(Default)]
pub struct KeepUnchanged {
    /// The open interface's id and content, when it last had no mark.
    unmarked: Option<(Uuid, String)>,
}

impl EditorPlugin for KeepUnchanged {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        let mut content = Visitor::new();
        let Some(UiScene { ui, .. }) = entry.controller.downcast_mut() else {
            return;
        };
        let now = ui
            .visit("Ui", &mut content)
            .ok()
            .map(|()| (entry.id, content.save_ascii_to_string()));
        entry.has_unsaved_changes &= now.is_none() || now != self.unmarked;
        self.unmarked = now.filter(|_| !entry.has_unsaved_changes);
    }
}
