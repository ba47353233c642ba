//! The shell: takes each tick from input, through intents and actions, to records and presentation.

use super::{
    Host, Options,
    director::{Director, Next},
    loading::Loading,
    pending_files, present, requests,
    screen::Screen,
    situation::situation,
    state::{buttons, state},
};
use crate::{
    catalog::LevelIndex,
    input::{Input, InputQueue, Intent, KeyCode, RunChoice},
    menus::{Continuable, LevelSelect, List, OpenRun, SettingsMenu, ShellUi},
    run::{Action, Phase, Run},
    save::{Saves, Storage},
    script::Services,
    session::{Challenge, Purpose, RunRequest, Session, Snapshot, Stage},
};
use anyhow::{Context, Result, anyhow};
use fyrox::{
    core::pool::Handle,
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
    pub(crate) host: Box<dyn Host>,
    pub(crate) inputs: InputQueue,
    director: Director,
    screen: Screen,
    /// The unfinished run that the open menu offers.
    continuable: Option<Continuable>,
    ui: ShellUi,
    /// Not counting those spent loading.
    ticks: u64,
}

/// A macro and no method, so that the shell's other fields stay free to be changed.
macro_rules! open_run {
    ($shell:expr) => {
        $shell.screen.session().map(|session| OpenRun {
            session,
            run: &$shell.run,
            levels: &$shell.director.levels,
            continuable: $shell.continuable.as_ref(),
            may_share: $shell.host.can_share() && Challenge::is_offered(&$shell.run),
        })
    };
}

impl Shell {
    pub fn new(options: Options, storage: Box<dyn Storage>, host: Box<dyn Host>) -> Self {
        Self {
            run: Run::new(options.seed.unwrap_or(0)),
            services: Services::new(Saves::open(storage)),
            quitting: false,
            host,
            inputs: InputQueue::default(),
            director: Director::new(options),
            screen: Screen::Starting(None),
            continuable: None,
            ui: ShellUi::default(),
            ticks: 0,
        }
    }

    pub fn options(&self) -> &Options {
        &self.director.options
    }

    /// It is empty until the first screen has begun to load.
    pub fn levels(&self) -> &LevelIndex {
        &self.director.levels
    }

    /// Queues a person's input for the next tick.
    pub fn input(&mut self, input: Input) {
        self.services.has_keyboard |=
            matches!(input, Input::Press(key) if key != KeyCode::BrowserBack);
        if self.ui.intercept(input, &mut self.services.saves) {
            self.inputs.reset_idle_ticks();
        } else {
            self.inputs
                .push(input, &self.services.saves.get().preferences.keys);
        }
    }

    /// The phase that the world is in. It stays paused through a countdown.
    pub fn world_phase(&self) -> Phase {
        self.screen
            .session()
            .map_or(self.run.phase, |session| session.world_phase(&self.run))
    }

    /// Ticks to a sixtieth of a second.
    pub fn pace(&self) -> f32 {
        let slowed = self.run.by_player() && self.world_phase() == Phase::Playing;
        if slowed {
            self.services.saves.get().preferences.speed
        } else {
            1.0
        }
    }

    /// The open game's scene.
    pub fn scene(&self) -> Handle<Scene> {
        self.screen.session().map_or(Handle::NONE, Session::scene)
    }

    /// The interface that takes input.
    pub fn front_ui(&self) -> Handle<UserInterface> {
        self.ui
            .front(self.screen.session().is_some(), &self.services)
    }

    /// Whether the launcher or a game is up, and takes input.
    pub fn ready(&self) -> bool {
        let scripts = &self.services.scripts;
        matches!(self.screen, Screen::Launcher)
            || self.screen.session().is_some() && scripts.ready && !scripts.catching_up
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
        self.screen
            .session()
            .is_some_and(|session| session.finished(&self.run))
    }

    /// Whether the picture stays as it is until someone does something.
    pub fn picture_is_still(&self) -> bool {
        let is_idle = self.inputs.idle_ticks() > LONGEST_FADE && !self.ui.notice_is_changing();
        // The level select's pictures may be on their way.
        self.run.phase == Phase::Paused && is_idle && !self.ui.awaits_pictures()
    }

    /// The state object that `--trace`, `--headless` and the web page report.
    pub fn state(&self, scenes: &SceneContainer, interfaces: &UiContainer) -> serde_json::Value {
        let front = interfaces.try_get(self.front_ui()).ok();
        state(
            &self.screen,
            &self.run,
            open_run!(self),
            front,
            &self.services,
            scenes,
        )
    }

