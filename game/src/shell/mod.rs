//! Everything around the games: the launcher, loading, the phases of a run, and records.

mod check;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod data_folder;
mod game;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod headless;
mod launcher;
mod loading;
mod options;
mod plugin;
mod records;
mod routing;
mod runs;

pub use check::problems;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use data_folder::use_data_folder;
pub use game::Game;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use headless::Headless;
pub use launcher::ShellWidgets;
pub use options::{Driver, Host, Options};
pub use plugin::{Arcade, executor};

use crate::{
    audio::Mixer,
    input::{Action, Autopilot, Controls, Held, Input},
    replay::Replay,
    run::{Phase, Run},
    save::{Saves, Storage},
    ui::{Gesture, Navigator, Widget},
};
use anyhow::{Context, Result, anyhow};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{algebra::Vector2, pool::Handle},
    gui::{UiContainer, UserInterface},
    scene::{Scene, SceneContainer},
};
use fyrox_sound::buffer::SoundBufferResource;
use launcher::{Launcher, Showing};
use loading::{Level, Progress};
use serde_json::{Value, json};
use std::collections::VecDeque;

/// The parts of the engine that the shell works on.
pub struct Stage<'a> {
    pub scenes: &'a mut SceneContainer,
    pub interfaces: &'a mut UiContainer,
    pub resources: &'a ResourceManager,
}

/// What scripts may use besides the run. None of it may decide a run's outcome.
pub struct Services {
    pub mixer: Mixer,
    pub saves: Saves,
    /// The window's size in pixels.
    pub screen: Vector2<f32>,
    /// False when nobody is watching: there is then no HUD, sound or effect.
    pub presenting: bool,
    /// The share of particles that this device has time for.
    pub detail: f32,
    /// Whether a finger or the mouse button is down on the game.
    pub touching: bool,
    /// What the player did in this tick to buttons that a script looks after.
    pub gestures: Vec<(Widget, Gesture)>,
    /// Actions that the HUD asks for. They enter the next tick as the player's own.
    pub requests: Vec<Action>,
    /// Milliseconds of vibration asked for in this tick.
    pub vibration: u32,
    pub(crate) hud: Handle<UserInterface>,
    pub(crate) fault: Option<String>,
}

/// A game that is loaded and on screen.
struct Open {
    level: Level,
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
    ticks: u64,
}

impl Shell {
    pub fn new(options: Options, storage: Box<dyn Storage>, host: Box<dyn Host>) -> Self {
        let services = Services {
            mixer: Mixer::default(),
            saves: Saves::open(storage),
            screen: Vector2::new(390.0, 844.0),
            presenting: true,
            detail: 1.0,
            touching: false,
            gestures: Vec::new(),
            requests: Vec::new(),
            vibration: 0,
            hud: Handle::NONE,
            fault: None,
        };
        Self {
            run: Run::new(options.seed.unwrap_or(0)),
            services,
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
            ticks: 0,
        }
    }

    /// Queues a person's input for the next tick.
    pub fn input(&mut self, input: Input) {
        self.inputs.push_back(input);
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
        self.inputs.extend(self.host.poll_gamepads());
        self.services.gestures.clear();
        self.run.stepped = false;
        // Input that comes just before a run waits for it; in loading it is dropped.
        while self.ready() && !self.about_to_start() {
            let Some(input) = self.inputs.pop_front() else { break };
            self.route(input, stage)?;
        }
        if !self.ready() && self.open().is_none() {
            self.inputs.retain(|input| matches!(input, Input::Focus(_)));
        }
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

    fn present(&mut self, stage: &mut Stage) -> Result<()> {
        if !self.services.presenting {
            return Ok(());
        }
        let (muted, held) = (self.muted(), self.run.phase == Phase::Paused || !self.focused);
        self.services.mixer.set_output(muted, held);
        let vibration = std::mem::take(&mut self.services.vibration);
        if vibration > 0 && self.run.by_player {
            self.host.vibrate(vibration);
        }
        if let Ok(scene) = stage.scenes.try_get_mut(self.scene()) {
            // For Sound nodes that a designer adds to a level.
            let gain = if muted || held { 0.0 } else { 1.0 };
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
            let shown = self.launcher.show(ui, showing, &mut self.services.saves);
            shown.map_err(|error| anyhow!("{}: {}", launcher::PATH, error.kind))?;
        }
        if let Ok(ui) = stage.interfaces.try_get_mut(self.front_ui()) {
            self.navigator.show(ui, self.run.phase != Phase::Playing, muted);
        }
        Ok(())
    }

    /// Moves loading on, and opens what has arrived.
    fn load(&mut self, stage: &mut Stage) -> Result<()> {
        if let Place::Starting = self.place {
            // Interfaces are drawn in the order of their slots, and the shell's goes on top.
            self.services.hud = stage.interfaces.add(UserInterface::default());
            if self.services.presenting {
                self.shell_file = Some(stage.resources.request(launcher::PATH));
                self.click = Some(stage.resources.request("data/shared/sounds/button.ogg"));
            }
            let level = self.options.game.map(|game| Level::request(game, self.options.level.clone(), stage.resources));
            self.place = Place::Loading(level, Progress::default());
        }
        let Place::Loading(level, progress) = &mut self.place else { return Ok(()) };
        let pending = loading::pending(stage.resources)?;
        progress.note(pending);
        if let Some(file) = self.shell_file.take_if(|file| file.is_ok()) {
            self.shell_ui = stage.interfaces.add(crate::ui::instantiate(&file));
        }
        if pending == 0 {
            match level.take() {
                Some(level) => self.enter(level, stage)?,
                None => self.place = Place::Launcher,
            }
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
        if self.open().is_some() { self.services.hud } else { self.shell_ui }
    }

    fn muted(&self) -> bool {
        self.services.saves.get().gem_catcher_muted
    }
}
