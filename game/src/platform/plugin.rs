//! The plugin: registers the arcade's types, and passes the engine's calls on to the window loop.

use super::{DebugWidgets, window_loop::WindowLoop};
use crate::{
    GAMES,
    app::{Shell, pending_files},
    audio::Music,
    catalog, effects,
    engine::*,
    guides::Guides,
    levels,
    maker::{self, MakerWidgets},
    menus, render, script, ui,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::executor::block_on,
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
    window_loop: Option<Box<WindowLoop>>,
    launch: Option<Launch>,
    /// The run that was open before a hot reload, as text, because its types may have changed.
    snapshot: Option<String>,
    /// A pointer, so that FyroxEd calls the code that it has loaded last.
    #[default(catalog::guides)]
    pub guides: fn(&Graph) -> Guides,
    #[default(catalog::pose)]
    pub pose: fn(&mut Graph),
}

impl Arcade {
    pub fn new(shell: Shell) -> Self {
        Self {
            window_loop: Some(Box::new(WindowLoop::new(shell))),
            ..Self::default()
        }
    }

    /// For a dynamic library, which makes its own shell when it is started and after each reload.
    pub fn reloadable(launch: Launch) -> Self {
        Self {
            launch: Some(launch),
            ..Self::default()
        }
    }

    pub(crate) fn shell_mut(&mut self) -> Option<&mut Shell> {
        self.window_loop
            .as_mut()
            .map(|window_loop| &mut window_loop.shell)
    }

    fn make_shell(&mut self, reloaded: bool) -> GameResult {
        if let Some(launch) = self.launch {
            let mut shell =
                launch(reloaded).map_err(|error| GameError::str(format!("{error:#}")))?;
            shell.services.mixer.open_device();
            self.window_loop = Some(Box::new(WindowLoop::new(shell)));
        }
        Ok(())
    }

    /// Runs a step of the arcade. If it fails, the host hears why and the window closes.
    fn step(
        &mut self,
        ctx: &mut PluginContext,
        step: impl FnOnce(&mut WindowLoop, &mut PluginContext) -> anyhow::Result<()>,
    ) -> GameResult {
        if let Some(window_loop) = self
            .window_loop
            .as_deref_mut()
            .filter(|window_loop| !window_loop.stopped())
        {
            let mut outcome = step(window_loop, ctx);
            let shell = &window_loop.shell;
            let played_out = shell.out_of_ticks() && !shell.options().hold;
            if outcome.is_err() || played_out || shell.quitting || ctx.loop_controller.exiting() {
                outcome = outcome.and_then(|()| window_loop.shell.save_run(ctx.scenes));
                window_loop.stop(ctx);
            }
            if let Err(error) = outcome {
                window_loop.shell.host.fail(error);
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
        if let Some(window_loop) = self.window_loop.take() {
            self.snapshot = serde_json::to_string(&window_loop.shell.into_snapshot()).ok();
        }
        self.snapshot.visit(name, visitor)
    }
}

impl Plugin for Arcade {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        script::bridge::connect(|plugins| {
            let shell = plugins.of_type_mut::<Arcade>()?.shell_mut()?;
            Some((&mut shell.run, &mut shell.services))
        });
        effects::register(&ctx);
        levels::register(&ctx);
        render::register(&ctx);
        ui::register(&ctx);
        menus::register(&ctx);
        ctx.dyn_type_constructors
            .add::<DebugWidgets, DebugWidgets>("Debug view widgets")
            .add::<MakerWidgets, MakerWidgets>("Maker widgets");
        GAMES.iter().try_for_each(|game| game.register_types(&ctx))
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        // Only FyroxEd asks, and the Inspector's code would be a sixth of the web module.
        if cfg!(target_arch = "wasm32") {
            return;
        }
        effects::register_editors(&editors);
        levels::register_editors(&editors);
        ui::register_editors(&editors);
        editors.register_inheritable_option::<MaterialResource>();
        editors.register_inheritable_vec_collection::<Option<MaterialResource>>();
        editors.register_inheritable_vec_collection::<Color>();
        editors.register_inheritable_vec_collection::<u32>();
        editors.register_inheritable_inspectable::<Music>();
        menus::register_editors(&editors);
        maker::register_editors(&editors);
        editors.register_inheritable_inspectable::<DebugWidgets>();
        GAMES
            .iter()
            .for_each(|game| (game.register_editors)(&editors));
    }

    fn init(&mut self, _: Option<&str>, mut ctx: PluginContext) -> GameResult {
        self.make_shell(false)?;
        self.step(&mut ctx, |window_loop, ctx| {
            window_loop.init(ctx);
            Ok(())
        })
    }

    fn on_loaded(&mut self, mut ctx: PluginContext) -> GameResult {
        let Some(snapshot) = self.snapshot.take() else {
            return Ok(());
        };
        // The engine leaves interfaces as the old code made them.
        ctx.user_interfaces.clear();
        let files = ctx.resource_manager.state().resources();
        for file in files
            .into_iter()
            .filter(|file| file.try_cast::<UserInterface>().is_some())
        {
            ctx.resource_manager.state().reload_resource(file);
        }
        self.make_shell(true)?;
        self.step(&mut ctx, |window_loop, ctx| {
            window_loop.init(ctx);
            window_loop.shell.carry_on(serde_json::from_str(&snapshot)?);
            Ok(())
        })
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            let mut cheapest = QualitySettings::low();
            cheapest.csm_settings.enabled = false;
            cheapest.fxaa = false;
            graphics.renderer.set_quality_settings(&cheapest)?;
            graphics
                .renderer
                .set_backbuffer_clear_color(Color::opaque(7, 8, 26));
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, WindowLoop::lose_graphics)
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, |window_loop, ctx| {
            window_loop.handle_event(event, ctx)
        })
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MAX_LAG);
        if self.launch.is_some() {
            reload_changed_assets(ctx.resource_manager);
        }
        self.step(ctx, WindowLoop::update)
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.step(ctx, WindowLoop::late_update)
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, WindowLoop::draw)
    }
}

/// Engine workaround: only FyroxEd ever looks at what its file watcher has seen. This waits for the new files,
/// so that no script meets one that is half loaded.
fn reload_changed_assets(resources: &ResourceManager) {
    let before = pending_files(resources);
    resources.state().process_filesystem_events();
    if before == 0 {
        let all = resources.state().resources();
        all.into_iter()
            .filter(|file| file.is_loading())
            .for_each(|file| _ = block_on(file));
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

/// The engine's executor at a fixed step, with no plugin yet.
pub fn bare_executor(event_loop: EventLoop<()>, window: WindowAttributes) -> Executor {
    let graphics = GraphicsContextParams {
        window_attributes: window.with_title("Night Arcade"),
        ..Default::default()
    };
    let mut executor = Executor::from_params(Some(event_loop), graphics);
    // Engine workaround: otherwise a slow frame becomes one long tick.
    executor.set_throttle_threshold(f32::MAX);
    executor.set_resource_hot_reloading_enabled(false);
    executor
}

/// Engine workaround: it panics when it gets no graphics that it can use, and offers no way to ask first.
pub fn is_graphics_failure(panic: &std::panic::PanicHookInfo) -> bool {
    let is_in_set_up = panic
        .location()
        .is_some_and(|place| place.file().contains("fyrox-graphics-gl"));
    let message = panic.payload_as_str().unwrap_or_default();
    is_in_set_up || message.starts_with("Unable to initialize graphics context")
}
