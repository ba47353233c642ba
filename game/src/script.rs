//! What the arcade's scripts are made of.
//!
//! A script implements [`Behaviour`], and [`Listener`] for each message that it hears; [`script!`]
//! turns that into the engine's `ScriptTrait`. The indirection buys three things that the engine
//! does not give: errors are reported with no window open, pause holds every script at once, and
//! updates and messages get the same [`Context`].

use crate::{
    Arcade,
    run::{Phase, Run},
    shell::Services,
};
use fyrox::{
    gui::UiContainer,
    script::{PluginsRefMut, ScriptMessageSender, ScriptTrait},
};
use prelude::*;

/// The imports that nearly every script needs.
pub mod prelude {
    pub(crate) use super::script;
    pub use super::{Behaviour, Context, Field, Listener, Scripts, required};
    pub use crate::{TICK, input::Action, run::Phase};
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
}

/// An Inspector field. An instance of a prefab inherits it until a designer overrides it.
pub type Field<T> = fyrox::core::variable::InheritableVariable<T>;

pub trait Behaviour {
    /// Runs once, before the first tick, and not again after a hot reload.
    fn start(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }

    /// Advances by one tick, in every phase but `Paused`.
    fn tick(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }

    /// Brings the picture and the HUD up to date. Headless runs skip it, so no rule may live here.
    fn show(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }
}

/// Hears script messages of type `M`, after every script has ticked.
pub trait Listener<M> {
    fn hear(&mut self, message: &M, ctx: &mut Context) -> GameResult;
}

pub struct Context<'a> {
    /// The node that the script is on.
    pub node: Handle<Node>,
    pub scene: &'a mut Scene,
    pub run: &'a mut Run,
    pub services: &'a mut Services,
    pub(crate) interfaces: &'a mut UiContainer,
    sender: &'a ScriptMessageSender,
}

impl Context<'_> {
    /// Tells every listener in the scene.
    pub fn send(&self, message: impl ScriptMessagePayload) {
        self.sender.send_global(message);
    }

    pub fn playing(&self) -> bool {
        self.run.phase == Phase::Playing
    }

    pub fn get(&mut self, node: Handle<Node>) -> Result<&mut Node, GameError> {
        Ok(self.scene.graph.try_get_node_mut(node)?)
    }

    /// The position of the script's own node, relative to its parent.
    pub fn position(&self) -> Vector3<f32> {
        **self.scene.graph[self.node].local_transform().position()
    }

    /// Moves the script's own node, keeping its depth.
    pub fn move_to(&mut self, place: Vector2<f32>) {
        let depth = self.position().z;
        self.scene.graph[self.node].set_position(place.push(depth));
    }

    /// Instantiates a prefab as a child of `parent`.
    pub fn spawn(
        &mut self,
        prefab: &Option<ModelResource>,
        parent: Handle<Node>,
        place: Vector2<f32>,
    ) -> Result<Handle<Node>, GameError> {
        use fyrox::resource::model::ModelResourceExtension;
        let prefab = required(prefab, "a prefab")?;
        let instance = prefab.begin_instantiation(self.scene).with_position(place.push(0.0)).finish();
        self.scene.graph.link_nodes(instance, parent);
        Ok(instance)
    }
}

/// The value of a resource field that a designer must fill in.
pub fn required<'a, T>(field: &'a Option<T>, what: &str) -> Result<&'a T, GameError> {
    field.as_ref().ok_or_else(|| GameError::str(format!("{what} is not set")))
}

/// What to tell a designer whose `node.field` names a prefab with no `S` on its root.
pub fn wrong_prefab<S: ScriptTrait>(node: &Node, field: &str, prefab: &Option<ModelResource>) -> Option<String> {
    let state = prefab.as_ref()?.state();
    let graph = &state.data_ref()?.get_scene().graph;
    let root = &graph[graph.root()];
    (!root.has_script::<S>())
        .then(|| format!("{}.{field} is {}, which has no {} script", node.name(), root.name(), short_name::<S>()))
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
}

