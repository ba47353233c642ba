//! The shell in a window: its events, its size and its clock.

use super::{debug_view::DebugView, drawing::Drawing, sleep::Sleep};
use crate::{
    app::Shell,
    engine::*,
    input::{Input, KeyCode, Touch, WindowInput, typed},
    maker::Typed,
    render::LeanRenderer,
    run::{Phase, TICK},
    session::Stage,
};
use anyhow::{Result, anyhow};
use fyrox::{
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    event::{KeyEvent, MouseScrollDelta},
    keyboard::{Key, NamedKey},
    plugin::PluginContext,
    window::Fullscreen,
};

/// While an unfinished run is played again, the progress bar is drawn this seldom.
const CATCH_UP_TICKS_A_FRAME: u32 = 600;
/// How many times as fast the waits of a watched run go by.
const WAIT_SPEED: f32 = 8.0;
/// Of the mouse's wheel.
const PIXELS_A_NOTCH: f32 = 100.0;
/// An open stream keeps a phone awake, even while it is silent.
const RESTS_SOUND_DEVICE: bool = cfg!(target_os = "android");

pub struct WindowLoop {
    pub shell: Shell,
    input: WindowInput,
    drawing: Drawing,
    debug: DebugView,
    sleep: Sleep,
    /// Of the window, in pixels. A minimised one may have none.
    size: Vector2<f32>,
    /// How much of the next tick is due. Below full speed, some of the engine's steps are no tick.
    due: f32,
    /// The engine's current step is a tick.
    ticking: bool,
    hidden: bool,
    stopped: bool,
}

impl WindowLoop {
    pub fn new(shell: Shell) -> Self {
        Self {
            shell,
            input: WindowInput::default(),
            drawing: Drawing::default(),
            debug: DebugView::default(),
            sleep: Sleep::default(),
            size: Vector2::zeros(),
            due: 0.0,
            ticking: false,
            hidden: false,
            stopped: false,
        }
    }

    pub fn stop(&mut self, ctx: &mut PluginContext) {
        self.stopped = true;
        self.sleep.wake(ctx.graphics_context);
        ctx.loop_controller.exit();
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }

    pub fn init(&mut self, ctx: &mut PluginContext) {
        if !self.shell.options().engine_renderer {
            self.drawing.renderer =
                Some(LeanRenderer::new(ctx.user_interfaces, ctx.resource_manager));
        }
    }

    pub fn lose_graphics(&mut self, ctx: &mut PluginContext) -> Result<()> {
        self.drawing
            .renderer
            .iter_mut()
            .for_each(LeanRenderer::lose_context);
        // A new window is taken to be visible, and is never told that it is.
        self.size = Vector2::zeros();
        self.hidden = false;
        if let GraphicsContext::Uninitialized(params) = ctx.graphics_context {
            self.shell.host.renew_window(&mut params.window_attributes);
        }
        self.shell.inputs.interrupt();
        self.enter_background(ctx)
    }

    fn enter_background(&mut self, ctx: &PluginContext) -> Result<()> {
        if RESTS_SOUND_DEVICE {
            self.shell.services.mixer.close_device();
        }
        self.shell.enter_background(ctx.scenes)
    }

