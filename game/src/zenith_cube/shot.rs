//! One shot of a puzzle's queue.

use crate::{levels::pieces, render::placement, script::prelude::*};
use fyrox::core::math::Matrix4Ext;

/// Shots may stand anywhere, and are fired as text is read: row by row from the top, each from the left.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d2e8b73-9a61-4c0f-87b4-c1e3a6f9d028")]
#[visit(optional)]
pub struct Shot {
    /// A power of two.
    #[default(2.into())]
    #[reflect(min_value = 2.0, max_value = 1024.0)]
    pub value: Field<u32>,
    /// The mesh that shows it in the editor.
    #[reflect(tag = "Mesh")]
    pub mesh: Field<Handle<Node>>,
}

script!(Shot);

impl Rule for Shot {}

/// Each shot's node and value, in the order that they are fired.
pub fn queue(graph: &Graph) -> Vec<(Handle<Node>, u32)> {
    let mut shots = pieces::<Shot>(graph, Handle::NONE);
    shots.sort_by_key(|shot| {
        let place = placement(graph, *shot).position();
        (-place.y.round() as i32, (place.x * 100.0) as i32)
    });
    shots.into_iter().filter_map(|shot| Some((shot, *graph.script::<Shot>(shot).ok()?.value))).collect()
}
