//! Gamepads, as the keys that do the same.

use gilrs::{Axis, Button, EventType, Gilrs};
use night_arcade::input::{Input, KeyCode};

pub struct Gamepads {
    gilrs: Option<Gilrs>,
}

impl Gamepads {
    /// A system with no gamepad support simply has no gamepads.
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok() }
    }

    pub fn poll(&mut self) -> Vec<Input> {
        let events = std::iter::from_fn(|| self.gilrs.as_mut()?.next_event());
        events
            .filter_map(|event| match event.event {
                EventType::ButtonPressed(button, _) => key(button).map(Input::Press),
                EventType::ButtonReleased(button, _) => key(button).map(Input::Release),
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Some(Input::Stick(tilt)),
                EventType::Disconnected => Some(Input::Stick(0.0)),
                _ => None,
            })
            .collect()
    }
}

fn key(button: Button) -> Option<KeyCode> {
    Some(match button {
        Button::South => KeyCode::Space,
        Button::East => KeyCode::Escape,
        Button::Start => KeyCode::KeyP,
        Button::Select => KeyCode::Enter,
        Button::West => KeyCode::Digit1,
        Button::North => KeyCode::Digit2,
        Button::RightTrigger => KeyCode::Digit3,
        Button::DPadLeft => KeyCode::ArrowLeft,
        Button::DPadRight => KeyCode::ArrowRight,
        Button::DPadUp => KeyCode::ArrowUp,
        Button::DPadDown => KeyCode::ArrowDown,
        _ => return None,
    })
}
