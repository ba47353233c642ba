//! The shell in a window: its clock, its picture, and its naps.

use super::{Shell, Stage};
use crate::{
    effects,
    input::{Input, KeyCode, Touch, WindowInput},
    render::{self, LeanRenderer},
    save::Quality,
    script::prelude::*,
};
use anyhow::Result;
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    event::{Event, WindowEvent},
    event_loop::ControlFlow,
    plugin::PluginContext,
    window::Fullscreen,
};
use std::time::Duration;

/// How often a dozing arcade looks at the gamepads, which wake no event loop.
const NAP: Duration = Duration::from_millis(80);

pub struct Live {
    pub shell: Shell,
    pub stopped: bool,
    window: WindowInput,
    renderer: Option<LeanRenderer>,
    /// Of the window, in pixels. A minimised one may have none.
    size: Vector2<f32>,
    steps_since_frame: u32,
    /// How much of the next tick is due. Below full speed, some of the engine's steps are no tick.
    due: f32,
    /// The engine's current step is a tick.
    ticking: bool,
    hidden: bool,
    /// The scene is drawn with fewer pixels than the window has.
    reduced: bool,
    /// The frame on screen is the one that will stay there.
    settled: bool,
    /// The engine draws without end while it has a graphics context, so to doze is to keep that here.
    dozing: Option<GraphicsContext>,
}

impl Live {
    pub fn new(shell: Shell) -> Self {
        Self {
            shell,
            stopped: false,
            window: WindowInput::default(),
            renderer: None,
            size: Vector2::zeros(),
            steps_since_frame: 0,
            due: 0.0,
            ticking: false,
            hidden: false,
            reduced: false,
            settled: false,
            dozing: None,
        }
    }

    pub fn init(&mut self, ctx: &mut PluginContext) {
        if !self.shell.options.engine_renderer {
            self.renderer = Some(LeanRenderer::new(ctx.user_interfaces, ctx.resource_manager));
        }
    }

    pub fn lose_graphics(&mut self, ctx: &mut PluginContext) -> Result<()> {
        self.renderer.iter_mut().for_each(LeanRenderer::lose_context);
        self.size = Vector2::zeros();
        if let GraphicsContext::Uninitialized(params) = ctx.graphics_context {
            self.shell.host.renew_window(&mut params.window_attributes);
        }
        // Straight to the queue, because no other window has taken the gamepads.
        self.shell.inputs.push_back(Input::Focus(false));
        self.shell.look_away()
    }