    pub fn handle_event(&mut self, event: &Event<()>, ctx: &mut PluginContext) -> Result<()> {
        match event {
            Event::AboutToWait => {
                let nothing_to_draw =
                    self.may_sleep() && (self.sleep.frame_is_final || self.hidden);
                self.sleep
                    .idle(self.size.min() > 0.0 && nothing_to_draw, ctx);
            }
            // Cmd+Q on macOS ends the loop with no other event.
            Event::LoopExiting => self.shell.save_run(ctx.scenes)?,
            Event::Suspended => self.sleep.wake(ctx.graphics_context),
            Event::WindowEvent { window_id, event } => {
                self.sleep.wake(ctx.graphics_context);
                // The canvas of a lost context still reports that it has left the page.
                if matches!(&ctx.graphics_context, GraphicsContext::Initialized(own) if own.window.id() == *window_id)
                {
                    self.hidden = match *event {
                        WindowEvent::Occluded(hidden) => hidden,
                        // Windows never says that a window is hidden, but a minimised one has no size.
                        WindowEvent::Resized(size) if cfg!(windows) => {
                            size.width.min(size.height) == 0
                        }
                        _ => self.hidden,
                    };
                }
                self.handle_window_event(event, ctx)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn handle_window_event(&mut self, event: &WindowEvent, ctx: &mut PluginContext) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => ctx.loop_controller.exit(),
            WindowEvent::DroppedFile(path) => self.shell.host.file_dropped(path),
            WindowEvent::MouseWheel { delta, .. } => self.shell.wheel(wheel_pixels(*delta)),
            WindowEvent::KeyboardInput { event, .. }
                if event.state.is_pressed() && self.shell.type_key(as_typed(event)) =>
            {
                return Ok(());
            }
            _ => {}
        }
        let Some(input) = self.input.read(event) else {
            return Ok(());
        };
        match (input, &ctx.graphics_context) {
            // A browser has its own F11.
            (Input::Press(KeyCode::F11), GraphicsContext::Initialized(graphics))
                if cfg!(not(target_arch = "wasm32")) =>
            {
                let window = &graphics.window;
                window.set_fullscreen(
                    window
                        .fullscreen()
                        .is_none()
                        .then_some(Fullscreen::Borderless(None)),
                );
                return Ok(());
            }
            // A browser counts a finger as a gesture only when it lifts.
            (Input::Press(_) | Input::Pointer(_, Touch::Up, _), _) => {
                self.shell.services.mixer.open_device()
            }
            (Input::Focus(false), _) => self.enter_background(ctx)?,
            _ => {}
        }
        self.shell.input(input);
        if let (Input::Press(key), WindowEvent::KeyboardInput { event, .. }) = (input, event)
            && let Some(typed) = typed(event)
        {
            self.shell
                .services
                .key_names
                .note(key, typed, &mut self.shell.services.saves);
        }
        Ok(())
    }

    fn may_sleep(&self) -> bool {
        self.shell.picture_is_still()
            || self.hidden && self.shell.ready() && self.shell.run.phase != Phase::Playing
    }

    /// Before the engine runs scripts and physics.
    pub fn update(&mut self, ctx: &mut PluginContext) -> Result<()> {
        self.drawing.steps += u32::from(!self.sleep.is_asleep());
        // With no window, as while Android suspends us, nothing may move.
        let has_window = self.measure(ctx.graphics_context) || self.sleep.is_asleep();
        self.due += if has_window && !self.shell.out_of_ticks() {
            self.shell.pace()
        } else {
            0.0
        };
        if self.shell.debugger.take_step() {
            self.due = 1.0;
        }
        self.ticking = self.due >= 1.0;
        ctx.scenes
            .iter_mut()
            .for_each(|scene| _ = scene.enabled.set_value_silent(false));
        if !self.ticking {
            return Ok(());
        }
        self.due -= 1.0;
        if self.shell.debugger.is_open {
            self.debug.tick.start();
        }
        if self.input.has_focus() || !RESTS_SOUND_DEVICE {
            self.shell.services.mixer.watch_device();
        }
        let was_decoding = self.shell.is_decoding();
        self.shell.before_tick(&mut stage(ctx))?;
        if was_decoding {
            // The run stands still for that moment, and does not jump ahead after it.
            *ctx.lag = 0.0;
        }
        if self.shell.scene().is_some() && !self.shell.services.scripts.ready {
            // Engine workaround: it starts a new scene's scripts only between frames. Any more steps in this one would
            // play the scene's animations without them, by an amount that depends on the frame rate.
            *ctx.lag = 0.0;
        } else if self.shell.services.scripts.catching_up {
            // The engine steps for as long as it lags. These steps say nothing of how slow the device is.
            let frame_is_due = self.shell.run.tick.is_multiple_of(CATCH_UP_TICKS_A_FRAME);
            *ctx.lag = if frame_is_due { 0.0 } else { 2.5 * TICK };
            self.drawing.steps = 0;
        } else if self.shell.is_watching_a_wait() {
            *ctx.lag += TICK * (1.0 - 1.0 / WAIT_SPEED);
            self.drawing.steps = 1;
        }
        if !self.may_sleep() {
            self.sleep.wake(ctx.graphics_context);
        }
        if self.sleep.is_asleep() {
            // The engine leaves out its late update when it has no graphics.
            return self.late_update(ctx);
        }
        if let Some(renderer) = &mut self.drawing.renderer {
            renderer.remember(self.shell.scene(), ctx.scenes);
        }
        Ok(())
    }

    pub fn late_update(&mut self, ctx: &mut PluginContext) -> Result<()> {
        if std::mem::take(&mut self.ticking) {
            self.shell.after_tick(&mut stage(ctx))?;
            self.debug.tick.stop();
        }
        self.debug
            .show(&self.shell, ctx)
            .map_err(|error| anyhow!("the debug view: {}", error.kind))
    }

    /// Follows the window's size, and says whether there is a window.
    fn measure(&mut self, graphics: &GraphicsContext) -> bool {
        let GraphicsContext::Initialized(graphics) = graphics else {
            return false;
        };
        let size = graphics.renderer.get_frame_bounds();
        let (width, height) = graphics.renderer.get_frame_size();
        if std::mem::replace(&mut self.size, size) != size && size.min() > 0.0 {
            let shell = &mut self.shell;
            shell.resize(size, graphics.window.scale_factor() as f32);
            shell.host.resized(width, height);
            shell.host.window_changed(&graphics.window);
        }
        true
    }

    pub fn draw(&mut self, ctx: &mut PluginContext) -> Result<()> {
        // A frame can follow a resize with no tick between them. It has the old layout, and must not stay.
        self.measure(ctx.graphics_context);
        self.sleep.frame_is_final = self.shell.picture_is_still();
        let standing = self.shell.world_phase() == Phase::Paused || self.shell.out_of_ticks();
        if self.shell.debugger.is_open {
            self.debug.frame.stop();
            self.debug.frame.start();
        }
        // Hit shapes are those of the latest tick.
        let between = if standing || self.shell.debugger.is_open {
            1.0
        } else {
            self.due + self.shell.pace() * (*ctx.lag / TICK).min(1.0)
        };
        self.drawing.draw(&mut self.shell, between, self.size, ctx)
    }
}

fn wheel_pixels(delta: MouseScrollDelta) -> Vector2<f32> {
    match delta {
        MouseScrollDelta::LineDelta(x, y) => Vector2::new(-x, y) * PIXELS_A_NOTCH,
        MouseScrollDelta::PixelDelta(pixels) => Vector2::new(-pixels.x, pixels.y).cast(),
    }
}

fn as_typed(event: &KeyEvent) -> Typed<'_> {
    match event.logical_key {
        Key::Named(NamedKey::Backspace) => Typed::Backspace,
        Key::Named(NamedKey::Enter | NamedKey::Escape | NamedKey::Tab) => Typed::Done,
        _ => Typed::Letters(event.text.as_deref().unwrap_or_default()),
    }
}

fn stage<'a>(ctx: &'a mut PluginContext) -> Stage<'a> {
    Stage {
        scenes: ctx.scenes,
        interfaces: ctx.user_interfaces,
        resources: ctx.resource_manager,
    }
}
