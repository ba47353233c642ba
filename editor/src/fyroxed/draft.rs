//! The open scene as it stands, saved or not.

use super::guides::open_scene;
use crate::project::scene_text;
use fyroxed_base::{Editor, scene::GameScene};
use night_arcade::script::prelude::*;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// A resource path.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// By the names that they have in the draft.
    nodes: BTreeMap<String, Handle<Node>>,
}

impl Draft {
    pub fn take(editor: &mut Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let path = fyrox::core::replace_slashes(entry.path.as_ref()?);
        let mut scene = entry
            .controller
            .downcast_ref::<GameScene>()?
            .make_purified_scene(&mut editor.engine);
        // Pasted pieces all have one name, and a problem must tell which it means.
        let mut nodes = BTreeMap::new();
        let mut all: Vec<_> = scene.graph.pair_iter_mut().collect();
        all.sort_by_key(|(_, node)| !node.has_scripts_assigned());
        for (handle, node) in all {
            if node.has_scripts_assigned() && nodes.contains_key(node.name()) {
                let name = format!("{} #{}", node.name(), handle.index());
                node.set_name(name);
            }
            nodes.entry(node.name_owned()).or_insert(handle);
        }
        Some(Self {
            path,
            bytes: scene_text(&mut scene).ok()?,
            nodes,
        })
    }

    pub fn node_of(&self, problem: &Problem) -> Option<Handle<Node>> {
        self.nodes.get(problem.node.as_ref()?).copied()
    }
}

/// The first selected node, as `--from` takes it.
pub fn selected(editor: &Editor) -> Option<String> {
    let node = *editor
        .scenes
        .current_scene_entry_ref()
        .selection
        .as_graph()?
        .nodes()
        .first()?;
    // All of a level is under its root, and it begins at its beginning.
    (node != open_scene(editor)?.scene_content_root).then(|| format!("#{}", node.index()))
}

/// The level's root, as `--from` takes it.
pub fn beginning(editor: &Editor) -> Option<String> {
    open_scene(editor).map(|open| format!("#{}", open.scene_content_root.index()))
}
