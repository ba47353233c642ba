//! A puzzle's UNDO button.

use crate::{
    script::prelude::*,
    ui::{self, Widgets},
    zenith_cube::{Launcher, Undo, undo::UNDO},
};

pub fn show(launcher: Handle<Node>, ctx: &mut Context) -> GameResult {
    let (ui, graph) = (ctx.interfaces.try_get_mut(ctx.services.hud)?, &ctx.scene.graph);
    let (launcher, is_puzzle) = (graph.script::<Launcher>(launcher)?, ctx.run.progress.is_some());
    let Some(button) = ui::named(ui, "UNDO") else { return Ok(()) };
    ui.show(button, is_puzzle && graph.first::<Undo>().is_some())?;
    ui.set_opacity(button, if launcher.shots > 0 { 1.0 } else { 0.35 })?;
    if let Some((key, _)) = ui.find_by_name(button, "Key").filter(|_| is_puzzle) {
        let bound = ctx.services.saves.get().preferences.keys.bound_to(UNDO.key());
        ui.keep_text(key, ctx.services.key_names.name(bound))?;
    }
    // It beckons when nothing else is left to do.
    let beckons = launcher.left == Some(0) && !launcher.waiting && !ctx.services.reduced_motion;
    ui.set_pose(button, Vector2::zeros(), if beckons { 1.0 + 0.1 * (launcher.since_shot * 7.0).sin() } else { 1.0 })?;
    if ctx.services.clicked(&[button]) {
        ctx.services.requests.push(UNDO.with(1.0));
    }
    Ok(())
}
