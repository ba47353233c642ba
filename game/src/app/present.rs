//! The end of a tick for whoever is watching: sound, haptics, effects and the shell's own screens.

use super::{Host, screen::Screen};
use crate::{
    effects,
    menus::{SHELL_UI, ShellUi},
    run::{Phase, Run},
    script::Services,
    session::{Purpose, Stage},
    ui::{self, Command},
};
use anyhow::{Result, anyhow};

/// The smallest touch target, in points.
const LEAST_TARGET: f32 = 44.0;
/// From a win to its page, in seconds.
const CELEBRATION: f32 = 1.1;

/// Sound that is `held` waits where it is.
pub fn all(
    screen: &Screen,
    run: &Run,
    held: bool,
    shell_ui: &mut ShellUi,
    host: &mut dyn Host,
    services: &mut Services,
    stage: &mut Stage,
) -> Result<()> {
    if !services.presenting {
        return Ok(());
    }
    sound(screen, held, services, stage);
    haptics(run, services, host);
    effects(screen, run, services, stage);
    victory(screen, run, shell_ui, services, stage);
    interfaces(screen, run, shell_ui, host, services, stage)
}

fn sound(screen: &Screen, held: bool, services: &mut Services, stage: &mut Stage) {
    let silent = services.saves.muted() || screen.is_for(Purpose::Demo);
    let chosen = &services.saves.get().preferences;
    services.mixer.set_output(silent, held);
    services.mixer.follow_reloads();
    services.mixer.set_volumes(chosen.music, chosen.effects);
    if let Some(session) = screen.session() {
        // For Sound nodes that a designer adds to a level.
        let gain = if silent || held { 0.0 } else { chosen.effects.powi(2) };
        stage.scenes[session.scene()].graph.sound_context.state().bus_graph_mut().primary_bus_mut().set_gain(gain);
    }
}

fn haptics(run: &Run, services: &mut Services, host: &mut dyn Host) {
    let milliseconds = std::mem::take(&mut services.vibration);
    if milliseconds > 0 && run.by_player && services.saves.get().preferences.haptics {
        host.vibrate(milliseconds);
    }
}

fn effects(screen: &Screen, run: &Run, services: &mut Services, stage: &mut Stage) {
    services.since_flash = services.since_flash.saturating_add(1);
    if let Some(session) = screen.session().filter(|_| run.world_phase() != Phase::Paused) {
        effects::advance(&mut stage.scenes[session.scene()].graph, run);
    }
}

/// Brings up the page of a level that is won, once the win itself has been seen.
fn victory(screen: &Screen, run: &Run, shell_ui: &mut ShellUi, services: &mut Services, stage: &Stage) {
    if let Some(session) =
        screen.session().filter(|_| run.stars() > 0 && run.over_for >= CELEBRATION && !shell_ui.has_list())
    {
        shell_ui.open_victory(session, run, services, stage);
    }
}

fn interfaces(
    screen: &Screen,
    run: &Run,
    shell_ui: &mut ShellUi,
    host: &dyn Host,
    services: &mut Services,
    stage: &mut Stage,
) -> Result<()> {
    let session = screen.session();
    let shown = shell_ui.show(screen.backdrop(run), session, run, services, stage);
    shown.map_err(|error| anyhow!("{SHELL_UI}: {}", error.kind))?;
    if let (Some(session), Phase::Over) = (session, run.phase) {
        let shareable = host.can_share() && session.challenge(run).is_some();
        ui::offer(&mut stage.interfaces[services.hud], |button| *button.command == Command::Share, shareable);
    }
    if let (Some(_), Phase::Menu) = (session, run.phase) {
        ui::offer(&mut stage.interfaces[services.hud], |button| *button.continues, run.may_continue);
    }
    stage.interfaces.iter_mut().for_each(|ui| ui::fit_device(ui, services.pixel_ratio, host.cut_out()));
    if let Ok(front) = stage.interfaces.try_get_mut(shell_ui.front(session.is_some(), services)) {
        shell_ui.navigator.least_target = LEAST_TARGET * services.pixel_ratio;
        shell_ui.navigator.show(front, run.phase != Phase::Playing, services.saves.muted());
    }
    Ok(())
}
