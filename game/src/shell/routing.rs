//! Decides whom a person's input is for: the shell, a button, or the game.

use super::{Game, Interlude, Place, Shell, Stage, choices::Choice};
use crate::{
    input::{Action, Input, KeyCode, Touch, View},
    run::Phase,
    ui::{Command, Gesture, Reading, Widget},
};
use anyhow::{Context, Result};

impl Shell {
    pub(super) fn route(&mut self, input: Input, stage: &mut Stage) -> Result<()> {
        let (phase, demo) = (self.run.phase, self.interlude == Some(Interlude::Demo));
        let bare = self.panel.is_none();
        self.held.note(input);
        // Not every platform says when a window is back.
        self.focused |= matches!(input, Input::Press(_) | Input::Pointer(_, Touch::Down, _));
        match (input, phase) {
            (Input::Focus(focused), _) => self.set_focus(focused)?,
            // Whatever ends a demo does nothing else.
            (Input::Press(_) | Input::Flick(_) | Input::Pointer(_, Touch::Up, _), _) if demo => self.leave(stage)?,
            _ if demo => {}
            (Input::Flick(_), Phase::Playing) => {}
            (Input::Flick(arrow), _) => {
                if let Ok(ui) = stage.interfaces.try_get(self.front_ui())
                    && let Reading::Used(button, command, gesture) = self.navigator.read(ui, Input::Press(arrow), true)
                {
                    self.use_button(button, command, gesture, stage)?;
                }
            }
            (Input::Press(KeyCode::KeyM), _) => self.obey(Command::Mute, stage)?,
            (Input::Press(KeyCode::Escape | KeyCode::KeyP | KeyCode::BrowserBack), Phase::Playing) => {
                self.obey(Command::Pause, stage)?;
            }
            (Input::Press(KeyCode::KeyP), Phase::Paused) if bare => self.obey(Command::Resume, stage)?,
            (Input::Press(KeyCode::BrowserBack), Phase::Paused) if bare => self.obey(Command::Leave, stage)?,
            (Input::Press(KeyCode::BrowserBack), _) if bare && self.open().is_none() => {
                self.quitting = cfg!(not(target_arch = "wasm32"));
            }
            (Input::Press(KeyCode::KeyL), Phase::Over) => self.obey(Command::Share, stage)?,
            // These were meant for the run, and must not land on a button of its result.
            (Input::Pointer(_, Touch::Down, _), Phase::Over) if !self.run.may_restart => {}
            (Input::Press(key), Phase::Over) if !self.run.may_restart && key != KeyCode::Escape => {}
            _ => {
                let Ok(ui) = stage.interfaces.try_get(self.front_ui()) else { return Ok(()) };
                let uncovered = bare && !crate::ui::covered(ui);
                let game = self.open().map(|open| open.level.game).filter(|_| uncovered);
                let waiting = game.filter(|_| matches!(phase, Phase::Menu | Phase::Over));
                if matches!(input, Input::Press(key) if waiting.is_some_and(|game| game.start_keys.contains(&key))) {
                    return self.obey(Command::Start, stage);
                }
                match self.navigator.read(ui, input, phase != Phase::Playing) {
                    Reading::Used(button, command, gesture) => self.use_button(button, command, gesture, stage)?,
                    Reading::Taken => {}
                    Reading::Passed if phase == Phase::Playing => self.feed_game(input, stage),
                    Reading::Passed => {
                        if matches!(input, Input::Pointer(_, Touch::Down, _))
                            && waiting.is_some_and(|game| game.tap_starts)
                        {
                            self.obey(Command::Start, stage)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn set_focus(&mut self, focused: bool) -> Result<()> {
        // Nobody is at the keys of an autopilot or a replay, so those play on in the background.
        if self.open().is_none() || self.run.by_player || self.interlude == Some(Interlude::Replay) {
            self.focused = focused;
            if !focused {
                self.navigator.release();
                self.pause()?;
            }
        }
        Ok(())
    }

    /// Play begins or goes on, and the game has heard nothing meanwhile.
    pub(super) fn hand_over_controls(&mut self, stage: &Stage) {
        self.held.inputs().into_iter().for_each(|input| self.feed_game(input, stage));
    }

    fn feed_game(&mut self, input: Input, stage: &Stage) {
        if let (Place::Game(open), true) = (&mut self.place, self.run.by_player) {
            open.controls.feed(input, &View { graph: &stage.scenes[open.scene].graph, screen: self.services.screen });
        }
    }

    fn use_button(&mut self, button: Widget, command: Command, gesture: Gesture, stage: &mut Stage) -> Result<()> {
        match command {
            Command::Script | Command::Slider if self.panel.is_some() => self.use_panel(button, gesture, stage)?,
            Command::Script | Command::Slider => self.services.gestures.push((button, gesture)),
            _ => self.obey(command, stage)?,
        }
        if gesture == Gesture::Click {
            self.click();
        }
        Ok(())
    }

    pub(super) fn click(&mut self) {
        // Sound is held in pause, and clicks would pile up behind it.
        if let (Some(click), false) = (&self.click, self.run.phase == Phase::Paused) {
            self.services.mixer.play(click, 1.0);
        }
    }

    fn obey(&mut self, command: Command, stage: &mut Stage) -> Result<()> {
        match (command, self.run.phase) {
            (Command::Start, Phase::Menu) => self.services.requests.push(Action::Start),
            (Command::Start, Phase::Over | Phase::Paused) => self.restart(true, stage)?,
            (Command::Menu, _) => {
                // Filed while it is still known which record it counts for.
                self.file_run()?;
                self.end_interlude();
                self.course = self.usual_course();
                self.reset(self.next_seed(), stage);
            }
            (Command::Pause, _) => self.pause()?,
            (Command::Resume, Phase::Paused) => self.run.phase = Phase::Playing,
            (Command::Leave, _) => self.leave(stage)?,
            (Command::Mute, _) => {
                let muted = !self.muted();
                self.services.saves.change(|save| save.gem_catcher_muted = muted);
            }
            (Command::Open(id), _) if self.open().is_none() => {
                let game = Game::named(&id).context(super::launcher::PATH)?;
                let asked_for = self.options.game.is_some_and(|first| first.id == game.id);
                self.go_to(game, self.options.level.clone().filter(|_| asked_for), self.usual_course(), false, stage)?;
            }
            (Command::Settings, Phase::Menu | Phase::Paused | Phase::Over) => self.open_settings(),
            (Command::Levels, Phase::Menu) => self.open_levels(stage),
            (Command::Daily, Phase::Menu) => self.choose(Choice::Daily, Gesture::Click, stage)?,
            (Command::Share, Phase::Over) => self.challenge().iter().for_each(|result| self.host.share(result)),
            _ => {}
        }
        Ok(())
    }

    /// The run is filed too, because a phone may kill an app that it has put in the background.
    fn pause(&mut self) -> Result<()> {
        let (Place::Game(open), Phase::Playing) = (&mut self.place, self.run.phase) else { return Ok(()) };
        open.controls.release();
        self.run.phase = Phase::Paused;
        self.file_run()
    }
}