    /// The first half of a tick, before scripts and physics: input becomes intents and actions.
    pub fn before_tick(&mut self, stage: &mut Stage) -> Result<()> {
        self.director.today = self.host.today();
        if self.ready() || matches!(self.screen, Screen::Downloading(..)) {
            let next = self
                .director
                .linked(&mut *self.host, &mut self.services.saves)?;
            self.show(next, stage)?;
        }
        self.load(stage)?;
        self.services.saves.poll();
        self.services.scripts.stepped = false;
        self.services.gestures.clear();
        let chosen = self.services.saves.get().preferences.reduced_motion;
        self.services.reduced_motion = chosen.unwrap_or_else(|| self.host.prefers_reduced_motion());
        self.read_inputs(stage)?;
        let may_demo =
            self.services.presenting && !self.services.reduced_motion && !self.ui.has_list();
        let next = self.director.unattended(
            &self.screen,
            &self.run,
            &self.inputs,
            may_demo,
            &mut *self.host,
        );
        self.show(next, stage)?;
        let Some(session) = self.screen.session_mut() else {
            return Ok(());
        };
        session.gather_actions(&mut self.run, self.inputs.held(), &mut self.services, stage);
        let next = requests::automatic(session.request(), &self.run, &mut self.services.saves);
        self.show(next.map(Next::from), stage)?;
        if let Some(session) = self.screen.session_mut() {
            session.prepare_scene(&self.run, &mut self.services, stage);
        }
        Ok(())
    }

