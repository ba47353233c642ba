//! Stops drawing while the picture cannot change.
//!
//! Engine workaround: the engine draws without end while it has a graphics context, so the context is kept here instead.

use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    event_loop::ControlFlow,
    plugin::PluginContext,
};
use std::time::Duration;

/// How often a sleeping arcade looks at the gamepads, which wake no event loop.
const POLL_INTERVAL: Duration = Duration::from_millis(80);

#[derive(Default)]
pub struct Sleep {
    graphics: Option<GraphicsContext>,
    /// The frame on screen is the one that will stay there.
    pub frame_is_final: bool,
}

impl Sleep {
    pub fn is_asleep(&self) -> bool {
        self.graphics.is_some()
    }

    /// Called when the event loop has nothing more to do. Falls asleep if that is `allowed`.
    pub fn idle(&mut self, allowed: bool, ctx: &mut PluginContext) {
        if allowed && !self.is_asleep() {
            let stand_in = GraphicsContext::Uninitialized(Default::default());
            self.graphics = Some(std::mem::replace(ctx.graphics_context, stand_in));
        }
        if let (ApplicationLoopController::ActiveEventLoop(events), true) =
            (ctx.loop_controller, self.is_asleep())
        {
            events.set_control_flow(ControlFlow::wait_duration(POLL_INTERVAL));
        }
    }

    pub fn wake(&mut self, graphics: &mut GraphicsContext) {
        if let Some(kept) = self.graphics.take() {
            *graphics = kept;
            self.frame_is_final = false;
        }
    }
}
