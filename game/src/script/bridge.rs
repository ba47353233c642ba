//! Turns our hooks into the engine's `ScriptTrait`. Only the `script!` macro calls into this file.
//!
//! Engine workaround: this replaces writing `ScriptTrait` by hand, because the engine drops a script's error when it
//! has no window, cannot pause scripts, and hands updates and messages two different contexts.

use super::{Behaviour, Context, Listener, Services};
use crate::{engine::*, run::Run};
use fyrox::{
    gui::UiContainer,
    script::{PluginsRefMut, ScriptMessageSender},
};
use std::sync::OnceLock;

/// Finds the open run among the engine's plugins. In FyroxEd there is none.
type FindRun = for<'a> fn(&'a mut PluginsRefMut) -> Option<(&'a mut Run, &'a mut Services)>;

/// The plugin imports every script, so scripts cannot import the plugin. It sets this as it registers them.
static FIND_RUN: OnceLock<FindRun> = OnceLock::new();

pub(crate) fn connect(find_run: FindRun) {
    FIND_RUN.get_or_init(|| find_run);
}

/// Runs one hook of one script. An error ends the arcade, with the node's name.
pub fn call(
    plugins: &mut PluginsRefMut,
    node: Handle<Node>,
    scene: &mut Scene,
    interfaces: &mut UiContainer,
    sender: &ScriptMessageSender,
    hook: impl FnOnce(&mut Context) -> GameResult,
) -> GameResult {
    let Some((run, services)) = FIND_RUN.get().and_then(|find| find(plugins)) else {
        return Ok(());
    };
    services.scripts.stepped = true;
    let mut ctx = Context {
        node,
        scene,
        run,
        services,
        interfaces,
        sender,
    };
    if let Err(error) = hook(&mut ctx) {
        let name = ctx
            .scene
            .graph
            .try_get_node(node)
            .map_or("?", |node| node.name());
        ctx.services
            .scripts
            .fault
            .get_or_insert(format!("node {name:?}: {}", error.kind));
    }
    Ok(())
}

/// Runs a script's `start`, unless the engine is only starting it again after a hot reload.
pub fn start(script: &mut impl Behaviour, ctx: &mut Context) -> GameResult {
    if ctx.services.scripts.reloaded {
        Ok(())
    } else {
        script.start(ctx)
    }
}

/// Runs a script's `tick` and `show`, each if it is due.
pub fn update(script: &mut impl Behaviour, ctx: &mut Context) -> GameResult {
    if ctx.services.scripts.ready && !ctx.services.scripts.held {
        script.tick(ctx)?;
    }
    if ctx.services.is_seen() && ctx.scene.graph.is_valid_handle(ctx.node) {
        script.show(ctx)?;
    }
    Ok(())
}

/// Hands a script a message, unless that tells of something which has been taken back.
pub fn hear<M>(script: &mut impl Listener<M>, message: &M, ctx: &mut Context) -> GameResult {
    if ctx.run.is_rewound {
        Ok(())
    } else {
        script.hear(message, ctx)
    }
}

/// Makes a [`Behaviour`] or a rule an engine script: `script!(Bat)`, or `script!(Sounds, hears: Event)`.
#[macro_export]
macro_rules! engine_script {
    ($script:ty $(, hears: $($message:ty),+)?) => {
        impl fyrox::script::ScriptTrait for $script {
            fn on_start(&mut self, ctx: &mut fyrox::script::ScriptContext) -> GameResult {
                $($(ctx.message_dispatcher.subscribe_to::<$message>(ctx.handle);)+)?
                $crate::engine_script!(@call ctx, |ctx| $crate::script::bridge::start(self, ctx))
            }

            fn on_update(&mut self, ctx: &mut fyrox::script::ScriptContext) -> GameResult {
                $crate::engine_script!(@call ctx, |ctx| $crate::script::bridge::update(self, ctx))
            }

            $(fn on_message(
                &mut self,
                message: &mut dyn ScriptMessagePayload,
                ctx: &mut fyrox::script::ScriptMessageContext,
            ) -> GameResult {
                $(if let Some(message) = message.downcast_ref::<$message>() {
                    $crate::engine_script!(@call ctx, |ctx| $crate::script::bridge::hear(self, message, ctx))?;
                })+
                Ok(())
            })?
        }
    };
    (@call $ctx:ident, $hook:expr) => {
        $crate::script::bridge::call(
            &mut $ctx.plugins,
            $ctx.handle,
            $ctx.scene,
            $ctx.user_interfaces,
            $ctx.message_sender,
            $hook,
        )
    };
}
pub use engine_script as script;
