//! The plugin: joins the shell to the engine's window, clock and renderer.

use super::{Shell, ShellWidgets, Stage};
use crate::{
    GAMES, TICK,
    audio::Music,
    effects,
    input::{Input, Touch, WindowInput},
    render,
    render::LeanRenderer,
    script::prelude::*,
    ui,
};
use fyrox::{
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event::{Event, WindowEvent},
    event_loop::EventLoop,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    material::MaterialResource,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    renderer::QualitySettings,
    window::WindowAttributes,
};
use std::sync::Arc;

/// The most time that one frame may catch up on. Past it the game slows down and does not jump.
const MAX_LAG: f32 = 0.25;

/// With no shell, as in FyroxEd, the plugin only registers its types.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Arcade {
    #[visit(skip)]
    #[reflect(hidden)]
    live: Option<Box<Live>>,
}

struct Live {
    shell: Shell,
    window: WindowInput,
    renderer: Option<LeanRenderer>,
    /// Of the window, in pixels. A minimised one may have none.
    size: Vector2<f32>,
    ticks_since_frame: u32,
    stopped: bool,
}

impl Arcade {
    pub fn new(shell: Shell) -> Self {
        let live = Live {
            shell,
            window: WindowInput::default(),
            renderer: None,
            size: Vector2::zeros(),
            ticks_since_frame: 0,
            stopped: false,
        };
        Self { live: Some(Box::new(live)) }
    }

    pub(crate) fn shell_mut(&mut self) -> Option<&mut Shell> {
        self.live.as_mut().map(|live| &mut live.shell)
    }

    /// Runs a step of the arcade. If it fails, the host hears why and the window closes.
    fn step(
        &mut self,
        ctx: &mut PluginContext,
        step: impl FnOnce(&mut Live, &mut PluginContext) -> anyhow::Result<()>,
    ) -> GameResult {
        if let Some(live) = self.live.as_deref_mut().filter(|live| !live.stopped) {
            let mut outcome = step(live, ctx);
            if outcome.is_err() || live.shell.out_of_ticks() || ctx.loop_controller.exiting() {
                outcome = outcome.and_then(|()| live.shell.file_run());
                live.stopped = true;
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

impl Plugin for Arcade {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        effects::register(&ctx);
        render::register(&ctx);
        ui::register(&ctx);
        ctx.dyn_type_constructors.add::<ShellWidgets, Arcade>("Shell widgets");
        GAMES.iter().try_for_each(|game| (game.register)(&ctx))
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        effects::register_editors(&editors);
        ui::register_editors(&editors);
        editors.register_inheritable_option::<MaterialResource>();
        editors.register_inheritable_vec_collection::<Option<MaterialResource>>();
        editors.register_inheritable_vec_collection::<Color>();
        editors.register_inheritable_vec_collection::<u32>();
        editors.register_inheritable_inspectable::<Music>();
        editors.register_inheritable_inspectable::<ShellWidgets>();
        GAMES.iter().for_each(|game| (game.register_editors)(&editors));
    }

    fn init(&mut self, _: Option<&str>, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, |live, ctx| {
            if !live.shell.options.engine_renderer {
                live.renderer = Some(LeanRenderer::new(ctx.user_interfaces, ctx.resource_manager));
            }
            Ok(())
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

    fn on_graphics_context_destroyed(&mut self, _: PluginContext) -> GameResult {
        if let Some(live) = &mut self.live {
            live.shell.input(Input::Focus(false));
            live.renderer.iter_mut().for_each(LeanRenderer::lose_context);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, |live, ctx| {
            let Event::WindowEvent { event, .. } = event else { return Ok(()) };
            if let WindowEvent::CloseRequested = event {
                ctx.loop_controller.exit();
            }
            if let Some(input) = live.window.read(event) {
                // A browser counts a finger as a gesture only when it lifts.
                if let Input::Press(_) | Input::Pointer(_, Touch::Up, _) = input {
                    live.shell.services.mixer.open_device();
                }
                live.shell.input(input);
            }
            Ok(())
        })
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MAX_LAG);
        let mut updated = false;
        self.step(ctx, |live, ctx| {
            let GraphicsContext::Initialized(graphics) = &ctx.graphics_context else { return Ok(()) };
            let (size, (width, height)) = (graphics.renderer.get_frame_bounds(), graphics.renderer.get_frame_size());
            if std::mem::replace(&mut live.size, size) != size && size.min() > 0.0 {
                live.shell.services.screen = size;
                live.shell.host.resized(width, height);
            }
            live.shell.before_tick(&mut stage(ctx))?;
            if let Some(renderer) = &mut live.renderer {
                renderer.remember(live.shell.scene(), ctx.scenes);
            }
            live.ticks_since_frame += 1;
            updated = true;
            Ok(())
        })?;
        // With no window, as while Android suspends us, nothing may move.
        if !updated {
            ctx.scenes.iter_mut().for_each(|scene| _ = scene.enabled.set_value_silent(false));
        }
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.step(ctx, |live, ctx| live.shell.after_tick(&mut stage(ctx)))
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.step(&mut ctx, |live, ctx| {
            let shell = &mut live.shell;
            shell.services.detail =
                effects::adapt_detail(shell.services.detail, std::mem::take(&mut live.ticks_since_frame));
            if let Some(renderer) = &mut live.renderer {
                let between = if shell.run.phase == Phase::Paused { 1.0 } else { (*ctx.lag / TICK).min(1.0) };
                renderer.draw(shell.scene(), shell.run.ready, between, ctx)?;
            }
            // The engine draws the scenes that are enabled; the next tick decides anew which run.
            let engine_draws = live.renderer.is_none();
            ctx.scenes.iter_mut().for_each(|scene| _ = scene.enabled.set_value_silent(engine_draws));
            Ok(())
        })
    }
}

fn stage<'a>(ctx: &'a mut PluginContext) -> Stage<'a> {
    Stage { scenes: ctx.scenes, interfaces: ctx.user_interfaces, resources: ctx.resource_manager }
}

/// The engine's executor, set up to run the arcade in a window at a fixed step.
pub fn executor(mut shell: Shell, event_loop: EventLoop<()>, window: WindowAttributes) -> Executor {
    // Before the engine opens its own, in case the device admits only one stream.
    if cfg!(not(target_arch = "wasm32")) {
        shell.services.mixer.open_device();
    }
    let graphics = GraphicsContextParams { window_attributes: window.with_title("Night Arcade"), ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), graphics);
    // Otherwise a slow frame becomes one long tick.
    executor.set_throttle_threshold(f32::MAX);
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_plugin(Arcade::new(shell));
    executor
}
