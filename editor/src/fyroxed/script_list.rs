//! Engine workaround: the Inspector lists scripts in the order of their ids, in a list that runs off the window and stays open.

use fyrox::gui::{
    UiNode, UserInterface,
    dropdown_list::{DropdownList, DropdownListMessage},
    message::UiMessage,
    text::Text,
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use night_arcade::script::prelude::*;

/// Of the open list, in pixels.
const HEIGHT: f32 = 380.0;

/// Sorts it by name as it opens, and makes it scroll and close.
pub struct SortScriptList;

fn label(ui: &UserInterface, row: Handle<UiNode>) -> String {
    let text = ui
        .traverse_iter(row)
        .find_map(|(_, widget)| widget.cast::<Text>());
    text.map(Text::text).unwrap_or_default()
}

impl EditorPlugin for SortScriptList {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(DropdownListMessage::Open) = message.data() else {
            return;
        };
        let ui = editor.engine.user_interfaces.first_mut();
        let dropdown = message.destination();
        let Ok(list) = ui.try_get_of_type::<DropdownList>(dropdown) else {
            return;
        };
        if list
            .items
            .first()
            .is_none_or(|first| label(ui, *first) != "<No Script>")
        {
            return;
        }
        let view = *list.list_view;
        let panel = *ui[view].panel;
        // Only the rows move. The list still knows each by its old index.
        let mut rows = ui.node(panel).children().to_vec();
        rows.sort_by_cached_key(|row| label(ui, *row).to_lowercase());
        ui.node_mut(panel).children_mut().copy_from_slice(&rows);
        ui.node(panel).invalidate_layout();
        ui.send(view, WidgetMessage::Height(HEIGHT));
        if let Ok(list) = ui.try_get_mut_of_type::<DropdownList>(dropdown) {
            *list.close_on_selection = true;
        }
    }
}
