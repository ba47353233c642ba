//! The harness: an arcade with no window, which fails the test on any script error or logged error.

pub use night_arcade::{
    Game,
    effects::Emitter,
    input::{Input, KeyCode, Pointer, Touch},
    save::{Memory, Save, Storage},
    script::prelude::*,
    shell::{Driver, Options},
    ui::Widgets,
};
pub use serde_json::Value;

use chrono::NaiveDate;
use fyrox::{
    core::{
        log::{Log, LogMessage, MessageKind},
        reflect::GetField,
    },
    gui::{UiNode, UserInterface, text::Text},
    script::ScriptTrait,
};
use night_arcade::{
    replay::Replay,
    shell::{Challenge, DataFolder, Files, Headless, Host, Shell},
    ui::CommandButton,
};
use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
    sync::mpsc::{Receiver, channel},
};

pub const NO_TUTORIAL: &str = r#"(version: 1, games: {"zenith-cube": (settings: {"tutorial": 0})})"#;

pub fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")
}

/// What the arcade has told its platform.
#[derive(Default)]
pub struct Told {
    pub vibrations: Vec<u32>,
    pub replay: Option<Replay>,
    pub shared: Vec<Challenge>,
    /// And what it is told in return.
    pub day: NaiveDate,
    pub can_share: bool,
    pub reduced_motion: bool,
    pub cut_out: f32,
    pub gamepad: Vec<Input>,
}

struct Listening(Rc<RefCell<Told>>);

impl Host for Listening {
    fn today(&self) -> NaiveDate {
        self.0.borrow().day
    }

    fn can_share(&self) -> bool {
        self.0.borrow().can_share
    }

    fn share(&mut self, challenge: &Challenge) {
        self.0.borrow_mut().shared.push(challenge.clone());
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.0.borrow().reduced_motion
    }

    fn cut_out(&self) -> f32 {
        self.0.borrow().cut_out
    }

    fn poll_gamepads(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.0.borrow_mut().gamepad)
    }

    fn vibrate(&mut self, milliseconds: u32) {
        self.0.borrow_mut().vibrations.push(milliseconds);
    }

    fn keep_replay(&mut self, replay: &Replay) -> anyhow::Result<()> {
        self.0.borrow_mut().replay = Some(replay.clone());
        Ok(())
    }
}

/// How to open the arcade.
pub struct Setup {
    pub options: Options,
    pub storage: Memory,
    /// With a HUD, sound and effects.
    pub presenting: bool,
}

impl Setup {
    pub fn game(game: &'static Game, seed: u64) -> Self {
        let options = Options { game: Some(game), seed: Some(seed), record: true, ..Options::default() };
        Self { options, storage: Memory::default(), presenting: true }
    }

    /// With no game open, for a player who has done the tutorial.
    pub fn launcher() -> Self {
        let setup = Self::game(night_arcade::GAMES[0], 1).with_save(NO_TUTORIAL);
        Self { options: Options { seed: Some(1), ..Options::default() }, ..setup }
    }

    pub fn on_level(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.level = Some(path.into());
        self
    }

    pub fn with_save(self, text: &str) -> Self {
        self.storage.write(night_arcade::save::FILE, text.as_bytes()).unwrap();
        self
    }

    pub fn driven_by(mut self, driver: Driver) -> Self {
        self.options.driver = driver;
        self
    }

    pub fn unwatched(self) -> Self {
        Self { presenting: false, ..self }
    }

    pub fn open(self) -> Play {
        let mut play = self.create();
        play.arcade.finish_loading().unwrap();
        play
    }

    /// Opens the game after a designer's changes to its scene.
    pub fn open_edited(self, edit: impl FnOnce(&mut Graph)) -> Play {
        let mut play = self.create();
        edit(&mut play.arcade.unstarted_scene().unwrap().graph);
        play.arcade.finish_loading().unwrap();
        play
    }

    pub fn create(self) -> Play {
        self.create_from(DataFolder::open(&data()).unwrap())
    }

    pub fn create_from(self, files: impl Files) -> Play {
        let (listener, log) = channel();
        Log::set_log_info(false);
        Log::add_listener(listener);
        let told = Rc::default();
        let mut shell = Shell::new(self.options, Box::new(self.storage.clone()), Box::new(Listening(Rc::clone(&told))));
        shell.services.presenting = self.presenting;
        let arcade = Headless::with_files(shell, files).unwrap();
        Play { arcade, storage: self.storage, told, log, warnings: Vec::new() }
    }
}

pub struct Play {
    pub arcade: Headless,
    pub storage: Memory,
    pub told: Rc<RefCell<Told>>,
    /// The log is the whole process's, so other tests' warnings are here too.
    pub warnings: Vec<String>,
    log: Receiver<LogMessage>,
}

impl Play {
    pub fn tick(&mut self) {
        self.arcade.tick().unwrap();
        for message in self.log.try_iter() {
            assert_ne!(message.kind, MessageKind::Error, "logged: {}", message.content);
            self.warnings.push(message.content);
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Ticks until something holds, and returns how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, limit: u32, done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..=limit {
            if done(self) {
                return ticks;
            }
            self.tick();
        }
        panic!("still waiting after {limit} ticks: {}", self.state());
    }

    /// Plays one tick with this action.
    pub fn act(&mut self, action: Action) {
        self.arcade.shell.services.requests.push(action);
        self.tick();
    }

    pub fn started(mut self) -> Self {
        self.act(Action::Start);
        self
    }

    /// Plays one tick with this input.
    pub fn input(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|input| self.arcade.shell.input(*input));
        self.tick();
    }

