//! The shell: takes each tick from input, through intents and actions, to records and presentation.

use super::{
    Host, Options, Place,
    director::{Director, Next},
    present, requests,
    screen::Screen,
    state::{buttons, state},
};
use crate::{
    catalog::LevelIndex,
    input::{Input, InputQueue, KeyCode},
    menus::{Continuable, OpenRun, ShellUi},
    run::{Phase, Run},
    save::{Saves, Storage},
    script::Services,
    session::{Challenge, Purpose, RunRequest, Session, Snapshot, Stage},
    ui,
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
    pub(crate) host: Box<dyn Host>,
    pub(crate) inputs: InputQueue,
    director: Director,
    screen: Screen,
    /// The unfinished run that the open menu offers.
    continuable: Option<Continuable>,
    /// It has a best run to watch.
    may_watch: bool,
    /// Files that came late are being decoded, which stops the page for a moment.
    pub(crate) is_decoding: bool,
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
            may_watch: $shell.may_watch,
            may_share: $shell.host.can_share() && Challenge::is_offered(&$shell.run),
        })
    };
}

// After the macro, which they use.
mod intents;
mod opening;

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
            may_watch: false,
            is_decoding: false,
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
        self.queue(input);
    }

    fn queue(&mut self, input: Input) {
        if self.ui.intercept(input, &mut self.services.saves) {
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
        self.run.phase == Phase::Paused && is_idle && !self.ui.awaits_files()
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
        self.follow_host();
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
        session.follow_restores(&mut self.run, &mut self.services, stage);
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
            )? {
                self.save_run_later(stage.scenes)?;
            }
        }
        if self.services.presenting {
            self.present(stage)?;
        }
        let front = stage.interfaces.try_get(self.front_ui()).ok();
        if !matches!(self.screen, Screen::Starting(_)) && !self.screen.is_for(Purpose::Demo) {
            self.host.arrived(Place::of(
                &self.screen,
                &self.run,
                front.is_some_and(ui::has_page_to_close),
            ));
        }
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
            self.screen.backdrop(&self.run),
            open,
            &self.director.levels,
            &mut self.ui,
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
        let wanted = self.options().record && self.screen.is_for(Purpose::Play);
        let Some(session) = self.screen.session_mut() else {
            return Ok(());
        };
        match session.save(
            &self.run,
            self.director.today,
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

    /// Nobody is at the keys of an autopilot or of `--replay`, so those play on in the background.
    fn has_audience(&self) -> bool {
        self.screen.session().is_none()
            || self.run.by_player()
            || self.screen.is_for(Purpose::Watch)
    }
}