    pub fn hear(&mut self, event: &Event<()>, ctx: &mut PluginContext) -> Result<()> {
        match event {
            Event::AboutToWait if self.size.min() == 0.0 && self.shell.host.has_ended() => ctx.loop_controller.exit(),
            Event::AboutToWait => self.doze(ctx),
            Event::Suspended => self.wake(ctx.graphics_context),
            Event::WindowEvent { event, .. } => {
                self.wake(ctx.graphics_context);
                self.hear_window(event, ctx)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn hear_window(&mut self, event: &WindowEvent, ctx: &mut PluginContext) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => ctx.loop_controller.exit(),
            WindowEvent::Occluded(hidden) => self.hidden = *hidden,
            _ => {}
        }
        let Some(input) = self.window.read(event) else { return Ok(()) };
        match (input, &ctx.graphics_context) {
            // A browser has its own F11.
            (Input::Press(KeyCode::F11), GraphicsContext::Initialized(graphics))
                if cfg!(not(target_arch = "wasm32")) =>
            {
                let window = &graphics.window;
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
                return Ok(());
            }
            // A browser counts a finger as a gesture only when it lifts.
            (Input::Press(_) | Input::Pointer(_, Touch::Up, _), _) => self.shell.services.mixer.open_device(),
            (Input::Focus(false), _) => self.shell.look_away()?,
            _ => {}
        }
        self.shell.input(input);
        Ok(())
    }

    fn may_doze(&self) -> bool {
        self.shell.resting() || self.hidden && self.shell.ready() && self.shell.run.phase != Phase::Playing
    }

    fn doze(&mut self, ctx: &mut PluginContext) {
        if self.dozing.is_none() && self.size.min() > 0.0 && self.may_doze() && (self.settled || self.hidden) {
            let stand_in = GraphicsContext::Uninitialized(Default::default());
            self.dozing = Some(std::mem::replace(ctx.graphics_context, stand_in));
        }
        if let (ApplicationLoopController::ActiveEventLoop(events), Some(_)) = (ctx.loop_controller, &self.dozing) {
            events.set_control_flow(ControlFlow::wait_duration(NAP));
        }
    }

    pub fn wake(&mut self, graphics: &mut GraphicsContext) {
        if let Some(kept) = self.dozing.take() {
            (*graphics, self.settled) = (kept, false);
        }
    }

    /// Before the engine runs scripts and physics.
    pub fn update(&mut self, ctx: &mut PluginContext) -> Result<()> {
        self.steps_since_frame += u32::from(self.dozing.is_none());
        // With no window, as while Android suspends us, nothing may move.
        let has_window = self.measure(ctx.graphics_context) || self.dozing.is_some();
        self.due += if has_window { self.shell.pace() } else { 0.0 };
        self.ticking = self.due >= 1.0;
        ctx.scenes.iter_mut().for_each(|scene| _ = scene.enabled.set_value_silent(false));
        if !self.ticking {
            return Ok(());
        }
        self.due -= 1.0;
        self.shell.before_tick(&mut stage(ctx))?;
        if !self.may_doze() {
            self.wake(ctx.graphics_context);
        }
        if self.dozing.is_some() {
            // The engine leaves out its late update when it has no graphics.
            return self.late_update(ctx);
        }
        if let Some(renderer) = &mut self.renderer {
            renderer.remember(self.shell.scene(), ctx.scenes);
        }
        Ok(())
    }

    pub fn late_update(&mut self, ctx: &mut PluginContext) -> Result<()> {
        if std::mem::take(&mut self.ticking) { self.shell.after_tick(&mut stage(ctx)) } else { Ok(()) }
    }

    /// Follows the window's size, and says whether there is a window.
    fn measure(&mut self, graphics: &GraphicsContext) -> bool {
        let GraphicsContext::Initialized(graphics) = graphics else { return false };
        let (size, (width, height)) = (graphics.renderer.get_frame_bounds(), graphics.renderer.get_frame_size());
        if std::mem::replace(&mut self.size, size) != size && size.min() > 0.0 {
            let shell = &mut self.shell;
            (shell.services.screen, shell.services.pixel_ratio) = (size, graphics.window.scale_factor() as f32);
            shell.idle_ticks = 0;
            shell.host.resized(width, height);
            shell.host.window_changed(&graphics.window);
        }
        true
    }

    pub fn draw(&mut self, ctx: &mut PluginContext) -> Result<()> {
        // A frame can follow a resize with no tick between them. It has the old layout, and must not stay.
        self.measure(ctx.graphics_context);
        let (shell, steps) = (&mut self.shell, std::mem::take(&mut self.steps_since_frame));
        let quality = shell.services.saves.get().preferences.quality;
        shell.services.detail = match quality {
            Quality::Auto => effects::adapt_detail(shell.services.detail, steps),
            Quality::High => 1.0,
            Quality::Low => effects::LEAST_DETAIL,
        };
        // Auto stays down until the game is left, or it would go up and down every few seconds.
        let stays = self.reduced && quality == Quality::Auto;
        self.reduced = shell.scene().is_some() && (stays || shell.services.detail <= effects::LEAST_DETAIL);
        self.settled = shell.resting();
        if let Some(renderer) = &mut self.renderer {
            let between = self.due + shell.pace() * (*ctx.lag / TICK).min(1.0);
            let between = if shell.run.phase == Phase::Paused { 1.0 } else { between };
            renderer.draw(shell.scene(), shell.run.ready, between, self.reduced, ctx)?;
            ctx.user_interfaces.iter_mut().for_each(|ui| render::batch(&mut ui.drawing_context.render_data, self.size));
        }
        if let GraphicsContext::Initialized(graphics) = &ctx.graphics_context {
            let own = self.renderer.as_ref().map_or(0, |renderer| renderer.draw_calls);
            shell.host.drew(own + graphics.renderer.get_statistics().geometry.draw_calls);
        }
        // The engine draws the scenes that are enabled; the next tick decides anew which run.
        let engine_draws = self.renderer.is_none();
        ctx.scenes.iter_mut().for_each(|scene| _ = scene.enabled.set_value_silent(engine_draws));
        Ok(())
    }
}

pub fn stage<'a>(ctx: &'a mut PluginContext) -> Stage<'a> {
    Stage { scenes: ctx.scenes, interfaces: ctx.user_interfaces, resources: ctx.resource_manager }
}
