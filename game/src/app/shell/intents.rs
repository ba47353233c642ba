//! Turns what the player has done into intents, and carries them out.

use super::Shell;
use crate::{
    app::{director::Next, progress_file, screen::Screen, situation::situation},
    input::{Input, Intent, KeyCode, RunChoice},
    menus::{LevelSelect, List, LooksMenu, OpenRun, SettingsMenu},
    run::{Action, Phase},
    session::{Challenge, Purpose, Stage},
    ui::Gesture,
};
use anyhow::Result;
use fyrox::scene::SceneContainer;

impl Shell {
    /// Takes what the player has done by the platform's own means, besides following a link.
    pub(super) fn follow_host(&mut self) {
        if self.host.take_back() {
            self.queue(Input::Press(KeyCode::Escape));
        }
        if self.ready()
            && let Some(file) = self.host.take_file()
        {
            progress_file::merge(
                file,
                &self.director.levels,
                self.director.today,
                &mut self.services,
            );
            if let Some(session) = self.screen.session_mut() {
                session.refresh_record(&self.run, &self.services.saves);
            }
            self.find_offers();
        }
    }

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
        while !self.inputs.is_empty()
            && (self.ready() || matches!(self.screen, Screen::Downloading(..)))
        {
            // Input that comes just before a run waits for it.
            let starting =
                self.run.standing().skips_menu || self.services.requests.contains(&Action::Start);
            if starting && self.run.phase == Phase::Menu {
                break;
            }
            let front = stage.interfaces.try_get(self.front_ui()).ok();
            let situation = situation(&self.screen, &self.run, open_run!(self), &self.ui, front);
            let intent = self.inputs.next_intent(&situation, &mut self.ui.navigator);
            let tap = front.and_then(|front| self.ui.navigator.take_tap(front));
            for intent in intent
                .into_iter()
                .chain(tap.map(|(button, command)| Intent::Button(button, command, Gesture::Click)))
            {
                self.carry_out(intent, stage)?;
            }
        }
        let loading =
            matches!(self.screen, Screen::Loading(_)) || self.services.scripts.catching_up;
        // A press while the demo loads still ends it.
        if loading && !self.screen.is_for(Purpose::Demo) {
            self.inputs.discard();
        }
        Ok(())
    }

    fn carry_out(&mut self, intent: Intent, stage: &mut Stage) -> Result<()> {
        match (intent, self.screen.session_mut()) {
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
            (Intent::Settings, _) => self.ui.open(List::of(SettingsMenu)),
            (Intent::LevelSelect, _) => self.open_level_select(stage),
            (Intent::Looks, Some(session)) => {
                let stars = self
                    .director
                    .levels
                    .stars(session.request().game(), self.services.saves.get());
                self.ui
                    .open(List::of(LooksMenu::new(session, stars.earned, stage)));
            }
            (Intent::SaveProgress, _) => {
                progress_file::save(self.director.today, &mut *self.host, &mut self.services)
            }
            (Intent::LoadProgress, _) => self.host.ask_for_file(),
            (Intent::ToggleMute, _) => self.services.saves.toggle_mute(),
            (Intent::Share, Some(session)) if self.host.can_share() => {
                Challenge::of(session, &self.run)
                    .iter()
                    .for_each(|challenge| self.host.share(challenge));
            }
            (Intent::Quit, _) => self.quitting = cfg!(not(target_arch = "wasm32")),
            (Intent::Button(button, command, gesture), _) => {
                if let Some(intent) =
                    self.ui
                        .press(button, command, gesture, &self.run, &mut self.services)
                {
                    self.carry_out(intent, stage)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, choice: &RunChoice, stage: &mut Stage) -> Result<()> {
        // The choice may depend on what this run leaves behind.
        self.save_run(stage.scenes)?;
        let open = self.screen.request();
        let next = self.director.requests().chosen(
            choice,
            open,
            self.continuable.as_ref(),
            &mut self.services.saves,
        )?;
        self.replace_screen(next.map(Next::from), stage);
        if *choice == RunChoice::RaceBest && self.services.rival.is_none() {
            self.services
                .notify("The level has changed since that run, so it has no ghost.");
        }
        Ok(())
    }

    fn open_level_select(&mut self, stage: &Stage) {
        // A designer may have changed a title since.
        if self.options().files_change {
            self.director
                .read_levels(stage.resources, &mut self.services.saves);
        }
        if let Some(open) = open_run!(self) {
            self.ui.open(LevelSelect::open(
                open,
                self.director.today,
                &mut self.services.saves,
                stage,
            ));
        }
    }

    fn lose_focus(&mut self, scenes: &SceneContainer) -> Result<()> {
        if !self.has_audience() {
            return Ok(());
        }
        self.ui.navigator.release();
        self.pause(scenes)
    }

    fn pause(&mut self, scenes: &SceneContainer) -> Result<()> {
        let (Some(session), Phase::Playing) = (self.screen.session_mut(), self.run.phase) else {
            return Ok(());
        };
        session.pause(&mut self.run);
        // A phone may kill an app that it has put in the background.
        self.save_run_later(scenes)
    }
}
