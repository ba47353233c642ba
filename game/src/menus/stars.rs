//! A row of three stars.

use crate::{
    engine::*,
    ui::{Widget, Widgets},
};
use fyrox::gui::{UserInterface, brush::Brush};

const EARNED: Color = Color::opaque(255, 205, 70);
const MISSED: Color = Color::opaque(66, 68, 104);

/// Lights the children of a `row`. At 1.5 the second star is halfway through popping in.
pub fn show_stars(ui: &mut UserInterface, row: Widget, lit: f32) -> GameResult {
    for (before, star) in ui
        .try_get_node(row)?
        .children()
        .to_vec()
        .into_iter()
        .enumerate()
    {
        let landed = (lit - before as f32).clamp(0.0, 1.0);
        let tint = Brush::Solid(if landed > 0.0 { EARNED } else { MISSED });
        if ui.node(star).background() != tint {
            ui.node_mut(star).set_background(tint).invalidate_visual();
        }
        ui.set_pose(
            star,
            Vector2::zeros(),
            1.0 + 0.4 * libm::sinf(landed * std::f32::consts::PI),
        )?;
    }
    Ok(())
}