    pub fn key(&mut self, key: KeyCode) {
        self.input(&[Input::Press(key), Input::Release(key)]);
    }

    pub fn tap(&mut self, at: Vector2<f32>) {
        self.input(&[Touch::Down, Touch::Up].map(|touch| Input::Pointer(Pointer::Finger(0), touch, at)));
    }

    /// Taps the button with this name, and lets its page change.
    #[track_caller]
    pub fn tap_button(&mut self, name: &str) {
        self.tap(self.button(name).screen_bounds().center());
        self.arcade.finish_loading().unwrap();
        self.wait(3);
    }

    /// The row of the shell's panel that says this.
    #[track_caller]
    pub fn row(&self, text: &str) -> String {
        let says = |node: &UiNode| node.cast::<Text>().is_some_and(|label| label.text() == text);
        let rows = night_arcade::ui::buttons(self.ui());
        let row = rows.into_iter().find(|row| self.ui().traverse_iter(row.handle).any(|(_, node)| says(node)));
        row.unwrap_or_else(|| panic!("no row says {text:?}: {:?}", self.texts())).name().to_owned()
    }

    #[track_caller]
    pub fn tap_row(&mut self, text: &str) {
        self.tap_button(&self.row(text));
    }

    #[track_caller]
    pub fn button(&self, name: &str) -> &CommandButton {
        let buttons = night_arcade::ui::buttons(self.ui());
        buttons.into_iter().find(|button| button.name() == name).unwrap_or_else(|| panic!("no button {name:?} is up"))
    }

    pub fn state(&self) -> Value {
        self.arcade.state()
    }

    /// A number in the state, by its JSON pointer.
    #[track_caller]
    pub fn number(&self, pointer: &str) -> f32 {
        self.state().pointer(pointer).and_then(Value::as_f64).unwrap() as f32
    }

    pub fn phase(&self) -> Phase {
        self.arcade.shell.run.phase
    }

    pub fn score(&self) -> u32 {
        self.arcade.shell.run.score
    }

    pub fn set_score(&mut self, score: u32) {
        self.arcade.shell.run.score = score;
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.arcade.shell.services.screen = Vector2::new(width, height);
        self.wait(4);
    }

    pub fn screen(&self) -> Vector2<f32> {
        self.arcade.shell.services.screen
    }

    pub fn saved(&self) -> Save {
        self.storage
            .read(night_arcade::save::FILE)
            .unwrap()
            .map(|bytes| Save::parse(&bytes).unwrap())
            .unwrap_or_default()
    }

    pub fn graph(&self) -> &Graph {
        &self.arcade.engine.scenes[self.arcade.shell.scene()].graph
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.arcade.engine.scenes[self.arcade.shell.scene()].graph
    }

    pub fn script<S: ScriptTrait>(&self) -> &S {
        self.graph().first::<S>().unwrap().1
    }

    pub fn script_mut<S: ScriptTrait>(&mut self) -> &mut S {
        edit(self.graph_mut())
    }

    pub fn node_of<S: ScriptTrait>(&self) -> Handle<Node> {
        self.graph().first::<S>().unwrap().0.handle()
    }

    #[track_caller]
    pub fn node(&self, name: &str) -> &Node {
        self.graph().find_by_name_from_root(name).unwrap().1
    }

    #[track_caller]
    pub fn emitter(&self, name: &str) -> &Emitter {
        self.node(name).cast().unwrap()
    }

    pub fn ui(&self) -> &UserInterface {
        &self.arcade.engine.user_interfaces[self.arcade.shell.front_ui()]
    }

    /// The widget with this name among those that are up.
    #[track_caller]
    pub fn widget(&self, name: &str) -> &UiNode {
        self.find_widget(name).unwrap_or_else(|| panic!("no widget {name:?} is up"))
    }

    pub fn find_widget(&self, name: &str) -> Option<&UiNode> {
        self.ui().nodes().iter().find(|node| node.name() == name && self.ui().is_shown(node.handle()))
    }

    /// Every text that is up, in any interface.
    pub fn texts(&self) -> Vec<String> {
        let interfaces = self.arcade.engine.user_interfaces.iter();
        let shown = interfaces.flat_map(|ui| ui.nodes().iter().filter(|node| ui.is_shown(node.handle())));
        shown.filter_map(|node| node.cast::<Text>()).map(Text::text).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown == text)
    }

    /// The mixer's next `seconds`, in mono.
    pub fn listen(&mut self, seconds: f32) -> Vec<f32> {
        let frames = self.arcade.shell.services.mixer.capture((seconds * 44_100.0) as usize);
        frames.into_iter().map(|(left, right)| (left + right) / 2.0).collect()
    }
}

/// The first script of a kind, to change its fields.
pub fn edit<S: ScriptTrait>(graph: &mut Graph) -> &mut S {
    let node = graph.first::<S>().unwrap().0.handle();
    graph.script_mut(node).unwrap()
}

/// Changes a loaded level, as a reload of its file would.
pub fn resave(level: &ModelResource, change: impl Fn(&mut Graph)) {
    level.data_ref().get_field_mut::<Scene>("scene", &mut |scene| change(&mut scene.unwrap().graph));
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}
