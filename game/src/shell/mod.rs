//! Everything around the games: the launcher, loading, the phases of a run, and records.

mod check;
mod choices;
mod course;
mod data;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod data_folder;
mod game;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod headless;
mod interlude;
mod launcher;
mod live;
mod loading;
mod options;
mod panel;
mod plugin;
mod present;
mod records;
mod reload;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod reloader;
mod routing;
mod runs;
mod services;

pub use check::{file_problems, problems, scene_problems};
pub use course::{Challenge, daily_seed};
pub use data::{Files, use_files};
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use data_folder::{DataFolder, use_data_folder};
pub use game::Game;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use headless::Headless;
pub use launcher::ShellWidgets;
pub use options::{Driver, Host, Options};
pub use panel::{PanelRow, PanelWidgets};
pub use plugin::{Arcade, bare_executor, executor};
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use reloader::Reloader;
pub use services::Services;

use crate::{
    input::{Autopilot, Controls, Held, Input, Touch},
    replay::Replay,
    run::{Phase, Run},
    save::{Saves, Storage},
    ui::Navigator,
};
use anyhow::{Context, Result, anyhow};
use course::Course;
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{algebra::Vector2, pool::Handle},
    gui::{UiContainer, UserInterface},
    scene::{Scene, SceneContainer},
};
use fyrox_sound::buffer::SoundBufferResource;
use interlude::Interlude;
use launcher::Launcher;
use loading::{Level, Progress};
use serde_json::{Value, json};
use std::collections::VecDeque;

/// The smallest touch target, in points.
const LEAST_TARGET: f32 = 44.0;

/// The parts of the engine that the shell works on.
pub struct Stage<'a> {
    pub scenes: &'a mut SceneContainer,
    pub interfaces: &'a mut UiContainer,
    pub resources: &'a ResourceManager,
}

/// A game that is loaded and on screen.
struct Open {
    level: Level,
    /// While files change, the level as it last was without a mistake.
    last_good: Option<Box<Scene>>,
    scene: Handle<Scene>,
    controls: Box<dyn Controls>,
    autopilot: Option<Box<dyn Autopilot>>,
    recording: Replay,
    /// Marks this run's line in the top ten.
    run_id: u32,
    /// The phase that scripts last saw.
    phase_shown: Phase,
    /// The window size that scripts last saw.
    screen_shown: Vector2<f32>,
    /// The replay that is playing was made before the level was changed.
    level_changed: bool,
}

enum Place {
    /// Nothing is requested yet.
    Starting,
    /// Loading a game, or with no level the launcher.
    Loading(Option<Level>, Progress),
    Launcher,
    Game(Open),
}

pub struct Shell {
    pub run: Run,
    pub services: Services,
    options: Options,
    host: Box<dyn Host>,
    place: Place,
    inputs: VecDeque<Input>,
    held: Held,
    navigator: Navigator,
    launcher: Launcher,
    shell_ui: Handle<UserInterface>,
    /// `shell.ui` while it loads.
    shell_file: Option<Resource<UserInterface>>,
    click: Option<SoundBufferResource>,
    focused: bool,
    /// Another window has the keyboard, and the gamepads are then meant for it too.
    in_background: bool,
    /// With no window manager, as on a cabinet, X11 never gives it.
    had_focus: bool,
    ticks: u64,
    /// Since the latest input.
    idle_ticks: u32,
    demos: usize,
    course: Course,
    panel: Option<panel::Panel>,
    interlude: Option<Interlude>,
    carried: Option<reload::Carried>,
    /// The player has pressed Back in the launcher.
    pub quitting: bool,
}

impl Shell {
    pub fn new(options: Options, storage: Box<dyn Storage>, host: Box<dyn Host>) -> Self {
        Self {
            run: Run::new(options.seed.unwrap_or(0)),
            services: Services::new(Saves::open(storage)),
            course: Course::asked_for(&options),
            options,
            host,
            place: Place::Starting,
            inputs: VecDeque::new(),
            held: Held::default(),
            navigator: Navigator::default(),
            launcher: Launcher::default(),
            shell_ui: Handle::NONE,
            shell_file: None,
            click: None,
            focused: true,
            in_background: false,
            had_focus: false,
            ticks: 0,
            idle_ticks: 0,
            demos: 0,
            panel: None,
            interlude: None,
            carried: None,
            quitting: false,
        }
    }

