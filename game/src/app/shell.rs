//! The shell: takes each tick from input, through intents and actions, to records and presentation.

use super::{
    Debugger, Host, Options,
    director::Next,
    making, present, progress_file, requests,
    screen::Screen,
    screens::Screens,
    sharing,
    situation::situation,
    state::{buttons, state},
};
use crate::{
    Game,
    catalog::{LevelIndex, LevelSource},
    input::{Input, InputQueue, Intent, KeyCode, RunChoice},
    maker::{self, Typed},
    menus::{List, SettingsMenu},
    run::{Action, Phase, Run},
    save::{Saves, Storage},
    script::Services,
    session::{Purpose, RunRequest, Session, Snapshot, Stage},
    ui::{self, Gesture},
};
use anyhow::{Context, Result, anyhow};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{UiContainer, UserInterface},
    scene::{Scene, SceneContainer},
};

/// Ticks after which every fade has ended.
const LONGEST_FADE: u32 = 45;

pub struct Shell {
    pub run: Run,
    pub services: Services,
    /// The player has pressed Back in the launcher.
    pub quitting: bool,
    pub debugger: Debugger,
    pub(crate) host: Box<dyn Host>,
    pub(crate) inputs: InputQueue,
    screens: Screens,
    /// Not counting those spent loading.
    ticks: u64,
}

impl Shell {
    pub fn new(options: Options, storage: Box<dyn Storage>, host: Box<dyn Host>) -> Self {
        Self {
            run: Run::new(options.seed.unwrap_or(0)),
            services: Services::new(Saves::open(storage)),
            quitting: false,
            debugger: Debugger::new(options.debug),
            host,
            inputs: InputQueue::default(),
            screens: Screens::new(options),
            ticks: 0,
        }
    }

    pub fn options(&self) -> &Options {
        &self.screens.director.options
    }

    /// It is empty until the first screen has begun to load.
    pub fn levels(&self) -> &LevelIndex {
        &self.screens.director.levels
    }

    /// Queues a person's input for the next tick.
    pub fn input(&mut self, input: Input) {
        if let Input::Press(key) = input
            && self.debugger.press(key)
        {
            return self.inputs.reset_idle_ticks();
        }
        self.services.has_keyboard |=
            matches!(input, Input::Press(key) if key != KeyCode::BrowserBack);
        self.queue(input);
    }

    /// Takes a key as a letter, and says whether a text is being typed. Then it is no input.
    pub fn type_key(&mut self, key: Typed) -> bool {
        self.screens
            .maker_on_screen()
            .is_some_and(|maker| maker.type_key(key))
    }

    /// The mouse's wheel, in pixels up or to the right.
    pub fn wheel(&mut self, pixels: Vector2<f32>) {
        self.screens
            .maker_on_screen()
            .into_iter()
            .for_each(|maker| maker.wheel(pixels));
    }

    fn queue(&mut self, input: Input) {
        if self.screens.ui.intercept(input, &mut self.services.saves) {
            self.inputs.reset_idle_ticks();
        } else {
            self.inputs
                .push(input, &self.services.saves.get().preferences.keys);
        }
    }

    /// Follows the window's size. A phone that is turned in mid-run pauses.
    pub fn resize(&mut self, screen: Vector2<f32>, pixel_ratio: f32) {
        let is_upright = |size: Vector2<f32>| size.y > size.x;
        if is_upright(screen) != is_upright(self.services.screen)
            && self.run.by_player()
            && self.run.phase == Phase::Playing
        {
            self.inputs.interrupt();
            self.input(Input::Focus(true));
        }
        self.services.screen = screen;
        self.services.pixel_ratio = pixel_ratio;
        self.inputs.reset_idle_ticks();
    }

    /// The phase that the world is in. It stays paused through a countdown.
    pub fn world_phase(&self) -> Phase {
        self.screens
            .current
            .session()
            .map_or(self.run.phase, |session| session.world_phase(&self.run))
    }

