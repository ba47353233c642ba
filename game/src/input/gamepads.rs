//! Gamepads, as the keys that do the same. Android reports its own as key events instead.

use super::{Input, KeyCode};
use gilrs::{Axis, Button, EventType, Gilrs};

/// How far a stick goes before it moves the focus in a menu.
const FLICK: f32 = 0.6;

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// The arrow that each axis of the left stick is pushed towards.
    flicked: [Option<KeyCode>; 2],
}

impl Gamepads {
    /// A system with no gamepad support simply has no gamepads.
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
            flicked: [None; 2],
        }
    }

    /// Gamepads that are plugged in later are heard too.
    pub fn poll(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(button, _) => inputs.extend(key(button).map(Input::Press)),
                EventType::ButtonReleased(button, _) => {
                    inputs.extend(key(button).map(Input::Release))
                }
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => {
                    inputs.push(Input::Stick(tilt));
                    inputs.extend(self.flick(0, tilt, [KeyCode::ArrowLeft, KeyCode::ArrowRight]));
                }
                EventType::AxisChanged(Axis::LeftStickY, tilt, _) => {
                    inputs.extend(self.flick(1, tilt, [KeyCode::ArrowDown, KeyCode::ArrowUp]));
                }
                // Losing the focus for an instant lets go of everything, and pauses.
                EventType::Disconnected => inputs.extend([Input::Focus(false), Input::Focus(true)]),
                _ => {}
            }
        }
        inputs
    }

    fn flick(&mut self, axis: usize, tilt: f32, arrows: [KeyCode; 2]) -> Option<Input> {
        let arrow = (tilt.abs() > FLICK).then_some(arrows[usize::from(tilt > 0.0)]);
        let fresh = std::mem::replace(&mut self.flicked[axis], arrow) != arrow;
        arrow.filter(|_| fresh).map(Input::Flick)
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
