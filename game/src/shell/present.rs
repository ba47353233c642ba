//! The end of a tick for whoever is watching: sound, haptics, effects and the shell's own screens.

use super::{
    Interlude, Place, Shell, Stage,
    launcher::{self, Showing},
};
use crate::{
    run::Phase,
    ui::{self, Command},
};
use anyhow::{Result, anyhow};

/// Ticks after which every fade has ended.
const SETTLED: u32 = 45;

impl Shell {
    /// Whether the picture stays as it is until someone does something.
    pub fn resting(&self) -> bool {
        self.run.phase == Phase::Paused && self.idle_ticks > SETTLED && !self.launcher.has_notice()
    }

    /// Holds the sound at once, for when no tick may come for a long time.
    pub fn hush(&mut self) {
        self.services.mixer.set_output(self.muted(), true);
    }

    /// The player has looked away. A hidden tab or app may be ended before its next tick, so the run is filed now.
    pub fn look_away(&mut self) -> Result<()> {
        self.hush();
        if self.run.phase == Phase::Playing { self.file_run() } else { Ok(()) }
    }

    pub(super) fn present(&mut self, stage: &mut Stage) -> Result<()> {
        if !self.services.presenting {
            return Ok(());
        }
        let muted = self.muted();
        let silent = muted || self.interlude == Some(Interlude::Demo);
        let held = self.run.phase == Phase::Paused || !self.focused;
        let chosen = &self.services.saves.get().preferences;
        self.services.mixer.set_output(silent, held);
        self.services.mixer.follow_reloads();
        self.services.mixer.set_volumes(chosen.music, chosen.effects);
        self.services.since_flash = self.services.since_flash.saturating_add(1);
        let vibration = std::mem::take(&mut self.services.vibration);
        if vibration > 0 && self.run.by_player && chosen.haptics {
            self.host.vibrate(vibration);
        }
        if let Ok(scene) = stage.scenes.try_get_mut(self.scene()) {
            // For Sound nodes that a designer adds to a level.
            let gain = if silent || held { 0.0 } else { chosen.effects.powi(2) };
            scene.graph.sound_context.state().bus_graph_mut().primary_bus_mut().set_gain(gain);
            if self.run.phase != Phase::Paused {
                crate::effects::advance(&mut scene.graph, &mut self.run);
            }
        }
        let showing = match &self.place {
            Place::Starting => Showing::Loading(0.0),
            Place::Loading(_, progress) => Showing::Loading(progress.fraction),
            Place::Launcher => Showing::Launcher,
            Place::Game(_) => Showing::Game,
        };
        if let Ok(ui) = stage.interfaces.try_get_mut(self.shell_ui) {
            let caption = self.caption();
            let shown = self.launcher.show(ui, showing, &caption, &mut self.services.saves);
            shown.and_then(|()| self.show_panel(ui)).map_err(|error| anyhow!("{}: {}", launcher::PATH, error.kind))?;
        }
        if let (Ok(hud), Phase::Over) = (stage.interfaces.try_get_mut(self.services.hud), self.run.phase) {
            ui::offer(hud, &Command::Share, self.challenge().is_some());
        }
        if let Ok(front) = stage.interfaces.try_get_mut(self.front_ui()) {
            ui::keep_clear(front, self.host.cut_out());
            self.navigator.show(front, self.run.phase != Phase::Playing, muted);
        }
        Ok(())
    }
}
