//! From devices, through the player's bindings, to an intent for the shell or an action for a game.

mod bindings;
mod controls;
mod double_press;
mod event;
#[cfg(not(target_os = "android"))]
mod gamepads;
mod held;
mod hints;
mod intent;
mod late_presses;
mod navigator;
mod queue;
mod router;
mod thumb;
mod window;

pub use crate::{
    run::{Action, OwnAction},
    save::{Control, Keys},
};
pub use controls::{Autopilot, Controls, SettingKind, View};
pub use event::{Input, Pointer, Touch, key_direction};
pub use fyrox::keyboard::KeyCode;
#[cfg(not(target_os = "android"))]
pub use gamepads::Gamepads;
pub use held::Held;
pub(crate) use hints::Hints;
pub use hints::with_key_names;
pub(crate) use intent::{Intent, RunChoice};
pub(crate) use navigator::{Navigator, Reading};
pub(crate) use queue::InputQueue;
pub(crate) use router::{Situation, StartInputs};
pub use window::WindowInput;
pub(crate) use window::typed;