    /// Queues a person's input for the next tick.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Focus(true) => (self.in_background, self.had_focus) = (false, true),
            Input::Focus(false) => self.in_background = self.had_focus,
            Input::Press(_) | Input::Pointer(_, Touch::Down, _) => self.in_background = false,
            _ => {}
        }
        if !matches!(input, Input::Press(key) if self.bind(key)) {
            self.inputs.push_back(self.services.saves.get().preferences.keys.translate(input));
        }
    }

    /// Ticks to a sixtieth of a second.
    pub fn pace(&self) -> f32 {
        let slowed = self.run.by_player && self.run.phase == Phase::Playing;
        if slowed { self.services.saves.get().preferences.speed } else { 1.0 }
    }

    /// The open game's scene.
    pub fn scene(&self) -> Handle<Scene> {
        self.open().map_or(Handle::NONE, |open| open.scene)
    }

    /// Whether the launcher or a game is up, and takes input.
    pub fn ready(&self) -> bool {
        matches!(self.place, Place::Launcher) || self.open().is_some() && self.run.ready
    }

    /// Whether the ticks that the options ask for have been played.
    pub fn out_of_ticks(&self) -> bool {
        self.ready() && self.options.ticks.is_some_and(|limit| self.ticks >= limit)
    }

    /// Whether the run has ended for good.
    pub fn finished(&self) -> bool {
        let plays_on = matches!(&self.options.driver, Driver::Replay(playback) if playback.plays_on());
        self.run.phase == Phase::Over && !plays_on
    }

    /// The state object that `--trace`, `--headless` and the web page report.
    pub fn state(&self, scenes: &SceneContainer) -> Value {
        let run = &self.run;
        let game = self.open().map(|open| open.level.game);
        let mut state = json!({
            "game": game.map(|game| game.id),
            "phase": run.phase,
            "tick": run.tick,
            "seed": run.seed,
            "score": run.score,
            "best": run.best(),
            "new_best": run.new_best(),
            "muted": self.muted(),
            "level_name": self.open().and_then(|open| open.recording.level.as_ref()),
            "level_changed": self.open().is_some_and(|open| open.level_changed),
            "daily": self.course.day,
            "to_beat": self.course.to_beat.map(|record| record.score),
            "demo": self.interlude == Some(Interlude::Demo),
            "reduced_motion": self.services.reduced_motion,
        });
        if let (Some(game), Ok(scene), Value::Object(common)) = (game, scenes.try_get(self.scene()), &mut state)
            && let Value::Object(own) = (game.state)(&scene.graph, run)
        {
            common.extend(own);
        }
        state
    }

    /// The first half of a tick, before scripts and physics: input becomes actions.
    pub fn before_tick(&mut self, stage: &mut Stage) -> Result<()> {
        self.load(stage)?;
        self.inputs.extend(self.host.poll_gamepads().into_iter().filter(|_| !self.in_background));
        self.services.gestures.clear();
        self.run.stepped = false;
        self.idle_ticks = if self.inputs.is_empty() && self.ready() { self.idle_ticks.saturating_add(1) } else { 0 };
        self.navigator.least_target = LEAST_TARGET * self.services.pixel_ratio;
        let chosen = self.services.saves.get().preferences.reduced_motion;
        self.services.reduced_motion = chosen.unwrap_or_else(|| self.host.prefers_reduced_motion());
        // Input that comes just before a run waits for it; in loading it is dropped.
        while self.ready() && !self.about_to_start() {
            let Some(input) = self.inputs.pop_front() else { break };
            self.route(input, stage)?;
        }
        if !self.ready() && self.open().is_none() && self.interlude.is_none() {
            self.inputs.retain(|input| matches!(input, Input::Focus(_)));
        }
        self.attract(stage)?;
        self.gather_actions(stage)?;
        self.gate_scene(stage);
        Ok(())
    }

    /// The second half of a tick: records, the shell's own screens and the host.
    pub fn after_tick(&mut self, stage: &mut Stage) -> Result<()> {
        if let (Some(fault), Some(open)) = (self.services.fault.take(), self.open()) {
            return Err(anyhow!(fault)).context(open.level.path.display().to_string());
        }
        let counts = self.ready();
        self.settle_run()?;
        self.present(stage)?;
        if counts {
            self.ticks += 1;
            let mut host = std::mem::replace(&mut self.host, Box::new(()));
            let told = host.ticked(&|| self.state(stage.scenes));
            self.host = host;
            told?;
        }
        Ok(())
    }

    fn open(&self) -> Option<&Open> {
        match &self.place {
            Place::Game(open) => Some(open),
            _ => None,
        }
    }

    /// The interface that takes input.
    pub fn front_ui(&self) -> Handle<UserInterface> {
        if self.open().is_some() && self.panel.is_none() { self.services.hud } else { self.shell_ui }
    }

    /// The game speed that the player has chosen, in percent, if it is under 100.
    fn slowed(&self) -> Option<u32> {
        Some((self.services.saves.get().preferences.speed * 100.0).round() as u32).filter(|percent| *percent < 100)
    }

    fn muted(&self) -> bool {
        self.services.saves.get().gem_catcher_muted
    }
}
