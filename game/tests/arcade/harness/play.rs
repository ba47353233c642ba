//! An open arcade, with what a test does to it and asks of it.

use super::*;
use fyrox::{
    gui::{UiNode, UserInterface, text::Text},
    script::ScriptTrait,
};
use night_arcade::{catalog::ListedLevel, platform::Headless, ui::CommandButton};
use std::{cell::RefCell, rc::Rc};

pub struct Play {
    pub arcade: Headless,
    pub storage: Memory,
    pub told: Rc<RefCell<Told>>,
}

/// Engine workaround: a resource manager's loaders hold the manager, so it is never dropped. Without this, every arcade
/// that a test opens would keep its decoded sound and pictures until the process ends.
impl Drop for Play {
    fn drop(&mut self) {
        let state = self.arcade.engine.resource_manager.state();
        *state.loaders.lock() = Default::default();
    }
}

impl Play {
    pub fn tick(&mut self) {
        self.arcade.tick().unwrap();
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

    pub fn end_countdown(&mut self) {
        self.until(100, |play| play.state()["countdown"] == 0.0);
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
        inputs
            .iter()
            .for_each(|input| self.arcade.shell.input(*input));
        self.tick();
    }

    pub fn key(&mut self, key: KeyCode) {
        self.input(&[Input::Press(key), Input::Release(key)]);
    }

    pub fn tap(&mut self, at: Vector2<f32>) {
        self.input(
            &[Touch::Down, Touch::Up].map(|touch| Input::Pointer(Pointer::Finger(0), touch, at)),
        );
    }

    /// Taps the button with this name, and lets its page change.
    #[track_caller]
    pub fn tap_button(&mut self, name: &str) {
        self.tap(self.button(name).screen_bounds().center());
        self.arcade.finish_loading().unwrap();
        self.wait(3);
    }

    /// What the state object calls each button that takes a press now.
    pub fn offered(&self) -> Vec<String> {
        let buttons = self.state()["buttons"].as_array().unwrap().clone();
        buttons
            .iter()
            .map(|button| button["text"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Waits for a button whose text begins so, and taps where the state object says that it is.
    #[track_caller]
    pub fn press(&mut self, text: &str) {
        let place = |play: &Self| {
            play.offered()
                .iter()
                .position(|offered| offered.starts_with(text))
        };
        // Any sooner, it might be taken for the second half of a double tap.
        self.wait(18);
        self.until(300, |play| place(play).is_some());
        let index = place(self).unwrap();
        self.tap(
            ["x", "y"]
                .map(|axis| self.number(&format!("/buttons/{index}/{axis}")))
                .into(),
        );
        self.arcade.finish_loading().unwrap();
        self.wait(3);
    }

    #[track_caller]
    pub fn level(&self, game: &Game, name: &str) -> ListedLevel {
        self.arcade
            .shell
            .levels()
            .of(game)
            .find(|level| level.name == name)
            .unwrap()
            .clone()
    }

    /// The row of the shell's panel that says this.
    #[track_caller]
    pub fn row(&self, text: &str) -> String {
        let says = |node: &UiNode| {
            node.cast::<Text>()
                .is_some_and(|label| label.text() == text)
        };
        let rows = night_arcade::ui::buttons(self.ui());
        let row = rows.into_iter().find(|row| {
            self.ui()
                .traverse_iter(row.handle)
                .any(|(_, node)| says(node))
        });
        row.unwrap_or_else(|| panic!("no row says {text:?}: {:?}", self.texts()))
            .name()
            .to_owned()
    }

    #[track_caller]
    pub fn tap_row(&mut self, text: &str) {
        self.tap_button(&self.row(text));
    }

    #[track_caller]
    pub fn button(&self, name: &str) -> &CommandButton {
        let buttons = night_arcade::ui::buttons(self.ui());
        buttons
            .into_iter()
            .find(|button| button.name() == name)
            .unwrap_or_else(|| panic!("no button {name:?} is up"))
    }

    pub fn state(&self) -> Value {
        self.arcade.state()
    }

    /// The state without its buttons, whose places depend on the window.
    pub fn run_state(&self) -> Value {
        let mut state = self.state();
        state["buttons"].take();
        state
    }

    /// A number in the state, by its JSON pointer.
    #[track_caller]
    pub fn number(&self, pointer: &str) -> f32 {
        self.state()
            .pointer(pointer)
            .and_then(Value::as_f64)
            .unwrap() as f32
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
            .map(|bytes| read_save(&bytes).unwrap())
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
        self.find_widget(name)
            .unwrap_or_else(|| panic!("no widget {name:?} is up"))
    }

    pub fn find_widget(&self, name: &str) -> Option<&UiNode> {
        self.ui()
            .nodes()
            .iter()
            .find(|node| node.name() == name && self.ui().is_shown(node.handle()))
    }

    /// Every text that is up, in any interface.
    pub fn texts(&self) -> Vec<String> {
        let interfaces = self.arcade.engine.user_interfaces.iter();
        let shown =
            interfaces.flat_map(|ui| ui.nodes().iter().filter(|node| ui.is_shown(node.handle())));
        shown
            .filter_map(|node| node.cast::<Text>())
            .map(Text::text)
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown == text)
    }

    #[track_caller]
    pub fn assert_shows(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.shows(text), "{text:?} is not among {:?}", self.texts());
        }
    }

    /// The mixer's next `seconds`, in mono.
    pub fn listen(&mut self, seconds: f32) -> Vec<f32> {
        let frames = self
            .arcade
            .shell
            .services
            .mixer
            .capture((seconds * 44_100.0) as usize);
        frames
            .into_iter()
            .map(|(left, right)| (left + right) / 2.0)
            .collect()
    }
}
