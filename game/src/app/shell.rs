//! The shell: takes each tick from input, through intents and actions, to records and presentation.

use super::{
    Host, Options,
    director::{Director, Next},
    intents,
    loading::Loading,
    pending_files, present,
    requests::{self, Opening},
    screen::Screen,
    state::state,
};
use crate::{
    input::{Input, InputQueue, Intent, KeyCode, RunChoice, Situation},
    menus::ShellUi,
    run::{Action, Phase, Run},
    save::{Saves, Storage},
    script::Services,
    session::{Purpose, RunRequest, Session, Snapshot, Stage},
};
use anyhow::{Context, Result, anyhow};
use fyrox::{
    core::pool::Handle,
    gui::UserInterface,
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
    ui: ShellUi,
    /// Not counting those spent loading.
    ticks: u64,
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
            screen: Screen::Starting,
            ui: ShellUi::default(),
            ticks: 0,
        }
    }

    /// The same shell for a process whose files are saved anew while it runs. Call it before the first tick.
    pub fn with_changing_files(mut self) -> Self {
        self.director.options.files_change = true;
        self
    }

    /// The same shell, which opens with the unfinished run of the options' game, and fails if there is none.
    pub fn resuming(mut self) -> Self {
        self.director.opening = Opening::Unfinished;
        self
    }

    /// The same shell, which begins the options' level at the node with this name, or index as `#17`.
    pub fn starting_from(mut self, node: String) -> Self {
        self.director.opening = Opening::From(node);
        self
    }

    pub fn options(&self) -> &Options {
        &self.director.options
    }

    /// Queues a person's input for the next tick.
    pub fn input(&mut self, input: Input) {
        self.services.has_keyboard |= matches!(input, Input::Press(key) if key != KeyCode::BrowserBack);
        if self.ui.intercept(input, &mut self.services.saves) {
            self.inputs.reset_idle_ticks();
        } else {
            self.inputs.push(input, &self.services.saves.get().preferences.keys);
        }
    }

    /// Ticks to a sixtieth of a second.
    pub fn pace(&self) -> f32 {
        let slowed = self.run.by_player && self.run.world_phase() == Phase::Playing;
        if slowed { self.services.saves.get().preferences.speed } else { 1.0 }
    }

    /// The open game's scene.
    pub fn scene(&self) -> Handle<Scene> {
        self.screen.session().map_or(Handle::NONE, Session::scene)
    }

    /// The interface that takes input.
    pub fn front_ui(&self) -> Handle<UserInterface> {
        self.ui.front(self.screen.session().is_some(), &self.services)
    }

    /// Whether the launcher or a game is up, and takes input.
    pub fn ready(&self) -> bool {
        matches!(self.screen, Screen::Launcher)
            || self.screen.session().is_some() && self.run.ready && !self.services.catching_up
    }

    /// Whether the ticks that the options ask for have been played.
    pub fn out_of_ticks(&self) -> bool {
        self.ready() && self.options().ticks.is_some_and(|limit| self.ticks >= limit)
    }

    /// Whether the run has ended for good.
    pub fn finished(&self) -> bool {
        self.screen.session().is_some_and(|session| session.finished(&self.run))
    }

    /// Whether the picture stays as it is until someone does something.
    pub fn picture_is_still(&self) -> bool {
        self.run.phase == Phase::Paused && self.inputs.idle_ticks() > LONGEST_FADE && !self.ui.notice_is_changing()
    }

    /// The state object that `--trace`, `--headless` and the web page report.
    pub fn state(&self, scenes: &SceneContainer) -> serde_json::Value {
        state(&self.screen, &self.run, &self.services, scenes)
    }

    /// The first half of a tick, before scripts and physics: input becomes intents and actions.
    pub fn before_tick(&mut self, stage: &mut Stage) -> Result<()> {
        if self.ready() || matches!(self.screen, Screen::Downloading(..)) {
            let next = Director::linked(&mut *self.host, stage)?;
            self.show(next, stage)?;
        }
        self.load(stage)?;
        self.services.saves.poll();
        self.run.stepped = false;
        self.services.gestures.clear();
        let chosen = self.services.saves.get().preferences.reduced_motion;
        self.services.reduced_motion = chosen.unwrap_or_else(|| self.host.prefers_reduced_motion());
        self.read_inputs(stage)?;
        let may_demo = self.services.presenting && !self.services.reduced_motion && !self.ui.has_list();
        let next = self.director.unattended(&self.screen, &self.run, &self.inputs, may_demo, &mut *self.host);
        self.show(next, stage)?;
        let Some(session) = self.screen.session_mut() else { return Ok(()) };
        session.gather_actions(&mut self.run, self.inputs.held(), &mut self.services, stage);
        let next = requests::automatic(session.request(), &self.run);
        self.show(next.map(Next::from), stage)?;
        if let Some(session) = self.screen.session_mut() {
            session.prepare_scene(&self.run, &self.services, stage);
        }
        Ok(())
    }

    /// The second half of a tick: records, presentation and the host.
    pub fn after_tick(&mut self, stage: &mut Stage) -> Result<()> {
        let counts = self.ready();
        if let Some(session) = self.screen.session_mut() {
            if let Some(fault) = self.services.fault.take() {
                return Err(anyhow!(fault)).context(session.request().level.display().to_string());
            }
            if session.count_tick(&mut self.run, &mut self.services, stage) {
                self.save_run_later()?;
            }
        }
        let held = self.run.phase == Phase::Paused
            || self.services.catching_up
            || !self.inputs.focused() && self.has_audience();
        let Self { screen, run, services, ui, host, .. } = self;
        present::all(screen, run, held, ui, &mut **host, services, stage)?;
        self.ticks += u64::from(counts);
        if counts { host.ticked(&|| state(screen, run, services, stage.scenes)) } else { Ok(()) }
    }

    /// Saves the run as it stands: its line in the top ten, and its replay. Call it again if the run goes on.
    pub fn save_run(&mut self) -> Result<()> {
        self.save_run_later().map(|()| self.services.saves.flush())
    }

    /// The same, with no wait for the disk.
    fn save_run_later(&mut self) -> Result<()> {
        // `--record` is for the run that was asked for, and not for a demo or a watched one.
        let wanted = self.options().record && self.screen.is_for(Purpose::Play);
        let replay = self.screen.session_mut().and_then(|session| session.save(&self.run, &mut self.services.saves));
        replay.filter(|_| wanted).map_or(Ok(()), |replay| self.host.keep_replay(replay))
    }

    /// Holds the sound and saves the run at once, because a hidden tab or app may be ended before its next tick.
    pub fn enter_background(&mut self) -> Result<()> {
        self.services.mixer.set_output(self.services.saves.muted(), true);
        if self.run.phase == Phase::Playing {
            self.save_run_later()?;
        }
        self.services.saves.flush();
        Ok(())
    }

    /// Gives up the run for the same level's menu with another seed.
    pub fn reseed(&mut self, seed: u64, stage: &mut Stage) -> Result<()> {
        let request = self.screen.request().map(|open| requests::reseeded(open, seed));
        self.show(request.map(Next::from), stage)
    }

    /// Gives up the run for one that begins at once, at the node with this name, or index as `#17`.
    pub fn restart_from(&mut self, from: Option<String>, stage: &mut Stage) -> Result<()> {
        let request = self.screen.request().map(|open| RunRequest { from, ..requests::retry(open) });
        self.show(request.map(Next::from), stage)
    }

    /// The open run, to carry across a hot reload.
    pub(crate) fn into_snapshot(self) -> Option<Snapshot> {
        let Screen::Game(session) = self.screen else { return None };
        (!self.services.catching_up).then(|| session.into_snapshot(self.run))
    }

    /// Asks for the shell's files, and for those of the first run, which after a hot reload has a snapshot.
    pub(crate) fn begin(&mut self, request: Option<RunRequest>, snapshot: Option<Snapshot>, stage: &mut Stage) {
        // Interfaces are drawn in the order of their slots, and the shell's goes on top.
        self.services.has_keyboard |= self.host.has_keyboard();
        self.services.hud = stage.interfaces.add(UserInterface::default());
        if self.services.presenting {
            self.ui.request_files(stage);
        }
        self.screen = Screen::Loading(Box::new(Loading::first(request, snapshot, stage.resources)));
    }

    fn load(&mut self, stage: &mut Stage) -> Result<()> {
        if matches!(self.screen, Screen::Starting) && self.director.can_open(stage) {
            self.begin(self.director.first(&*self.host, &self.services, stage)?, None, stage);
        }
        if self.ready() && self.run.phase != Phase::Playing {
            for path in self.host.late_files() {
                stage.resources.state().try_reload_resource_from_path(&path);
            }
        }
        self.screen.follow_download(&mut *self.host, stage);
        let Screen::Loading(loading) = &mut self.screen else { return Ok(()) };
        let pending = self.ui.load(stage).max(pending_files(stage.resources));
        loading.note_pending(pending);
        if pending == 0
            && let Some(run) =
                self.screen.finish_loading(self.director.options.files_change, &mut self.services, stage)?
        {
            self.run = run;
            self.ui.open_hud(&stage.interfaces[self.services.hud]);
        }
        Ok(())
    }

    fn read_inputs(&mut self, stage: &mut Stage) -> Result<()> {
        let (gamepads, ready) = (self.host.poll_gamepads(), self.ready());
        // A browser counts a gamepad's button as a gesture too.
        if gamepads.iter().any(|input| matches!(input, Input::Press(_))) && cfg!(target_arch = "wasm32") {
            self.services.mixer.open_device();
        }
        self.inputs.begin_tick(gamepads, ready);
        while !self.inputs.is_empty() && (self.ready() || matches!(self.screen, Screen::Downloading(..))) {
            // Input that comes just before a run waits for it.
            let starting = self.run.skips_menu || self.services.requests.contains(&Action::Start);
            if starting && self.run.phase == Phase::Menu {
                break;
            }
            let situation = Situation {
                run: &self.run,
                game: self.screen.start_inputs(),
                in_demo: self.screen.is_for(Purpose::Demo),
                lists: self.ui.lists(),
                ui: stage.interfaces.try_get(self.front_ui()).ok(),
            };
            if let Some(intent) = self.inputs.next_intent(&situation, &mut self.ui.navigator) {
                self.carry_out(intent, stage)?;
            }
        }
        let loading = matches!(self.screen, Screen::Loading(_)) || self.services.catching_up;
        // A press while the demo loads still ends it.
        if loading && !self.screen.is_for(Purpose::Demo) {
            self.inputs.discard();
        }
        Ok(())
    }

    fn carry_out(&mut self, intent: Intent, stage: &mut Stage) -> Result<()> {
        let Self { screen, run, ui, services, host, .. } = self;
        match intents::carry_out(intent, screen.session_mut(), run, ui, services, &mut **host, stage) {
            Some(Intent::Pause) => self.pause(),
            Some(Intent::LostFocus) if self.has_audience() => {
                self.ui.navigator.release();
                self.pause()
            }
            Some(Intent::NewRun(choice)) => {
                let next = self.director.chosen(&choice, &self.screen, &*self.host, &mut self.services, stage)?;
                self.show(next, stage)?;
                if choice == RunChoice::RaceBest && self.services.rival.is_none() {
                    self.services.notify("The level has changed since that run, so it has no ghost.");
                }
                Ok(())
            }
            Some(Intent::Launcher) => self.show(Some(Next::Launcher), stage),
            Some(Intent::Quit) => {
                self.quitting = cfg!(not(target_arch = "wasm32"));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn pause(&mut self) -> Result<()> {
        let Some(session) = self.screen.session_mut().filter(|_| self.run.phase == Phase::Playing) else {
            return Ok(());
        };
        session.pause(&mut self.run);
        // A phone may kill an app that it has put in the background.
        self.save_run_later()
    }

    fn show(&mut self, next: Option<Next>, stage: &mut Stage) -> Result<()> {
        let Some(next) = next else { return Ok(()) };
        self.save_run()?;
        self.ui.close_lists();
        if let Next::Run(request) = next {
            self.run = self.screen.show_run(*request, &mut self.services, stage);
            self.screen.follow_download(&mut *self.host, stage);
        } else {
            self.screen.show_launcher(&mut self.services, stage);
            self.run = Run::new(self.options().seed.unwrap_or(0));
            self.ui.navigator.reset();
            self.inputs.reset_idle_ticks();
        }
        Ok(())
    }

    /// Nobody is at the keys of an autopilot or of `--replay`, so those play on in the background.
    fn has_audience(&self) -> bool {
        self.screen.session().is_none() || self.run.by_player || self.screen.is_for(Purpose::Watch)
    }
}
