//! Works an interface's buttons from pointers and keys.

use super::{
    Input, KeyCode, Pointer, Touch,
    event::{FOCUS_BACK, START},
    key_direction,
    thumb::Thumb,
};
use crate::{
    engine::*,
    ui::{Command, CommandButton, Gesture, Mood, Widget, buttons},
};
use fyrox::gui::UserInterface;

/// How far a press on a slider's label must move to be a drag, as a share of the track's length.
const LEAST_DRAG: f32 = 0.04;
/// The label begins this far above the track, in the same measure.
const LABEL_GAP: f32 = 0.02;

/// What became of an input.
pub enum Reading {
    Used(Widget, Command, Gesture),
    /// It was for the interface, but does nothing yet.
    Taken,
    Passed,
}

#[derive(Default)]
pub struct Navigator {
    /// Where the keys have moved the focus. Otherwise it is on the default button, unmarked.
    focus: Widget,
    /// The arrow that may repeat. One that has been held since play would wander off the default.
    repeating: Option<KeyCode>,
    hover: Widget,
    held: Vec<(Pointer, Widget)>,
    /// The x at which a slider was pressed on its label. That sets nothing until it is dragged.
    label_pressed_at: Option<f32>,
    thumb: Thumb,
    /// A smaller button takes a finger within a square of this many pixels around its middle.
    pub least_target: f32,
}

impl Navigator {
    pub fn reset(&mut self) {
        *self = Self {
            least_target: self.least_target,
            ..Self::default()
        };
    }

    pub fn release(&mut self) {
        self.held.clear();
    }

    /// Marks a button, as if the keys had moved the focus there.
    pub fn focus(&mut self, button: Widget) {
        self.focus = button;
    }

    /// Whether the keys have moved the focus to a button other than the default.
    pub fn is_browsing(&self, ui: &UserInterface) -> bool {
        ui.try_get_of_type::<CommandButton>(self.focus)
            .is_ok_and(|button| !*button.is_default)
    }

    /// In play the keys belong to the game, and `with_keys` is false.
    pub fn read(&mut self, ui: &UserInterface, input: Input, with_keys: bool) -> Reading {
        let mut buttons = buttons(ui);
        let used = match input {
            Input::Pointer(pointer, touch, at) => {
                if !with_keys && pointer != Pointer::Mouse {
                    let yielding: Vec<_> = buttons
                        .extract_if(.., |button| *button.yields_to_play)
                        .collect();
                    let under = yielding
                        .iter()
                        .find(|button| button.screen_bounds().contains(at));
                    self.thumb
                        .follow(pointer, touch, under.map(|button| button.handle));
                }
                return self.point(ui, &buttons, pointer, touch, at);
            }
            Input::Press(key) if with_keys => {
                self.repeating = heading(key).map(|_| key);
                self.press(&buttons, key)
            }
            Input::Repeat(key) if with_keys && self.repeating == Some(key) => {
                self.press(&buttons, key)
            }
            _ => return Reading::Passed,
        };
        reading(used)
    }

    /// A button that yields to play, if the latest input has ended a tap that was meant for it.
    pub fn take_tap(&mut self, ui: &UserInterface) -> Option<(Widget, Command)> {
        let button = ui
            .try_get_of_type::<CommandButton>(self.thumb.take_tap()?)
            .ok()?;
        Some((button.handle, (*button.command).clone()))
    }

    /// Marks the buttons that are focused, hovered or held, and sets the speaker icons.
    pub fn show(&mut self, ui: &mut UserInterface, with_keys: bool, muted: bool) {
        self.repeating = self.repeating.filter(|_| with_keys);
        if with_keys {
            self.thumb = Thumb::default();
        }
        self.thumb.tick();
        if !with_keys
            || self.focus.is_some() && !buttons(ui).iter().any(|button| button.handle == self.focus)
        {
            self.focus = Handle::NONE;
        }
        for index in 0..ui.nodes().get_capacity() {
            let handle = ui.nodes().handle_from_index(index);
            let Ok(Some(button)) = ui
                .try_get_node_mut(handle)
                .map(|node| node.cast_mut::<CommandButton>())
            else {
                continue;
            };
            let pressed = self.held.iter().any(|(_, held)| *held == handle);
            let mood = Mood {
                focused: handle == self.focus,
                hovered: handle == self.hover,
                pressed,
            };
            if std::mem::replace(&mut button.mood, mood) != mood {
                button.invalidate_visual();
            }
            if let (Command::Mute, &[.., on, off]) = (&*button.command, button.children()) {
                ui.node_mut(on).set_visibility(!muted);
                ui.node_mut(off).set_visibility(muted);
            }
        }
    }

