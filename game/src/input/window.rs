//! Reads the window's events.

use super::{Input, KeyCode, Pointer, Touch, event::FOCUS_BACK};
use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalPosition,
    event::{ElementState, KeyEvent, MouseButton, TouchPhase, WindowEvent},
    keyboard::{Key, ModifiersState, NamedKey, NativeKeyCode, PhysicalKey},
};

#[derive(Default)]
pub struct WindowInput {
    /// The mouse's button events do not say where it is.
    cursor: Vector2<f32>,
    unfocused: bool,
    modifiers: ModifiersState,
}

impl WindowInput {
    pub fn has_focus(&self) -> bool {
        !self.unfocused
    }

    pub fn read(&mut self, event: &WindowEvent) -> Option<Input> {
        Some(match event {
            // Synthetic presses are keys that were already down when the focus came back.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let key = match (event.physical_key, &event.logical_key) {
                    (_, Key::Named(NamedKey::BrowserBack)) => KeyCode::BrowserBack,
                    // By meaning, because people move it to Caps Lock.
                    (_, Key::Named(NamedKey::Escape)) => KeyCode::Escape,
                    (PhysicalKey::Code(KeyCode::Escape), _) => return None,
                    (PhysicalKey::Code(key), _) => by_letter(key, typed(event)),
                    (PhysicalKey::Unidentified(NativeKeyCode::Android(code)), _) => {
                        android_gamepad_key(code)?
                    }
                    _ => return None,
                };
                if let Some(key) = self.undo_or_redo(event) {
                    return Some(Input::Press(key));
                }
                match event.state {
                    ElementState::Pressed if event.repeat => {
                        Input::Repeat(self.with_modifiers(key)?)
                    }
                    ElementState::Pressed => Input::Press(self.with_modifiers(key)?),
                    ElementState::Released => Input::Release(key),
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return None;
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = pixels(position);
                Input::Pointer(Pointer::Mouse, Touch::Move, self.cursor)
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                let touch = if state.is_pressed() {
                    Touch::Down
                } else {
                    Touch::Up
                };
                Input::Pointer(Pointer::Mouse, touch, self.cursor)
            }
            WindowEvent::Touch(finger) => {
                let touch = match finger.phase {
                    TouchPhase::Started => Touch::Down,
                    TouchPhase::Moved => Touch::Move,
                    TouchPhase::Ended => Touch::Up,
                    TouchPhase::Cancelled => Touch::Cancel,
                };
                Input::Pointer(Pointer::Finger(finger.id), touch, pixels(&finger.location))
            }
            WindowEvent::Focused(focused) => {
                self.unfocused = !focused;
                Input::Focus(*focused)
            }
            WindowEvent::Occluded(true) => Input::Focus(false),
            WindowEvent::Occluded(false) if !self.unfocused => Input::Focus(true),
            _ => return None,
        })
    }

    /// These two chords go by letter, as they do in every other program.
    fn undo_or_redo(&self, event: &KeyEvent) -> Option<KeyCode> {
        let chord = self.modifiers - ModifiersState::SHIFT;
        let is_chord = [ModifiersState::CONTROL, ModifiersState::SUPER].contains(&chord);
        match typed(event).filter(|_| is_chord && event.state.is_pressed())? {
            'z' if !self.modifiers.shift_key() => Some(KeyCode::KeyZ),
            'z' | 'y' => Some(KeyCode::KeyY),
            _ => None,
        }
    }

    /// The key that a chord stands for. Most chords are meant for the system or the browser, and stand for none.
    fn with_modifiers(&self, key: KeyCode) -> Option<KeyCode> {
        use KeyCode::*;
        match key {
            Enter | NumpadEnter if self.modifiers == ModifiersState::ALT => Some(F11),
            Tab if self.modifiers == ModifiersState::SHIFT => Some(FOCUS_BACK),
            // A player may bind one of these by itself.
            ControlLeft | ControlRight | AltLeft | AltRight => Some(key),
            _ => (self.modifiers - ModifiersState::SHIFT)
                .is_empty()
                .then_some(key),
        }
    }
}

/// The letter or sign on a key, if the bundled fonts have it. Digits go by their number on every keyboard.
pub fn typed(event: &KeyEvent) -> Option<char> {
    use KeyCode::*;
    let is_digit = |key| (Digit0..=Digit9).contains(&key) || (Numpad0..=Numpad9).contains(&key);
    let (Key::Character(text), PhysicalKey::Code(key)) = (&event.logical_key, event.physical_key)
    else {
        return None;
    };
    text.to_lowercase()
        .chars()
        .next()
        .filter(|typed| ('!'..='ÿ').contains(typed) && !is_digit(key))
}

/// M, P and L are wherever the layout has put those letters, unless that is on a movement key. A key that has lost one
/// of them gets a spare code, so that it can still be bound.
fn by_letter(key: KeyCode, typed: Option<char>) -> KeyCode {
    use KeyCode::*;
    match (key, typed) {
        (KeyW | KeyA | KeyS | KeyD, _) | (_, None) => key,
        (_, Some('m')) => KeyM,
        (_, Some('p')) => KeyP,
        (_, Some('l')) => KeyL,
        (KeyM, _) => F33,
        (KeyP, _) => F34,
        (KeyL, _) => F35,
        _ => key,
    }
}

fn pixels(position: &PhysicalPosition<f64>) -> Vector2<f32> {
    Vector2::new(position.x as f32, position.y as f32)
}

/// Android's `KEYCODE_BUTTON_*` numbers. A D-pad that sends keys comes as the arrows already.
fn android_gamepad_key(code: u32) -> Option<KeyCode> {
    Some(match code {
        96 => KeyCode::Space,
        97 => KeyCode::Escape,
        99 => KeyCode::Digit1,
        100 => KeyCode::Digit2,
        103 => KeyCode::Digit3,
        108 => KeyCode::KeyP,
        109 => KeyCode::Enter,
        _ => return None,
    })
}
