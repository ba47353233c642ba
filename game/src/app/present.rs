//! The end of a tick for whoever is watching: sound, haptics, effects and the shell's own screens.

use super::{Host, screen::Screen};
use crate::{
    catalog::LevelIndex,
    effects,
    menus::{Backdrop, OpenRun, OptionalFiles, SHELL_UI, ShellUi},
    run::{Phase, Run},
    script::Services,
    session::{Purpose, Stage},
    ui,
};
use anyhow::{Result, anyhow};

/// The smallest touch target, in points.
const LEAST_TARGET: f32 = 44.0;

/// Sound that is `held` waits where it is.
pub fn sound_and_effects(
    screen: &Screen,
    run: &Run,
    held: bool,
    host: &mut dyn Host,
    services: &mut Services,
    stage: &mut Stage,
) {
    sound(screen, held, services, stage);
    haptics(run, services, host);
    effects(screen, run, services, stage);
}

pub fn interfaces(
    backdrop: Backdrop,
    open: Option<OpenRun>,
    levels: &LevelIndex,
    shell_ui: &mut ShellUi,
    host: &mut dyn Host,
    services: &mut Services,
    stage: &mut Stage,
) -> Result<()> {
    let mut files = OptionalFiles {
        resources: stage.resources,
        download: &mut |game, file| host.download(game, file),
        is_awaited: false,
    };
    let shown = shell_ui.show(backdrop, open, levels, &mut files, services, stage);
    let is_in_play = open.is_some_and(|open| open.run.phase == Phase::Playing);
    shown.map_err(|error| anyhow!("{SHELL_UI}: {}", error.kind))?;
    stage
        .interfaces
        .iter_mut()
        .for_each(|ui| ui::fit_device(ui, services.pixel_ratio, host.cut_out()));
    if let Ok(front) = stage
        .interfaces
        .try_get_mut(shell_ui.front(open.is_some() || backdrop == Backdrop::Maker, services))
    {
        // A page that has just come up has its buttons in their places within this tick.
        front.update_layout(front.screen_size());
        shell_ui.navigator.least_target = LEAST_TARGET * services.pixel_ratio;
        shell_ui
            .navigator
            .show(front, !is_in_play, services.saves.muted());
    }
    Ok(())
}

fn sound(screen: &Screen, held: bool, services: &mut Services, stage: &mut Stage) {
    let silent = services.saves.muted() || screen.is_for(Purpose::Demo);
    let chosen = &services.saves.get().preferences;
    services.mixer.set_output(silent, held);
    services.mixer.follow_reloads();
    services.mixer.set_volumes(chosen.music, chosen.effects);
    if let Some(session) = screen.session() {
        // For Sound nodes that a designer adds to a level.
        let gain = if silent || held {
            0.0
        } else {
            chosen.effects.powi(2)
        };
        stage.scenes[session.scene()]
            .graph
            .sound_context
            .state()
            .bus_graph_mut()
            .primary_bus_mut()
            .set_gain(gain);
    }
}

fn haptics(run: &Run, services: &mut Services, host: &mut dyn Host) {
    let milliseconds = std::mem::take(&mut services.vibration);
    if milliseconds > 0 && run.by_player() && services.saves.get().preferences.haptics {
        host.vibrate(milliseconds);
    }
}

fn effects(screen: &Screen, run: &Run, services: &mut Services, stage: &mut Stage) {
    services.since_flash = services.since_flash.saturating_add(1);
    if let Some(session) = screen
        .session()
        .filter(|session| session.world_phase(run) != Phase::Paused)
    {
        effects::advance(&mut stage.scenes[session.scene()].graph, run);
    }
}