    /// The second half of a tick: records, presentation and the host.
    pub fn after_tick(&mut self, stage: &mut Stage) -> Result<()> {
        let counts = self.ready();
        if let Some(session) = self.screen.session_mut() {
            if let Some(fault) = self.services.scripts.fault.take() {
                return Err(anyhow!(fault))
                    .context(session.request().level.path().display().to_string());
            }
            if session.count_tick(
                &mut self.run,
                self.director.today,
                &mut self.services,
                stage,
            ) {
                self.save_run_later()?;
            }
        }
        if self.services.presenting {
            self.present(stage)?;
        }
        let front = stage.interfaces.try_get(self.front_ui()).ok();
        if !counts {
            // Only a download can be left.
            let front = front.filter(|_| matches!(self.screen, Screen::Downloading(..)));
            let up = front.map(|ui| buttons(ui, self.services.pixel_ratio));
            self.host.still_loading(up.unwrap_or_default());
            return Ok(());
        }
        self.ticks += 1;
        let open = open_run!(self);
        self.host.ticked(&|| {
            state(
                &self.screen,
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
            &self.screen,
            &self.run,
            held,
            &mut *self.host,
            &mut self.services,
            stage,
        );
        let open = open_run!(self);
        present::interfaces(
            &self.screen,
            &self.run,
            open,
            &mut self.ui,
            &*self.host,
            &mut self.services,
            stage,
        )
    }

    /// Saves the run as it stands: its line in the top ten, and its replay. Call it again if the run goes on.
    pub fn save_run(&mut self) -> Result<()> {
        self.save_run_later().map(|()| self.services.saves.flush())
    }

    /// The same, with no wait for the disk.
    fn save_run_later(&mut self) -> Result<()> {
        // `--record` is for the run that was asked for, and not for a demo or a watched one.
        let wanted = self.options().record && self.screen.is_for(Purpose::Play);
        let Some(session) = self.screen.session_mut() else {
            return Ok(());
        };
        match session.save(&self.run, self.director.today, &mut self.services.saves) {
            Some(replay) if wanted => self.host.keep_replay(replay),
            _ => Ok(()),
        }
    }

    /// Holds the sound and saves the run at once, because a hidden tab or app may be ended before its next tick.
    pub fn enter_background(&mut self) -> Result<()> {
        self.services
            .mixer
            .set_output(self.services.saves.muted(), true);
        if self.run.phase == Phase::Playing {
            self.save_run_later()?;
        }
        self.services.saves.flush();
        Ok(())
    }

    /// Gives up the run for the same level's menu with another seed.
    pub fn reseed(&mut self, seed: u64, stage: &mut Stage) -> Result<()> {
        let request = self
            .screen
            .request()
            .map(|open| requests::reseeded(open, seed));
        self.show(request.map(Next::from), stage)
    }

    /// Gives up the run for one that begins at once, at the node with this name, or index as `#17`.
    pub fn restart_from(&mut self, from: Option<String>, stage: &mut Stage) -> Result<()> {
        let request = self.screen.request().map(|open| RunRequest {
            from,
            ..requests::retry(open)
        });
        self.show(request.map(Next::from), stage)
    }

    /// The open run, to carry across a hot reload.
    pub(crate) fn into_snapshot(self) -> Option<Snapshot> {
        let Screen::Game(session) = self.screen else {
            return None;
        };
        (!self.services.scripts.catching_up)
            .then(|| Snapshot::take(*session, self.run, &self.services))
    }

    /// After a hot reload: opens with the run from before it, or with the launcher if there was none.
    pub(crate) fn carry_on(&mut self, snapshot: Option<Snapshot>) {
        self.director.options.game = None;
        self.screen = Screen::Starting(snapshot.map(Box::new));
    }

    /// Asks for the shell's files, and for those of the first run.
    fn begin(&mut self, snapshot: Option<Box<Snapshot>>, stage: &mut Stage) -> Result<()> {
        let request = match &snapshot {
            Some(snapshot) => Some(snapshot.request(&self.director.levels)?),
            None => self
                .director
                .requests()
                .at_launch(&mut self.services.saves)?,
        };
        self.services.has_keyboard |= self.host.has_keyboard();
        // Interfaces are drawn in the order of their slots, and the shell's goes on top.
        self.services.hud = stage.interfaces.add(UserInterface::default());
        if self.services.presenting {
            self.ui.request_files(stage);
        }
        self.screen = Screen::Loading(Box::new(Loading::first(request, snapshot, stage.resources)));
        Ok(())
    }

    fn load(&mut self, stage: &mut Stage) -> Result<()> {
        if let Screen::Starting(snapshot) = &mut self.screen
            && self
                .director
                .read_levels(stage.resources, &mut self.services.saves)
        {
            let snapshot = snapshot.take();
            self.begin(snapshot, stage)?;
        }
        if self.ready() && self.run.phase != Phase::Playing {
            for path in self.host.late_files() {
                stage.resources.state().try_reload_resource_from_path(&path);
            }
        }
        self.screen.follow_download(&mut *self.host, stage);
        let Screen::Loading(loading) = &mut self.screen else {
            return Ok(());
        };
        let pending = self.ui.load(stage)?.max(pending_files(stage.resources));
        loading.note_pending(pending);
        if pending == 0
            && let Some(run) =
                self.screen
                    .finish_loading(&self.director.requests(), &mut self.services, stage)?
        {
            self.take_up(run);
            self.ui.open_hud(&stage.interfaces[self.services.hud]);
        }
        Ok(())
    }

    fn take_up(&mut self, run: Run) {
        self.run = run;
        let menu = self
            .screen
            .session()
            .map(Session::request)
            .filter(|request| !request.skips_menu);
        self.continuable = menu.and_then(|menu| {
            Continuable::at(menu, &self.director.levels, &mut self.services.saves)
        });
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
            if let Some(intent) = self.inputs.next_intent(&situation, &mut self.ui.navigator) {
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
            (Intent::Pause, _) => self.pause()?,
            (Intent::Resume, Some(session)) if self.run.phase == Phase::Paused => {
                session.resume(&mut self.run)
            }
            (Intent::LostFocus, _) => self.lose_focus()?,
            (Intent::NewRun(choice), _) => self.choose(&choice, stage)?,
            (Intent::Launcher, _) => self.show(Some(Next::Launcher), stage)?,
            (Intent::Settings, _) => self.ui.open(List::of(SettingsMenu)),
            (Intent::LevelSelect, _) => self.open_level_select(stage),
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
        self.save_run()?;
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

    fn lose_focus(&mut self) -> Result<()> {
        if !self.has_audience() {
            return Ok(());
        }
        self.ui.navigator.release();
        self.pause()
    }

    fn pause(&mut self) -> Result<()> {
        let (Some(session), Phase::Playing) = (self.screen.session_mut(), self.run.phase) else {
            return Ok(());
        };
        session.pause(&mut self.run);
        // A phone may kill an app that it has put in the background.
        self.save_run_later()
    }

    fn show(&mut self, next: Option<Next>, stage: &mut Stage) -> Result<()> {
        if next.is_some() {
            self.save_run()?;
        }
        self.replace_screen(next, stage);
        Ok(())
    }

    fn replace_screen(&mut self, next: Option<Next>, stage: &mut Stage) {
        let Some(next) = next else { return };
        self.ui.close_pages();
        if let Next::Run(request) = next {
            let run =
                self.screen
                    .show_run(*request, self.director.today, &mut self.services, stage);
            self.take_up(run);
            self.screen.follow_download(&mut *self.host, stage);
        } else {
            self.screen.show_launcher(&mut self.services, stage);
            self.take_up(Run::new(self.options().seed.unwrap_or(0)));
            self.ui.navigator.reset();
            self.inputs.reset_idle_ticks();
        }
    }

    /// Nobody is at the keys of an autopilot or of `--replay`, so those play on in the background.
    fn has_audience(&self) -> bool {
        self.screen.session().is_none()
            || self.run.by_player()
            || self.screen.is_for(Purpose::Watch)
    }
}