impl Scripts for Graph {
    fn script<S: ScriptTrait>(&self, node: Handle<Node>) -> Result<&S, GameError> {
        self.try_get_node(node)?.try_get_script().ok_or_else(|| lacks::<S>(node))
    }

    fn script_mut<S: ScriptTrait>(&mut self, node: Handle<Node>) -> Result<&mut S, GameError> {
        self.try_get_node_mut(node)?.try_get_script_mut().ok_or_else(|| lacks::<S>(node))
    }

    fn children_with<S: ScriptTrait>(
        &self,
        parent: Handle<Node>,
    ) -> impl Iterator<Item = (Handle<Node>, Vector2<f32>, &S)> {
        let children = self.try_get_node(parent).map_or(&[][..], |node| node.children());
        children.iter().filter_map(|&child| {
            let node = &self[child];
            Some((child, node.local_transform().position().xy(), node.try_get_script()?))
        })
    }

    fn first<S: ScriptTrait>(&self) -> Option<(&Node, &S)> {
        self.linear_iter().find_map(|node| Some((node, node.try_get_script()?)))
    }
}

fn lacks<S>(node: Handle<Node>) -> GameError {
    GameError::str(format!("node {node} has no {} script", short_name::<S>()))
}

fn short_name<S>() -> &'static str {
    std::any::type_name::<S>().rsplit("::").next().unwrap_or_default()
}

/// Runs one hook of one script. An error ends the arcade, with the node's name.
pub(crate) fn call(
    plugins: &mut PluginsRefMut,
    node: Handle<Node>,
    scene: &mut Scene,
    interfaces: &mut UiContainer,
    sender: &ScriptMessageSender,
    hook: impl FnOnce(&mut Context) -> GameResult,
) -> GameResult {
    let Some(shell) = plugins.of_type_mut::<Arcade>().and_then(Arcade::shell_mut) else {
        return Ok(());
    };
    let (run, services) = (&mut shell.run, &mut shell.services);
    run.stepped = true;
    let mut ctx = Context { node, scene, run, services, interfaces, sender };
    if let Err(error) = hook(&mut ctx) {
        let name = ctx.scene.graph.try_get_node(node).map_or("?", |node| node.name());
        ctx.services.fault.get_or_insert(format!("node {name:?}: {}", error.kind));
    }
    Ok(())
}

pub(crate) fn update(script: &mut impl Behaviour, ctx: &mut Context) -> GameResult {
    if ctx.run.ready && ctx.run.phase != Phase::Paused {
        script.tick(ctx)?;
    }
    if ctx.services.presenting && ctx.scene.graph.is_valid_handle(ctx.node) {
        script.show(ctx)?;
    }
    Ok(())
}

/// Makes a [`Behaviour`] an engine script: `script!(Bat)`, or `script!(Sounds, hears: Event)`.
macro_rules! script {
    ($script:ty $(, hears: $($message:ty),+)?) => {
        impl fyrox::script::ScriptTrait for $script {
            fn on_start(&mut self, ctx: &mut fyrox::script::ScriptContext) -> GameResult {
                $($(ctx.message_dispatcher.subscribe_to::<$message>(ctx.handle);)+)?
                script!(@call ctx, |ctx| if ctx.run.reloaded { Ok(()) } else { Behaviour::start(self, ctx) })
            }

            fn on_update(&mut self, ctx: &mut fyrox::script::ScriptContext) -> GameResult {
                script!(@call ctx, |ctx| $crate::script::update(self, ctx))
            }

            $(fn on_message(
                &mut self,
                message: &mut dyn ScriptMessagePayload,
                ctx: &mut fyrox::script::ScriptMessageContext,
            ) -> GameResult {
                $(if let Some(message) = message.downcast_ref::<$message>() {
                    script!(@call ctx, |ctx| self.hear(message, ctx))?;
                })+
                Ok(())
            })?
        }
    };
    (@call $ctx:ident, $hook:expr) => {
        $crate::script::call(
            &mut $ctx.plugins,
            $ctx.handle,
            $ctx.scene,
            $ctx.user_interfaces,
            $ctx.message_sender,
            $hook,
        )
    };
}
pub(crate) use script;
