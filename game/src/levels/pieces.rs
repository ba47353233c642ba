//! A designer may put a piece anywhere in the tree. Before a run, each is moved to the node that its rules look under.

use crate::{
    render::{Lens, placement},
    script::prelude::*,
};
use fyrox::{
    core::{math::Matrix4Ext, reflect::GetField},
    script::ScriptTrait,
};
use std::iter::successors;

fn lineage(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    successors(graph.try_get_node(node).ok(), |node| {
        graph.try_get_node(node.parent()).ok()
    })
}

/// Whether a node is `group`, or is inside it at any depth.
pub fn is_under(graph: &Graph, node: Handle<Node>, group: Handle<Node>) -> bool {
    lineage(graph, node).any(|above| above.handle() == group)
}

/// Every node with an `S`, but for those among the `samples` or switched off.
pub fn pieces<S: ScriptTrait>(graph: &Graph, samples: Handle<Node>) -> Vec<Handle<Node>> {
    pieces_where(graph, samples, |node| node.has_script::<S>())
}

/// The same for the nodes that pass a test.
pub fn pieces_where(
    graph: &Graph,
    samples: Handle<Node>,
    is_piece: impl Fn(&Node) -> bool,
) -> Vec<Handle<Node>> {
    let counts =
        |piece| lineage(graph, piece).all(|above| above.is_enabled() && above.handle() != samples);
    let all = graph
        .traverse_iter(graph.root())
        .filter(|(piece, node)| is_piece(node) && counts(*piece));
    all.map(|(piece, _)| piece).collect()
}

/// Where a node is, as a child of `frame` would have it.
pub fn place_in(graph: &Graph, node: Handle<Node>, frame: Handle<Node>) -> Vector3<f32> {
    (placement(graph, frame).try_inverse().unwrap_or_default() * placement(graph, node)).position()
}

/// The node that a level's coordinates are counted from. FyroxEd puts another above it.
pub fn level_root(graph: &Graph) -> Handle<Node> {
    graph
        .first::<Lens>()
        .map_or(graph.root(), |(camera, _)| camera.parent())
}

/// Where a node is in its level's plane of play.
pub fn place_of(graph: &Graph, node: Handle<Node>) -> Vector2<f32> {
    place_in(graph, node, level_root(graph)).xy()
}

/// Of these pieces, one that stands at a place.
pub fn piece_at(
    graph: &Graph,
    among: impl IntoIterator<Item = Handle<Node>>,
    place: Vector2<f32>,
) -> Option<Handle<Node>> {
    among
        .into_iter()
        .find(|piece| (place_of(graph, *piece) - place).amax() < 0.09)
}

/// The group whose pieces only show the look in the editor.
pub fn samples(graph: &Graph) -> Handle<Node> {
    let mut found = Handle::NONE;
    for script in graph.linear_iter().flat_map(|node| node.scripts()) {
        script.get_field("samples", &mut |group| {
            found = group.copied().unwrap_or(found)
        });
    }
    found
}

/// Makes nodes the children of `parent`, each where it stands.
pub fn adopt(
    graph: &mut Graph,
    parent: Handle<Node>,
    nodes: impl IntoIterator<Item = Handle<Node>>,
) {
    for node in nodes {
        if graph[node].parent() != parent {
            let place = place_in(graph, node, parent);
            graph.link_nodes(node, parent);
            graph[node].set_position(place);
        }
    }
}

/// Copies a node and all under it into another graph, as a child of `parent`.
pub fn copy_into(
    source: &Graph,
    node: Handle<Node>,
    graph: &mut Graph,
    parent: Handle<Node>,
) -> Handle<Node> {
    let (copy, _) = source.copy_node(
        node,
        graph,
        false,
        &mut |_, _| true,
        &mut |_, _| {},
        &mut |_, _, _| {},
    );
    graph.link_nodes(copy, parent);
    copy
}
