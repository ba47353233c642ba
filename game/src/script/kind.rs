//! The list in which a game names its scripts.

use super::Behaviour;
use crate::engine::*;
use fyrox::script::{ScriptTrait, constructor::ScriptConstructorContainer};

/// A script's type, as a value.
#[derive(Clone, Copy)]
pub struct ScriptKind {
    /// As FyroxEd lists it.
    pub name: &'static str,
    pub id: fn() -> Uuid,
    /// Whether it can change a run's outcome.
    pub is_rule: bool,
    /// Whether a node has this script.
    pub is_on: fn(&Node) -> bool,
    add_to: fn(&ScriptConstructorContainer, &str),
}

impl ScriptKind {
    pub const fn of<S: ScriptTrait + Behaviour + TypeUuidProvider + Default>(
        name: &'static str,
    ) -> Self {
        Self {
            name,
            id: S::type_uuid,
            is_rule: S::IS_RULE,
            is_on: |node| node.has_script::<S>(),
            add_to: |constructors, name| _ = constructors.add::<S>(name),
        }
    }

    pub fn register(&self, constructors: &ScriptConstructorContainer) {
        (self.add_to)(constructors, self.name);
    }
}

#[derive(Default)]
pub struct ScriptList(pub Vec<ScriptKind>);

impl ScriptList {
    pub fn add<S: ScriptTrait + Behaviour + TypeUuidProvider + Default>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        self.0.push(ScriptKind::of::<S>(name));
        self
    }
}
