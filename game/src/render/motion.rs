//! Where nodes are between two ticks.
//!
//! This only reads the graph. Moving a node to draw it would teleport its rigid body, and the
//! frame rate would then change the run.

use crate::script::prelude::*;
use fyrox::core::algebra::Matrix4;

/// A node that goes farther than this in one tick has been put somewhere, and did not travel.
const JUMP: f32 = 2.5;

#[derive(Default)]
pub struct Motion {
    /// Each node's position before the latest tick, by its index.
    before: Vec<(Handle<Node>, Vector3<f32>)>,
}

impl Motion {
    pub fn remember(&mut self, graph: &Graph) {
        self.before.clear();
        self.before
            .resize(graph.capacity() as usize, Default::default());
        for (handle, node) in graph.pair_iter() {
            self.before[handle.index() as usize] = (handle, **node.local_transform().position());
        }
    }

    /// A node's local transform, `between` the last tick (0) and this one (1). Only the position
    /// lags, so a change of pose shows in the very next frame.
    pub fn local(&self, node: &Node, between: f32) -> Matrix4<f32> {
        let matrix = node.local_transform().matrix();
        let remembered = self.before.get(node.handle().index() as usize);
        let way_back = remembered
            .filter(|(handle, _)| *handle == node.handle())
            .map(|(_, before)| before - **node.local_transform().position())
            .filter(|way_back| way_back.norm() < JUMP);
        way_back.map_or(matrix, |way_back| {
            matrix.append_translation(&(way_back * (1.0 - between)))
        })
    }
}

/// A node's transform in the world as of now. The engine's global transform is up to a tick old.
pub fn placement(graph: &Graph, node: Handle<Node>) -> Matrix4<f32> {
    graph
        .try_get_node(node)
        .map_or(Matrix4::identity(), |node| {
            placement(graph, node.parent()) * node.local_transform().matrix()
        })
}
