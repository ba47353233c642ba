//! The shell: what a host asks of the arcade, and tells it.

mod intents;
mod tick;

use super::{
    Debugger, Host, Options, director::Next, requests, screen::Screen, screens::Screens,
    state::state,
};
use crate::{
    Game,
    catalog::{LevelIndex, LevelSource},
    input::{Input, InputQueue, KeyCode},
    maker::Typed,
    run::{Phase, Run},
    save::{Saves, Storage},
    script::Services,
    session::{Purpose, RunRequest, Session, Snapshot, Stage},
};
use anyhow::Result;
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
}
