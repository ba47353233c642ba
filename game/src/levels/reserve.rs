//! Keeps the far pieces of a long level out of the scene, so that a tick costs the same however long the level is.

use super::pieces::copy_into;
use crate::script::prelude::*;
use fyrox::{graph::NodeMapping, resource::model::Model};

/// A copy of the level as it began, with the same handles. A short level has none, and stays whole.
#[derive(Visit, Debug, Clone, Default)]
pub struct Reserve(Option<ModelResource>);

impl Reserve {
    /// Takes the `pieces` out of a level. The engine would visit them in every tick, even if they were switched off.
    pub fn take(graph: &mut Graph, pieces: &[Handle<Node>]) -> Self {
        if pieces.is_empty() {
            return Self::default();
        }
        let mut whole = Scene::default();
        whole.graph = graph.clone();
        graph.remove_nodes(pieces);
        let model = Model::new(NodeMapping::UseHandles, whole);
        Self(Some(ModelResource::new_embedded(model)))
    }

    /// Looks at the level with all of its pieces. That is `in_play` itself if none was taken out.
    pub fn read<T>(&self, in_play: &Graph, look: impl FnOnce(&Graph) -> T) -> T {
        match &self.0 {
            Some(whole) => look(&whole.data_ref().get_scene().graph),
            None => look(in_play),
        }
    }

    /// Puts a copy of a piece into the level, as a child of `parent`.
    pub fn copy(
        &self,
        piece: Handle<Node>,
        in_play: &mut Graph,
        parent: Handle<Node>,
    ) -> Handle<Node> {
        // Engine workaround: by way of another graph, because its `copy_node_inplace` copies each child twice.
        let alone = self.read(in_play, |whole| Graph::from_hierarchy(piece, whole));
        copy_into(&alone, alone.root(), in_play, parent)
    }
}
