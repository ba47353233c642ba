//! In an interface, shows the page that the selected widget is on. The game hides and shows every page itself.

use fyrox::graph::SceneGraph;
use fyroxed_base::{Editor, plugin::EditorPlugin, ui_scene::UiScene};
use night_arcade::ui::Page;

pub struct ShowSelectedPage;

impl EditorPlugin for ShowSelectedPage {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        let selected = entry
            .selection
            .as_ui()
            .and_then(|selection| selection.widgets.first().copied());
        let (Some(selected), Some(UiScene { ui, .. })) =
            (selected, entry.controller.downcast_mut())
        else {
            return;
        };
        let pages: Vec<_> = ui
            .nodes()
            .iter()
            .filter_map(|node| node.cast::<Page>())
            .map(|page| page.handle)
            .collect();
        let holds_selection = |page| ui.traverse_iter(page).any(|(inside, _)| inside == selected);
        let wanted: Vec<_> = pages
            .into_iter()
            .map(|page| (page, holds_selection(page)))
            .collect();
        for &(page, shown) in wanted
            .iter()
            .filter(|_| wanted.iter().any(|(_, shown)| *shown))
        {
            ui.node_mut(page).set_visibility(shown).invalidate_layout();
        }
    }
}