    /// Ticks to a sixtieth of a second.
    pub fn pace(&self) -> f32 {
        if self.world_phase() != Phase::Playing || !self.ready() {
            return 1.0;
        }
        let chosen = self.services.saves.get().preferences.speed;
        self.debugger.speed() * if self.run.by_player() { chosen } else { 1.0 }
    }

    /// Whether the player is watching a run in which somebody is only thinking.
    pub(crate) fn is_watching_a_wait(&self) -> bool {
        self.screens
            .current
            .session()
            .is_some_and(|session| session.is_watched_wait(&self.run))
    }

    /// The open game.
    pub fn game(&self) -> Option<&'static Game> {
        self.screens.current.game()
    }

    /// The open game's scene.
    pub fn scene(&self) -> Handle<Scene> {
        match (&self.screens.current, &self.screens.maker) {
            (Screen::Maker(..), Some(maker)) => maker.scene(),
            (screen, _) => screen.session().map_or(Handle::NONE, Session::scene),
        }
    }

    /// The interface that takes input.
    pub fn front_ui(&self) -> Handle<UserInterface> {
        self.screens
            .ui
            .front(self.screens.current.has_hud(), &self.services)
    }

    /// Whether the launcher or a game is up, and takes input.
    pub fn ready(&self) -> bool {
        self.screens.is_ready(&self.services)
    }

    /// Whether files that came late are being decoded, which stops the page for a moment.
    pub(crate) fn is_decoding(&self) -> bool {
        self.screens.is_decoding
    }

    /// Whether the ticks that the options ask for have been played.
    pub fn out_of_ticks(&self) -> bool {
        self.ready()
            && self
                .options()
                .ticks
                .is_some_and(|limit| self.ticks >= limit)
    }

    /// Whether the run has ended for good.
    pub fn finished(&self) -> bool {
        self.screens
            .current
            .session()
            .is_some_and(|session| session.finished(&self.run))
    }

    /// Whether the picture stays as it is until someone does something.
    pub fn picture_is_still(&self) -> bool {
        let is_idle =
            self.inputs.idle_ticks() > LONGEST_FADE && !self.screens.ui.notice_is_changing();
        // The level select's pictures may be on their way.
        !self.debugger.is_open
            && self.run.phase == Phase::Paused
            && is_idle
            && !self.screens.ui.awaits_files()
    }

    /// The state object that `--trace`, `--headless` and the web page report.
    pub fn state(&self, scenes: &SceneContainer, interfaces: &UiContainer) -> serde_json::Value {
        let front = interfaces.try_get(self.front_ui()).ok();
        state(
            &self.screens,
            &self.run,
            self.screens.open_run(&self.run, &*self.host),
            front,
            &self.services,
            scenes,
        )
    }

    /// The first half of a tick, before scripts and physics: input becomes intents and actions.
    pub fn before_tick(&mut self, stage: &mut Stage) -> Result<()> {
        self.screens.director.today = self.host.today();
        if self.ready() || self.screens.current.is_downloading() {
            let next = self
                .screens
                .director
                .linked(&mut *self.host, &mut self.services)?;
            if next.is_some() {
                self.screens.ui.withdraw_notice();
            }
            self.show(next, stage)?;
        }
        if let Some(run) = self
            .screens
            .load(&mut *self.host, &mut self.services, stage)?
        {
            self.run = run;
        }
        self.follow_host();
        self.services.saves.poll();
        self.services.scripts.stepped = false;
        self.services.gestures.clear();
        let chosen = self.services.saves.get().preferences.reduced_motion;
        self.services.reduced_motion = chosen.unwrap_or_else(|| self.host.prefers_reduced_motion());
        self.read_inputs(stage)?;
        if self.run.standing().is_try && maker::is_over(&self.run) {
            self.end_try(stage)?;
        }
        making::advance(
            &mut self.screens,
            &mut *self.host,
            &mut self.services,
            stage,
        )?;
        let may_demo = self.services.presenting
            && !self.services.reduced_motion
            && !self.screens.ui.has_list();
        let next = self.screens.director.unattended(
            &self.screens.current,
            &self.run,
            &self.inputs,
            may_demo,
            &mut *self.host,
        );
        self.show(next, stage)?;
        let Some(session) = self.screens.current.session_mut() else {
            return Ok(());
        };
        session.follow_restores(&mut self.run, &mut self.services, stage);
        session.gather_actions(&mut self.run, self.inputs.held(), &mut self.services, stage);
        let next = requests::automatic(session.request(), &self.run, &mut self.services.saves);
        self.show(next.map(Next::from), stage)?;
        if let Some(session) = self.screens.current.session_mut() {
            session.prepare_scene(&self.run, &mut self.services, stage);
        }
        Ok(())
    }

    /// The second half of a tick: records, presentation and the host.
    pub fn after_tick(&mut self, stage: &mut Stage) -> Result<()> {
        let counts = self.ready();
        if let Some(session) = self.screens.current.session_mut() {
            if let Some(fault) = self.services.scripts.fault.take() {
                return Err(anyhow!(fault))
                    .context(session.request().level.path().display().to_string());
            }
            if self.debugger.is_open {
                session.note_debug_view(&mut self.run);
            }
            if session.count_tick(
                &mut self.run,
                self.screens.director.today,
                &mut self.services,
                stage,
            )? {
                if self.run.stars() == 0 {
                    self.debugger.last_death = Some((self.run.cause.clone(), self.run.tick));
                }
                self.save_run_later(stage.scenes)?;
            }
        }
        if self.services.presenting {
            self.present(stage)?;
        }
        let front = stage.interfaces.try_get(self.front_ui()).ok();
        if !matches!(self.screens.current, Screen::Starting(_))
            && !self.screens.current.is_for(Purpose::Demo)
        {
            self.host.arrived(
                self.screens
                    .current
                    .place(&self.run, front.is_some_and(ui::has_page_to_close)),
            );
        }
        if !counts {
            // Only a download can be left.
            let front = front.filter(|_| self.screens.current.is_downloading());
            let up = front.map(|ui| buttons(ui, self.services.pixel_ratio));
            self.host.still_loading(up.unwrap_or_default());
            return Ok(());
        }
        self.ticks += 1;
        let open = self.screens.open_run(&self.run, &*self.host);
        self.host.ticked(&|| {
            state(
                &self.screens,
                &self.run,
                open,
                front,
                &self.services,
                stage.scenes,
            )
        })
    }

    fn present(&mut self, stage: &mut Stage) -> Result<()> {
        let is_unattended = !self.inputs.focused() && self.has_audience();
        let held =
            self.run.phase == Phase::Paused || self.services.scripts.catching_up || is_unattended;
        present::sound_and_effects(
            &self.screens.current,
            &self.run,
            held,
            &mut *self.host,
            &mut self.services,
            stage,
        );
        making::show(
            &mut self.screens,
            &self.run,
            &mut *self.host,
            &self.services,
            stage,
        )?;
        let open = self.screens.offers.with_run(
            &self.screens.current,
            &self.screens.director,
            &self.run,
            &*self.host,
        );
        present::interfaces(
            self.screens.current.backdrop(&self.run),
            open,
            &self.screens.director.levels,
            &mut self.screens.ui,
            &mut *self.host,
            &mut self.services,
            stage,
        )
    }

    /// Saves the run as it stands: its line in the top ten, and its replay. Call it again if the run goes on.
    pub fn save_run(&mut self, scenes: &SceneContainer) -> Result<()> {
        self.save_run_later(scenes)
            .map(|()| self.services.saves.flush())
    }

    /// The same, with no wait for the disk.
    fn save_run_later(&mut self, scenes: &SceneContainer) -> Result<()> {
        // `--record` is for the run that was asked for, and not for a demo or a watched one.
        let wanted = self.options().record && self.screens.current.is_for(Purpose::Play);
        let Some(session) = self.screens.current.session_mut() else {
            return Ok(());
        };
        match session.save(
            &self.run,
            self.screens.director.today,
            scenes,
            &mut self.services.saves,
        ) {
            Some(replay) if wanted => self.host.keep_replay(replay),
            _ => Ok(()),
        }
    }

    /// Holds the sound and saves the run at once, because a hidden tab or app may be ended before its next tick.
    pub fn enter_background(&mut self, scenes: &SceneContainer) -> Result<()> {
        self.services
            .mixer
            .set_output(self.services.saves.muted(), true);
        if self.run.phase == Phase::Playing {
            self.save_run_later(scenes)?;
        }
        self.services.saves.flush();
        Ok(())
    }

    /// Gives up the run for the same level's menu with another seed.
    pub fn reseed(&mut self, seed: u64, stage: &mut Stage) -> Result<()> {
        let request = self
            .screens
            .current
            .request()
            .map(|open| requests::reseeded(open, seed));
        self.show(request.map(Next::from), stage)
    }

    /// Gives up the run for one that begins at once, at the node with this name, or index as `#17`.
    pub fn restart_from(&mut self, from: Option<String>, stage: &mut Stage) -> Result<()> {
        let request = self.screens.current.request().map(|open| RunRequest {
            from,
            ..requests::retry(open)
        });
        self.show(request.map(Next::from), stage)
    }

    /// The open run, to carry across a hot reload.
    pub(crate) fn into_snapshot(self) -> Option<Snapshot> {
        let Screen::Game(session) = self.screens.current else {
            return None;
        };
        let has_file = matches!(session.request().level.source, LevelSource::File(_));
        (has_file && !self.services.scripts.catching_up)
            .then(|| Snapshot::take(*session, self.run, &self.services))
    }

    /// After a hot reload: opens with the run from before it, or with the launcher if there was none.
    pub(crate) fn carry_on(&mut self, snapshot: Option<Snapshot>) {
        self.screens.director.options.game = None;
        self.screens.current = Screen::Starting(snapshot.map(Box::new));
    }

    /// Nobody is at the keys of an autopilot or of `--replay`, so those play on in the background.
    fn has_audience(&self) -> bool {
        self.screens.current.session().is_none()
            || self.run.by_player()
            || self.screens.current.is_for(Purpose::Watch)
    }

    /// Saves the open run, and gives it up for the next screen, if there is one.
    fn show(&mut self, next: Option<Next>, stage: &mut Stage) -> Result<()> {
        if next.is_some() {
            self.save_run(stage.scenes)?;
        }
        self.replace_screen(next, stage);
        Ok(())
    }

    fn replace_screen(&mut self, next: Option<Next>, stage: &mut Stage) {
        let Some(next) = next else { return };
        if matches!(next, Next::Launcher) {
            self.inputs.reset_idle_ticks();
        }
        self.run = self
            .screens
            .replace(next, &mut *self.host, &mut self.services, stage);
    }

    /// Takes what the player has done by the platform's own means, besides following a link.
    fn follow_host(&mut self) {
        if self.host.take_back() {
            self.queue(Input::Press(KeyCode::Escape));
        }
        if let Some(place) = self.host.take_given_place() {
            progress_file::report_saved(place, &mut self.services);
        }
        if self.ready()
            && let Some(file) = self.host.take_file()
        {
            progress_file::merge(
                file,
                &self.screens.director.levels,
                self.screens.director.today,
                &mut self.services,
            );
            if let Some(session) = self.screens.current.session_mut() {
                session.refresh_record(&self.run, &self.services.saves);
            }
            self.screens.find_offers(&mut self.services);
        }
    }

    fn read_inputs(&mut self, stage: &mut Stage) -> Result<()> {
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

    fn end_try(&mut self, stage: &mut Stage) -> Result<()> {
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
