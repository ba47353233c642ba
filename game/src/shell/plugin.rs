//! The plugin: registers the arcade's types, and passes the engine's calls on to a live shell.

use super::{
    PanelRow, PanelWidgets, Shell, ShellWidgets,
    live::{Live, stage},
};
use crate::{GAMES, audio::Music, effects, guides::Guides, render, script::prelude::*, ui};
use fyrox::{
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event::Event,
    event_loop::EventLoop,
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer},
    material::MaterialResource,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    renderer::QualitySettings,
    window::WindowAttributes,
};
use std::sync::Arc;

/// The most time that one frame may catch up on. Past it the game slows down and does not jump.
const MAX_LAG: f32 = 0.25;

/// Makes the shell, and is told whether that is after a hot reload.
pub type Launch = fn(bool) -> anyhow::Result<Shell>;

/// With no shell, as in FyroxEd, the plugin only registers its types.
#[derive(Reflect, SmartDefault)]
#[reflect(non_cloneable, hide_all)]
pub struct Arcade {
    live: Option<Box<Live>>,
    launch: Option<Launch>,
    /// The run that was open before a hot reload, as text, because its types may have changed.
    carried: Option<String>,
    /// A pointer, so that FyroxEd calls the code that it has loaded last.
    #[default(Guides::of)]
    pub guides: fn(&Graph) -> Guides,
}

impl Arcade {
    pub fn new(shell: Shell) -> Self {
        Self { live: Some(Box::new(Live::new(shell))), ..Self::default() }
    }

    /// For a dynamic library, which makes its own shell when it is started and after each reload.
    pub fn reloadable(launch: Launch) -> Self {
        Self { launch: Some(launch), ..Self::default() }
    }

    pub(crate) fn shell_mut(&mut self) -> Option<&mut Shell> {
        self.live.as_mut().map(|live| &mut live.shell)
    }

    fn make_shell(&mut self, reloaded: bool) -> GameResult {
        if let Some(launch) = self.launch {
            let mut shell = launch(reloaded).map_err(|error| GameError::str(format!("{error:#}")))?;
            shell.options.files_change = true;
            shell.services.mixer.open_device();
            self.live = Some(Box::new(Live::new(shell)));
        }
        Ok(())
    }

    /// Runs a step of the arcade. If it fails, the host hears why and the window closes.
    fn step(
        &mut self,
        ctx: &mut PluginContext,
        step: impl FnOnce(&mut Live, &mut PluginContext) -> anyhow::Result<()>,
    ) -> GameResult {
        if let Some(live) = self.live.as_deref_mut().filter(|live| !live.stopped) {
            let mut outcome = step(live, ctx);
            if outcome.is_err() || live.shell.out_of_ticks() || live.shell.quitting || ctx.loop_controller.exiting() {
                outcome = outcome.and_then(|()| live.shell.file_run());
                live.stopped = true;
                live.wake(ctx.graphics_context);
                ctx.loop_controller.exit();
            }
            if let Err(error) = outcome {
                live.shell.host.fail(error);
            }
        }
        Ok(())
    }
}

impl std::fmt::Debug for Arcade {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Arcade")
    }
}

/// The engine visits a plugin only to reload it, so writing it out also shuts it down.
impl Visit for Arcade {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if let Some(live) = self.live.take() {
            self.carried = serde_json::to_string(&live.shell.into_carried()).ok();
        }
        self.carried.visit(name, visitor)
    }
}

impl Plugin for Arcade {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        effects::register(&ctx);
        render::register(&ctx);
        ui::register(&ctx);
        ctx.dyn_type_constructors.add::<ShellWidgets, Arcade>("Shell widgets");
        GAMES.iter().try_for_each(|game| (game.register)(&ctx))
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        // Only FyroxEd asks, and the Inspector's code would be a sixth of the web module.
        if cfg!(target_arch = "wasm32") {
            return;
        }
        effects::register_editors(&editors);
        ui::register_editors(&editors);
        editors.register_inheritable_option::<MaterialResource>();
        editors.register_inheritable_vec_collection::<Option<MaterialResource>>();
        editors.register_inheritable_vec_collection::<Color>();
        editors.register_inheritable_vec_collection::<u32>();
        editors.register_inheritable_inspectable::<Music>();
        editors.register_inheritable_inspectable::<ShellWidgets>();
        editors.register_inheritable_inspectable::<PanelWidgets>();
        editors.register_inheritable_inspectable::<PanelRow>();
        editors.register_inheritable_vec_collection::<PanelRow>();
        GAMES.iter().for_each(|game| (game.register_editors)(&editors));
    }

    fn init(&mut self, _: Option<&str>, mut ctx: PluginContext) -> GameResult {
        self.make_shell(false)?;
        self.step(&mut ctx, |live, ctx| {
            live.init(ctx);
            Ok(())
        })
    }

    fn on_loaded(&mut self, mut ctx: PluginContext) -> GameResult {
        let Some(carried) = self.carried.take() else { return Ok(()) };
        // The engine leaves interfaces as the old code made them.
        ctx.user_interfaces.clear();
        let files = ctx.resource_manager.state().resources();
        for file in files.into_iter().filter(|file| file.try_cast::<UserInterface>().is_some()) {
            ctx.resource_manager.state().reload_resource(file);
        }
        self.make_shell(true)?;
        self.step(&mut ctx, |live, ctx| {
            live.init(ctx);
            live.shell.carry_on(serde_json::from_str(&carried)?, &mut stage(ctx))
        })
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            let mut cheapest = QualitySettings::low();
            cheapest.csm_settings.enabled = false;
            cheapest.fxaa = false;
            graphics.renderer.set_quality_settings(&cheapest)?;
            graphics.renderer.set_backbuffer_clear_color(Color::opaque(7, 8, 26));
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, Live::lose_graphics)
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, |live, ctx| live.hear(event, ctx))
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MAX_LAG);
        if self.launch.is_some() {
            super::reload::changed_assets(ctx.resource_manager);
        }
        self.step(ctx, Live::update)
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.step(ctx, Live::late_update)
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, Live::draw)
    }
}

/// The engine's executor, set up to run the arcade in a window at a fixed step.
pub fn executor(mut shell: Shell, event_loop: EventLoop<()>, window: WindowAttributes) -> Executor {
    // Before the engine opens its own, in case the device admits only one stream.
    if cfg!(not(target_arch = "wasm32")) {
        shell.services.mixer.open_device();
    }
    let mut executor = bare_executor(event_loop, window);
    executor.add_plugin(Arcade::new(shell));
    executor
}

/// The same, with no plugin yet.
pub fn bare_executor(event_loop: EventLoop<()>, window: WindowAttributes) -> Executor {
    let graphics = GraphicsContextParams { window_attributes: window.with_title("Night Arcade"), ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), graphics);
    // Otherwise a slow frame becomes one long tick.
    executor.set_throttle_threshold(f32::MAX);
    executor.set_resource_hot_reloading_enabled(false);
    executor
}
