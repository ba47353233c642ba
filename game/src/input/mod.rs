//! Keys, pointers and gamepads in; actions out.

#[cfg(not(target_os = "android"))]
mod gamepads;
mod held;
mod keys;
mod window;

pub use fyrox::keyboard::KeyCode;
#[cfg(not(target_os = "android"))]
pub use gamepads::Gamepads;
pub use held::Held;
pub use keys::{Control, Keys};
pub use window::WindowInput;

use fyrox::{core::algebra::Vector2, scene::graph::Graph};
use serde::{Deserialize, Serialize};

/// The only thing that a script knows of its player, be that a person, a replay or the autopilot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Start,
    Flap,
    /// From -1 (full speed left) to 1, held until the next.
    Steer(f32),
    /// From -1 (the left wall) to 1.
    Aim(f32),
    Launch,
    /// The power-up in slot 1, 2 or 3.
    PowerUp(u8),
    /// Carries on after a win.
    PlayOn,
    /// Changes a setting by name.
    Tune(String, f32),
    /// Returns a setting to the level's own value.
    Untune(String),
}

/// Something that a person did. Gamepad buttons arrive as the keys that do the same.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    /// Keys are named by position, so the layout does not matter.
    Press(KeyCode),
    /// A held key repeating.
    Repeat(KeyCode),
    Release(KeyCode),
    /// At a position in pixels from the window's top left.
    Pointer(Pointer, Touch, Vector2<f32>),
    /// A gamepad stick, from -1 (left) to 1.
    Stick(f32),
    /// A stick pushed towards an arrow. Only menus hear it.
    Flick(KeyCode),
    Focus(bool),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The system took the finger away, as for an edge swipe.
    Cancel,
}

/// What a person can see.
pub struct View<'a> {
    pub graph: &'a Graph,
    /// The window's size in pixels.
    pub screen: Vector2<f32>,
}

/// Turns a person's input in play into one game's actions.
pub trait Controls {
    fn feed(&mut self, input: Input, view: &View);
    /// The actions for the coming tick.
    fn actions(&mut self, view: &View) -> Vec<Action>;
    /// Lets go of everything that is held or waiting.
    fn release(&mut self);
    /// Whether a finger or button is down on the game.
    fn touching(&self) -> bool {
        false
    }
}

/// Plays one game from what is on screen.
pub trait Autopilot {
    fn actions(&mut self, graph: &Graph) -> Vec<Action>;
}

/// Which way a key steers: -1, 1, or not at all.
pub fn key_direction(key: KeyCode) -> Option<f32> {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(-1.0),
        KeyCode::ArrowRight | KeyCode::KeyD => Some(1.0),
        _ => None,
    }
}
