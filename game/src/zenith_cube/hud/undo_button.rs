//! A puzzle's UNDO and GIVE UP buttons.

use super::HudWidgets;
use crate::{
    script::prelude::*,
    ui::Widgets,
    zenith_cube::{
        cubes::Launcher,
        puzzle::{GIVE_UP, UNDO, Undo},
        rules::mode,
    },
};

pub fn show(launcher: Handle<Node>, widgets: &HudWidgets, ctx: &mut Context) -> GameResult {
    let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
    let graph = &ctx.scene.graph;
    let has_undo = mode(ctx.run).takes_turns() && graph.first::<Undo>().is_some();
    // A lost puzzle's result has an UNDO of its own.
    let is_offered = has_undo && ctx.run.phase == Phase::Playing;
    let launcher = graph.script::<Launcher>(launcher)?;
    let is_stuck = launcher.left == Some(0) && !launcher.waiting && ctx.run.phase == Phase::Playing;
    ui.show(widgets.undo, is_offered)?;
    ui.show(widgets.give_up, is_stuck)?;
    if ctx.services.clicked(&[widgets.give_up]) {
        ctx.services.requests.push(GIVE_UP.with(1.0));
    }
    if !is_offered {
        return Ok(());
    }
    ui.set_opacity(widgets.undo, if launcher.shots > 0 { 1.0 } else { 0.35 })?;
    let bound = ctx
        .services
        .saves
        .get()
        .preferences
        .keys
        .bound_to(UNDO.key());
    ui.show(widgets.undo_key, ctx.services.has_keyboard)?;
    ui.keep_text(widgets.undo_key, ctx.services.key_names.name(bound))?;
    // It beckons when nothing else is left to do.
    let beckons = is_stuck && !ctx.services.reduced_motion;
    ui.set_pose(
        widgets.undo,
        Vector2::zeros(),
        if beckons {
            1.0 + 0.1 * libm::sinf(launcher.since_shot * 7.0)
        } else {
            1.0
        },
    )?;
    if ctx.services.clicked(&[widgets.undo]) {
        ctx.services.requests.push(UNDO.with(1.0));
    }
    Ok(())
}