    fn point(
        &mut self,
        ui: &UserInterface,
        buttons: &[&CommandButton],
        pointer: Pointer,
        touch: Touch,
        at: Vector2<f32>,
    ) -> Reading {
        let least = if pointer == Pointer::Mouse {
            0.0
        } else {
            self.least_target
        };
        let within = |least: f32| {
            buttons.iter().rev().find(|button| {
                let bounds = button.screen_bounds();
                (at - bounds.center()).abs() * 2.0 <= bounds.size.map(|side| side.max(least))
            })
        };
        let under = within(0.0).or(within(least)).map(|button| button.handle);
        if pointer == Pointer::Mouse {
            self.hover = under.unwrap_or_default();
        }
        let held = self
            .held
            .iter()
            .find(|(holder, _)| *holder == pointer)
            .map(|(_, button)| *button);
        let held = if touch == Touch::Down { under } else { held };
        if touch != Touch::Move {
            self.held.retain(|(holder, _)| *holder != pointer);
        }
        let Some(held) = held else {
            return Reading::Passed;
        };
        if touch == Touch::Down {
            self.held.push((pointer, held));
            self.focus = Handle::NONE;
        }
        reading(
            buttons
                .iter()
                .find(|button| button.handle == held)
                .and_then(|&button| match (&*button.command, touch) {
                    (Command::Slider, Touch::Down | Touch::Move) => {
                        let track = ui
                            .try_get_node(*button.caption)
                            .map_or(button.screen_bounds(), |track| track.screen_bounds());
                        if touch == Touch::Down {
                            self.label_pressed_at =
                                (at.y < track.y() - LABEL_GAP * track.w()).then_some(at.x);
                        }
                        self.label_pressed_at
                            .take_if(|x| (at.x - *x).abs() > track.w() * LEAST_DRAG);
                        self.label_pressed_at.is_none().then_some((
                            button,
                            Gesture::Slide(((at.x - track.x()) / track.w()).clamp(0.0, 1.0)),
                        ))
                    }
                    (Command::Slider, _) => None,
                    (_, Touch::Up) if under == Some(held) => Some((button, Gesture::Click)),
                    _ => None,
                }),
        )
    }

    fn press<'a>(
        &mut self,
        buttons: &[&'a CommandButton],
        key: KeyCode,
    ) -> Option<(&'a CommandButton, Gesture)> {
        let find = |test: &dyn Fn(&CommandButton) -> bool| {
            buttons.iter().copied().find(|button| test(button))
        };
        if let KeyCode::Escape | KeyCode::BrowserBack = key {
            return Some((find(&|button| *button.is_back)?, Gesture::Click));
        }
        // A press with no thought behind it must not replace an unfinished run.
        let default = find(&|button| *button.command == Command::Continue)
            .or(find(&|button| *button.is_default));
        let focused = find(&|button| button.handle == self.focus).or(default)?;
        let slider = *focused.command == Command::Slider;
        let next = match (key, heading(key)) {
            (KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter | START, _) if !slider => {
                return Some((focused, Gesture::Click));
            }
            (KeyCode::Tab, _) => buttons
                .iter()
                .copied()
                .cycle()
                .skip_while(|button| button.handle != focused.handle)
                .nth(1),
            (FOCUS_BACK, _) => buttons
                .iter()
                .copied()
                .rev()
                .cycle()
                .skip_while(|button| button.handle != focused.handle)
                .nth(1),
            (_, Some(way)) if slider && way.x != 0.0 => {
                self.focus = focused.handle;
                return Some((focused, Gesture::Nudge(way.x)));
            }
            (_, Some(way)) => neighbour(buttons, focused, way),
            _ => return None,
        };
        self.focus = next.unwrap_or(focused).handle;
        None
    }
}

fn reading(used: Option<(&CommandButton, Gesture)>) -> Reading {
    used.map_or(Reading::Taken, |(button, gesture)| {
        Reading::Used(button.handle, (*button.command).clone(), gesture)
    })
}

/// Whether a key moves the focus or presses a button.
pub fn works_menus(key: KeyCode) -> bool {
    heading(key).is_some() || matches!(key, KeyCode::Space | KeyCode::NumpadEnter | FOCUS_BACK)
}

fn heading(key: KeyCode) -> Option<Vector2<f32>> {
    match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Some(-Vector2::y()),
        KeyCode::ArrowDown | KeyCode::KeyS => Some(Vector2::y()),
        _ => key_direction(key).map(|direction| Vector2::x() * direction),
    }
}

/// The nearest button that lies `way` from another, favouring those straight ahead.
fn neighbour<'a>(
    buttons: &[&'a CommandButton],
    from: &CommandButton,
    way: Vector2<f32>,
) -> Option<&'a CommandButton> {
    let start = from.screen_bounds();
    let costs = buttons.iter().filter_map(|&button| {
        let bounds = button.screen_bounds();
        let offset = bounds.center() - start.center();
        let reach = (bounds.size + start.size) / 2.0;
        let ahead = offset.dot(&way) - reach.dot(&way).abs();
        let aside = (offset.perp(&way).abs() - reach.perp(&way).abs()).max(0.0);
        (ahead > -2.0).then_some((button, ahead + 2.0 * aside + 0.01 * offset.norm()))
    });
    costs
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(button, _)| button)
}
