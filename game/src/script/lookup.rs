//! Finds scripts and prefabs, with errors that a designer can act on.

use crate::{Problem, engine::*};
use fyrox::script::ScriptTrait;

/// The value of a resource field that a designer must fill in.
pub fn required<'a, T>(field: &'a Option<T>, what: &str) -> Result<&'a T, GameError> {
    field
        .as_ref()
        .ok_or_else(|| GameError::str(format!("{what} is not set")))
}

/// What to tell a designer whose `node.field` names a prefab with no `S` on its root.
pub fn wrong_prefab<S: ScriptTrait>(
    node: &Node,
    field: &str,
    prefab: &Option<ModelResource>,
) -> Option<Problem> {
    let state = prefab.as_ref()?.state();
    let graph = &state.data_ref()?.get_scene().graph;
    let root = &graph[graph.root()];
    let text = format!(
        "is {}, which has no {} script",
        root.name(),
        short_name::<S>()
    );
    (!root.has_script::<S>()).then(|| Problem::new(node.name(), field, text))
}

/// Finds scripts in a graph. A script that is running is out of its node, and is not found.
pub trait Scripts {
    fn script<S: ScriptTrait>(&self, node: Handle<Node>) -> Result<&S, GameError>;
    fn script_mut<S: ScriptTrait>(&mut self, node: Handle<Node>) -> Result<&mut S, GameError>;
    /// Every `S` directly under `parent`, with its node and its position there.
    fn children_with<S: ScriptTrait>(
        &self,
        parent: Handle<Node>,
    ) -> impl Iterator<Item = (Handle<Node>, Vector2<f32>, &S)>;
    /// The first `S` anywhere, for code outside the scene, which has no handle field.
    fn first<S: ScriptTrait>(&self) -> Option<(&Node, &S)>;

    /// The same, to change it. It is an error if there is none.
    fn first_mut<S: ScriptTrait>(&mut self) -> Result<(Handle<Node>, &mut S), GameError>;
}

impl Scripts for Graph {
    fn script<S: ScriptTrait>(&self, node: Handle<Node>) -> Result<&S, GameError> {
        self.try_get_node(node)?
            .try_get_script()
            .ok_or_else(|| lacks::<S>(node))
    }

    fn script_mut<S: ScriptTrait>(&mut self, node: Handle<Node>) -> Result<&mut S, GameError> {
        self.try_get_node_mut(node)?
            .try_get_script_mut()
            .ok_or_else(|| lacks::<S>(node))
    }

    fn children_with<S: ScriptTrait>(
        &self,
        parent: Handle<Node>,
    ) -> impl Iterator<Item = (Handle<Node>, Vector2<f32>, &S)> {
        let children = self
            .try_get_node(parent)
            .map_or(&[][..], |node| node.children());
        children.iter().filter_map(|&child| {
            let node = &self[child];
            Some((
                child,
                node.local_transform().position().xy(),
                node.try_get_script()?,
            ))
        })
    }

    fn first<S: ScriptTrait>(&self) -> Option<(&Node, &S)> {
        self.linear_iter()
            .find_map(|node| Some((node, node.try_get_script()?)))
    }

    fn first_mut<S: ScriptTrait>(&mut self) -> Result<(Handle<Node>, &mut S), GameError> {
        self.pair_iter_mut()
            .find_map(|(handle, node)| Some((handle, node.try_get_script_mut()?)))
            .ok_or_else(|| GameError::str(format!("no node has a {} script", short_name::<S>())))
    }
}

fn lacks<S>(node: Handle<Node>) -> GameError {
    GameError::str(format!("node {node} has no {} script", short_name::<S>()))
}

fn short_name<S>() -> &'static str {
    short_type_name(std::any::type_name::<S>())
}

/// A type's name without its path.
pub fn short_type_name(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or_default()
}
