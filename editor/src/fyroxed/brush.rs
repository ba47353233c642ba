//! The piece that a click places. Until then it follows the pointer.

use super::{
    edit::{Edit, position_under},
    guides::open_scene,
    open_level::OpenLevel,
};
use anyhow::Result;
use fyrox::resource::model::ModelResourceExtension;
use fyroxed_base::Editor;
use night_arcade::{catalog, levels::copy_into, script::prelude::*};

pub struct Brush {
    pub prefab: ModelResource,
    level: OpenLevel,
    /// Among FyroxEd's own nodes, so that it is never saved.
    ghost: Handle<Node>,
}

impl Brush {
    pub fn new(prefab: ModelResource, level: OpenLevel) -> Self {
        Self {
            prefab,
            level,
            ghost: Handle::NONE,
        }
    }

    /// A piece takes the fields of the selected one if that is of its kind, so that a value or a gap is typed once.
    fn make_piece(&self, editor: &mut Editor) -> Handle<Node> {
        let graph = self.level.graph(editor);
        let is_model = |piece: &Handle<Node>| {
            let mut parts = graph.traverse_iter(*piece);
            parts.all(|(node, part)| {
                part.resource().as_ref() == Some(&self.prefab)
                    && (node == *piece || !part.is_resource_instance_root())
            })
        };
        let model = self.level.selection(editor).into_iter().find(is_model);
        let alone = model.map(|piece| Graph::from_hierarchy(piece, graph));
        let scene = self.level.scene_mut(editor);
        match alone {
            Some(alone) => copy_into(&alone, alone.root(), &mut scene.graph, self.level.root),
            None => self.prefab.instantiate(scene),
        }
    }

    pub fn hover(&mut self, pointer: Vector2<f32>, editor: &mut Editor) {
        let Some(hidden) = open_scene(editor).map(|open| open.editor_objects_root.to_base()) else {
            return;
        };
        if self.ghost.is_none() {
            self.ghost = self.make_piece(editor);
            let graph = &mut self.level.scene_mut(editor).graph;
            graph.link_nodes(self.ghost, hidden);
            let turn = **graph[self.level.root].local_transform().rotation();
            graph[self.ghost].set_rotation(turn);
            catalog::pose(graph);
        }
        let graph = &mut self.level.scene_mut(editor).graph;
        let spot = self.level.game.level_tools.spot(graph, self.ghost, pointer);
        let position = position_under(graph, self.level, self.ghost, spot.place, hidden);
        graph[self.ghost].set_position(position);
    }

    pub fn hide(&mut self, editor: &mut Editor) {
        let ghost = std::mem::take(&mut self.ghost);
        if ghost.is_some() && editor.scenes.entry_by_scene_id(self.level.id).is_some() {
            self.level.scene_mut(editor).graph.remove_node(ghost);
        }
    }

    pub fn place(&mut self, pointer: Vector2<f32>, editor: &mut Editor) -> Result<()> {
        self.hide(editor);
        let piece = self.make_piece(editor);
        let mut edit = Edit::begin(editor, self.level);
        edit.adopt(piece);
        edit.put_new(piece, pointer)?;
        edit.move_end();
        edit.select(vec![piece]);
        Ok(())
    }
}
