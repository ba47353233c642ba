//! The engine's names that nearly every file needs.

pub use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3},
        color::Color,
        math::lerpf,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::{SceneGraph, SceneGraphNode},
    plugin::error::{GameError, GameResult},
    resource::model::ModelResource,
    scene::{Scene, graph::Graph, node::Node},
    script::ScriptMessagePayload,
};
pub use smart_default::SmartDefault;

/// An Inspector field. An instance of a prefab inherits it until a designer overrides it.
pub type Field<T> = fyrox::core::variable::InheritableVariable<T>;
