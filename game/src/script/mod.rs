//! What the arcade's scripts are made of.
//!
//! A script implements [`Rule`] or [`Behaviour`], and a listener for each message that it hears. The `script!` macro
//! then makes it a script in the engine's eyes.

#[doc(hidden)]
pub mod bridge;
mod context;
pub(crate) mod fields;
mod hooks;
mod kind;
mod lookup;
mod services;
mod status;

pub use crate::engine::Field;
pub use context::{Context, RuleContext, spawn};
pub use hooks::{Behaviour, Listener, Rule, RuleListener};
pub use kind::{ScriptKind, ScriptList};
pub use lookup::{Scripts, required, short_type_name, wrong_prefab};
pub use services::Services;
pub(crate) use status::ScriptStatus;

/// A list for use within a tick. It allocates nothing up to this length, which is more than a full corridor's cubes.
pub type Few<T> = smallvec::SmallVec<[T; 96]>;

/// The imports that nearly every script needs.
pub mod prelude {
    pub use super::{
        Behaviour, Context, Few, Listener, Rule, RuleContext, RuleListener, Scripts,
        bridge::script, required,
    };
    pub use crate::{
        Problem,
        engine::*,
        run::{Action, Phase, TICK},
    };
}
