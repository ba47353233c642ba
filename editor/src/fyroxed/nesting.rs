//! Keeps a dragged file out of a scene that cannot hold it. FyroxEd would nest a scene in itself until its stack overflows.

use super::edit::load;
use crate::project::game_of_level;
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, asset::item::AssetItem, message::Message, plugin::EditorPlugin};
use night_arcade::{has_extension, script::prelude::*};
use std::{collections::HashSet, path::Path};

/// A level, or a prefab that has the open one in it, is opened when it is dropped.
pub struct RefuseNesting;

/// Whether `outer` is `inner`, or has an instance of it at any depth.
fn holds(outer: &Path, inner: &Path, editor: &Editor) -> bool {
    let parts = |model: ModelResource| -> HashSet<_> {
        let model = model.data_ref();
        let nodes = model.get_scene().graph.linear_iter();
        nodes
            .filter_map(|node| node.resource())
            .map(|prefab| prefab.resource_uuid())
            .collect()
    };
    let resources = &editor.engine.resource_manager;
    let mut prefabs = load(editor, outer).map(parts).into_iter().flatten();
    outer == inner
        || prefabs.any(|id| {
            let part = resources.uuid_to_resource_path(id);
            part.is_some_and(|part| holds(&part, inner, editor))
        })
}

impl EditorPlugin for RefuseNesting {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (dragged, is_dropped) = match message.data_from(editor.scene_viewer.frame()) {
            Some(WidgetMessage::DragOver(dragged)) => (*dragged, false),
            Some(WidgetMessage::Drop(dragged)) => (*dragged, true),
            _ => return,
        };
        let ui = editor.engine.user_interfaces.first();
        let Ok(item) = ui.try_get_of_type::<AssetItem>(dragged) else {
            return;
        };
        let file = item.path.strip_prefix(".").unwrap_or(&item.path);
        let open = editor.scenes.current_scene_entry_ref().path.as_deref();
        let holds_open = |open| has_extension(file, "rgs") && holds(file, open, editor);
        if game_of_level(file).is_some() || open.is_some_and(holds_open) {
            // The viewport does not hear of it.
            message.destination = ui.root().to_base();
            if is_dropped {
                editor
                    .message_sender
                    .send(Message::LoadScene(file.to_owned()));
            }
        }
    }
}
