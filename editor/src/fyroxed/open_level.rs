//! The level that FyroxEd has in front.

use super::guides::open_scene;
use crate::project::game_of_level;
use fyrox::core::{algebra::Matrix4, uuid::Uuid};
use fyroxed_base::Editor;
use night_arcade::{Game, levels::is_under, render::placement, script::prelude::*};

#[derive(Clone, Copy)]
pub struct OpenLevel {
    pub game: &'static Game,
    /// Of its tab.
    pub id: Uuid,
    pub root: Handle<Node>,
    scene: Handle<Scene>,
}

impl OpenLevel {
    /// Nothing for a prefab, the world or an interface.
    pub fn of(editor: &Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let open = open_scene(editor)?;
        Some(Self {
            game: game_of_level(entry.path.as_ref()?)?,
            id: entry.id,
            root: open.scene_content_root,
            scene: open.scene,
        })
    }

    pub fn graph(self, editor: &Editor) -> &Graph {
        &editor.engine.scenes[self.scene].graph
    }

    pub fn scene_mut(self, editor: &mut Editor) -> &mut Scene {
        &mut editor.engine.scenes[self.scene]
    }

    /// From the level's coordinates to the viewport's.
    pub fn to_world(self, editor: &Editor) -> Matrix4<f32> {
        placement(self.graph(editor), self.root)
    }

    /// Without the one that follows the pointer.
    pub fn pieces(self, editor: &Editor) -> Vec<Handle<Node>> {
        let graph = self.graph(editor);
        let mut all = self.game.placed(graph);
        all.retain(|piece| is_under(graph, *piece, self.root));
        all
    }

    pub fn selection(self, editor: &Editor) -> Vec<Handle<Node>> {
        let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
        let mut nodes = selection.map_or(Vec::new(), |selection| selection.nodes().to_vec());
        nodes.retain(|node| self.graph(editor).is_valid_handle(*node));
        nodes
    }
}
