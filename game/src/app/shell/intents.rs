//! Turns the queued input into intents, and carries them out.

use super::Shell;
use crate::{
    app::{director::Next, making, progress_file, screen::Screen, sharing, situation::situation},
    input::{Input, Intent, RunChoice},
    menus::{List, SettingsMenu},
    run::{Action, Phase},
    session::{Purpose, Stage},
    ui::Gesture,
};
use anyhow::Result;
use fyrox::scene::SceneContainer;

impl Shell {
    pub(super) fn read_inputs(&mut self, stage: &mut Stage) -> Result<()> {
        let gamepads = self.host.poll_gamepads();
        // A browser counts a gamepad's button as a gesture too.
        if gamepads
            .iter()
            .any(|input| matches!(input, Input::Press(_)))
            && cfg!(target_arch = "wasm32")
        {
            self.services.mixer.open_device();
        }
        self.inputs.begin_tick(gamepads, self.ready());
        while !self.inputs.is_empty() && (self.ready() || self.screens.current.is_downloading()) {
            // Input that comes just before a run waits for it.
            let starting =
                self.run.standing().skips_menu || self.services.requests.contains(&Action::Start);
            if starting && self.run.phase == Phase::Menu {
                break;
            }
            let front = stage.interfaces.try_get(self.front_ui()).ok();
            let situation = situation(
                &self.screens.current,
                &self.run,
                self.screens.open_run(&self.run, &*self.host),
                &self.screens.ui,
                front,
            );
            let intent = self
                .inputs
                .next_intent(&situation, &mut self.screens.ui.navigator);
            let tap = front.and_then(|front| self.screens.ui.navigator.take_tap(front));
            for intent in intent
                .into_iter()
                .chain(tap.map(|(button, command)| Intent::Button(button, command, Gesture::Click)))
            {
                self.carry_out(intent, stage)?;
            }
        }
        let loading =
            matches!(self.screens.current, Screen::Loading(_)) || self.services.scripts.catching_up;
        // A press while the demo loads still ends it.
        if loading && !self.screens.current.is_for(Purpose::Demo) {
            self.inputs.discard();
        }
        Ok(())
    }

    fn carry_out(&mut self, intent: Intent, stage: &mut Stage) -> Result<()> {
        match (intent, self.screens.current.session_mut()) {
            (Intent::Make(input), _) => {
                let run = making::input(
                    input,
                    &mut self.screens,
                    &mut *self.host,
                    &mut self.services,
                    stage,
                )?;
                run.into_iter().for_each(|run| self.run = run);
            }
            (Intent::Pause | Intent::Launcher | Intent::NewRun(RunChoice::Menu), _)
                if self.run.standing().is_try =>
            {
                self.end_try(stage)?
            }
            (Intent::Maker, _) => self.show(self.game().map(Next::Maker), stage)?,
            (Intent::Play(input), Some(session)) => session.feed(input, &self.services, stage),
            (Intent::Start, _) => self.services.requests.push(Action::Start),
            (Intent::Undo, Some(session)) => {
                let undo = session.request().game().undo;
                self.services.requests.extend(
                    undo.into_iter()
                        .flat_map(|undo| [Action::PlayOn, undo.with(1.0)]),
                );
            }
            (Intent::Pause, _) => self.pause(stage.scenes)?,
            (Intent::Resume, Some(session)) if self.run.phase == Phase::Paused => {
                session.resume(&mut self.run)
            }
            (Intent::LostFocus, _) => self.lose_focus(stage.scenes)?,
            (Intent::NewRun(choice), _) => self.choose(&choice, stage)?,
            (Intent::Launcher, _) => self.show(Some(Next::Launcher), stage)?,
            (Intent::Settings, _) => self.screens.ui.open(List::of(SettingsMenu)),
            (Intent::LevelSelect, _) => {
                self.screens
                    .open_level_select(&self.run, &*self.host, &mut self.services, stage)
            }
            (Intent::Looks, _) => self.screens.open_looks(&self.services, stage),
            (Intent::SaveProgress, _) => progress_file::save(
                self.screens.director.today,
                &mut *self.host,
                &mut self.services,
            ),
            (Intent::LoadProgress, _) => self.host.ask_for_file(),
            (Intent::ToggleMute, _) => self.services.saves.toggle_mute(),
            (Intent::Share, _) if !self.screens.ui.has_list() => sharing::share_result(
                &mut self.screens,
                &self.run,
                &mut *self.host,
                &mut self.services,
            ),
            (Intent::Send, _) => sharing::send(&self.screens, &mut *self.host),
            (Intent::Copy(text), _) => sharing::copy(&text, &mut *self.host, &mut self.services),
            (Intent::Quit, _) => self.quitting = self.host.quit(),
            (Intent::Button(button, command, gesture), _) => {
                if let Some(intent) =
                    self.screens
                        .ui
                        .press(button, command, gesture, &self.run, &mut self.services)
                {
                    self.carry_out(intent, stage)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn end_try(&mut self, stage: &mut Stage) -> Result<()> {
        let back = making::end_try(&mut self.screens, &self.run, &mut self.services, stage);
        self.replace_screen(back, stage);
        self.screens
            .refresh_maker(&mut *self.host, &mut self.services, stage)
    }

    fn choose(&mut self, choice: &RunChoice, stage: &mut Stage) -> Result<()> {
        // The choice may depend on what this run leaves behind.
        self.save_run(stage.scenes)?;
        let open = self.screens.current.request();
        let next = self.screens.director.requests().chosen(
            choice,
            open,
            self.screens.offers.continuable.as_ref(),
            &mut self.services.saves,
        )?;
        self.replace_screen(next.map(Next::from), stage);
        if *choice == RunChoice::RaceBest && self.services.rival.is_none() {
            self.services
                .notify("The level has changed since that run, so it has no ghost.");
        }
        Ok(())
    }

    fn lose_focus(&mut self, scenes: &SceneContainer) -> Result<()> {
        if !self.has_audience() {
            return Ok(());
        }
        self.screens.ui.navigator.release();
        self.pause(scenes)
    }

    fn pause(&mut self, scenes: &SceneContainer) -> Result<()> {
        let (Some(session), Phase::Playing) = (self.screens.current.session_mut(), self.run.phase)
        else {
            return Ok(());
        };
        session.pause(&mut self.run);
        // A phone may kill an app that it has put in the background.
        self.save_run_later(scenes)
    }
}
