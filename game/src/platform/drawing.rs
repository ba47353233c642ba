//! Draws each frame, at the quality that the player has chosen or the device has time for.

use crate::{app::Shell, effects, engine::*, render::LeanRenderer, save::Quality, ui};
use anyhow::Result;
use fyrox::{engine::GraphicsContext, plugin::PluginContext};

#[derive(Default)]
pub struct Drawing {
    /// Without it the engine's own pipeline draws.
    pub renderer: Option<LeanRenderer>,
    /// The engine's steps since the latest frame, which tell how slow the device is.
    pub steps: u32,
    /// The scene is drawn with fewer pixels than the window has.
    reduced: bool,
}

impl Drawing {
    /// Draws the scene as it stands `between` the tick before (0) and the latest one (1).
    pub fn draw(
        &mut self,
        shell: &mut Shell,
        between: f32,
        size: Vector2<f32>,
        ctx: &mut PluginContext,
    ) -> Result<()> {
        let was_updated = self.steps > 0;
        self.choose_quality(shell);
        ctx.user_interfaces
            .iter_mut()
            .for_each(ui::space_letters_evenly);
        if let Some(renderer) = &mut self.renderer {
            if was_updated {
                renderer.tidy();
            }
            shell.host.lean_pass(true);
            renderer.draw(
                shell.scene(),
                shell.services.scripts.ready && !shell.services.scripts.catching_up,
                between,
                self.reduced,
                ctx,
            )?;
            shell.host.lean_pass(false);
            ctx.user_interfaces
                .iter_mut()
                .for_each(|ui| renderer.join_widgets(&mut ui.drawing_context.render_data, size));
        }
        if let GraphicsContext::Initialized(graphics) = &ctx.graphics_context {
            let own = self
                .renderer
                .as_ref()
                .map_or(0, |renderer| renderer.draw_calls);
            shell
                .host
                .drew(own + graphics.renderer.get_statistics().geometry.draw_calls);
        }
        // The engine draws the scenes that are enabled; the next tick decides anew which run.
        let engine_draws = self.renderer.is_none();
        ctx.scenes
            .iter_mut()
            .for_each(|scene| _ = scene.enabled.set_value_silent(engine_draws));
        Ok(())
    }

    fn choose_quality(&mut self, shell: &mut Shell) {
        let quality = shell.services.saves.get().preferences.quality;
        let steps = std::mem::take(&mut self.steps);
        shell.services.detail = match quality {
            Quality::Auto => effects::adapt_detail(shell.services.detail, steps),
            Quality::High => 1.0,
            Quality::Low => effects::LEAST_DETAIL,
        };
        // Auto stays down until the game is left, or it would go up and down every few seconds.
        let stays = self.reduced && quality == Quality::Auto;
        self.reduced =
            shell.scene().is_some() && (stays || shell.services.detail <= effects::LEAST_DETAIL);
    }
}
