//! Aiming by finger, mouse, keys or stick, and shooting.

use super::{
    cubes::{Corridor, Launcher},
    endless::tutorial,
    puzzle::{GIVE_UP, UNDO},
    rules::mode_of_level,
};
use crate::{
    input::{Controls, Input, KeyCode, Pointer, Touch, View, key_direction},
    render::{project, unproject},
    run::OwnAction,
    script::prelude::*,
};

/// Keys move the launcher from the first speed to the second, in cubes per second, over `RAMP`.
const KEY_SPEED: (f32, f32) = (2.5, 7.5);
const RAMP: f32 = 0.25;
/// In a puzzle a press moves it one column, and a held key or stick another after each of these, in seconds.
const STEP_TIME: f32 = 0.22;

/// How far outside a wall a finger still means the column inside it, in cubes.
const BESIDE: f32 = 0.5;

#[derive(Default)]
pub struct Aiming {
    /// The one finger that aims.
    finger: Option<u64>,
    mouse_down: bool,
    /// Where the pointer is, in pixels, until the launcher has gone there.
    pointed: Option<Vector2<f32>>,
    /// The column of a puzzle's cubes on which the finger came down. While it stays there it is a tap, which only aims.
    tapped_column: Option<f32>,
    /// The column that such a finger last chose. Another tap on it shoots.
    chosen_column: Option<f32>,
    keys: Vec<KeyCode>,
    /// A key that went down, which moves the launcher even if it is up again before the tick.
    tapped: Option<f32>,
    stick: f32,
    moving_for: f32,
    /// A press during the cooldown shoots as soon as that is over, but not in a puzzle.
    shots: u32,
    others: Vec<Action>,
}

impl Aiming {
    fn shoot(&mut self, view: &View) {
        let ready = view
            .graph
            .first::<Launcher>()
            .is_some_and(|(_, launcher)| launcher.is_ready());
        let may_wait = !mode_of_level(view.graph).takes_turns();
        self.shots = (self.shots + 1).min(u32::from(may_wait) + u32::from(ready));
        self.chosen_column = None;
    }

    fn press(&mut self, key: KeyCode, view: &View) {
        if let Some(action) = mode_of_level(view.graph).action_of_key(key, view.graph) {
            return self.others.push(action);
        }
        match key {
            KeyCode::Space => self.shoot(view),
            KeyCode::Digit1 | KeyCode::Numpad1 => self.others.push(Action::PowerUp(1)),
            KeyCode::Digit2 | KeyCode::Numpad2 => self.others.push(Action::PowerUp(2)),
            KeyCode::Digit3 | KeyCode::Numpad3 => self.others.push(Action::PowerUp(3)),
            KeyCode::Enter => self.others.push(tutorial::skip()),
            _ => self.hold(key),
        }
    }

    fn hold(&mut self, key: KeyCode) {
        if key_direction(key).is_some() && !self.keys.contains(&key) {
            self.keys.push(key);
            self.tapped = key_direction(key);
        }
    }

    fn touch(&mut self, id: u64, touch: Touch, at: Vector2<f32>, view: &View) {
        let is_low = is_in_bottom_third(at, view);
        let is_puzzle = mode_of_level(view.graph).takes_turns();
        let takes_aim = touch == Touch::Down && self.finger.is_none() && (is_low || is_puzzle);
        if !takes_aim && self.finger != Some(id) {
            return;
        }
        self.pointed = Some(at);
        self.finger = matches!(touch, Touch::Down | Touch::Move).then_some(id);
        let column = is_puzzle.then(|| column_under(at, view)).flatten();
        if takes_aim {
            self.tapped_column = column.filter(|_| !is_low);
        }
        self.tapped_column.take_if(|tapped| Some(*tapped) != column);
        if touch == Touch::Up {
            let is_chosen_again = std::mem::replace(&mut self.chosen_column, column) == column;
            if (self.tapped_column.is_none() || is_chosen_again) && !is_called_off(at, view) {
                self.shoot(view);
            }
        }
    }

    /// The x that the launcher should move to, if any.
    fn wanted_x(&mut self, muzzle: Vector3<f32>, view: &View) -> Option<f32> {
        let held = self.keys.last().and_then(|key| key_direction(*key));
        let is_fresh = self.tapped.is_some() || self.moving_for == 0.0;
        let push = self.tapped.take().or(held).unwrap_or(self.stick);
        self.moving_for = if push == 0.0 {
            0.0
        } else {
            self.moving_for + TICK
        };
        if let Some(pixel) = self.pointed.take() {
            return x_under(pixel, view);
        }
        if push != 0.0
            && let Some((_, corridor)) = view.graph.first::<Corridor>()
            && let Some(step) = mode_of_level(view.graph).key_step(corridor)
        {
            let steps = is_fresh || self.moving_for > STEP_TIME;
            self.moving_for = if steps { TICK } else { self.moving_for };
            return steps.then_some(muzzle.x + push.signum() * step);
        }
        let speed = lerpf(KEY_SPEED.0, KEY_SPEED.1, (self.moving_for / RAMP).min(1.0));
        (push != 0.0).then_some(muzzle.x + push * speed * TICK)
    }
}

/// In a puzzle, a finger that lifts well beside the corridor does not shoot.
fn is_called_off(pixel: Vector2<f32>, view: &View) -> bool {
    let Some(((_, corridor), x)) = view.graph.first::<Corridor>().zip(x_under(pixel, view)) else {
        return false;
    };
    let bounds = corridor.bounds(view.graph);
    mode_of_level(view.graph).takes_turns()
        && !(bounds.left - BESIDE..=bounds.right + BESIDE).contains(&x)
}

fn is_in_bottom_third(pixel: Vector2<f32>, view: &View) -> bool {
    pixel.y >= view.screen.y * 2.0 / 3.0
}

/// The x that a pointer means. Over a puzzle's cubes it is theirs. Elsewhere it is measured on the launcher's own row,
/// so that the launcher sits right above the pointer.
fn x_under(pixel: Vector2<f32>, view: &View) -> Option<f32> {
    let (node, launcher) = view.graph.first::<Launcher>()?;
    let muzzle = **node.local_transform().position() + Vector3::y() * launcher.shown_lift;
    let is_on_cubes = mode_of_level(view.graph).takes_turns() && !is_in_bottom_third(pixel, view);
    let row = if is_on_cubes {
        pixel.y
    } else {
        project(view.graph, view.screen, muzzle)?.y
    };
    Some(unproject(view.graph, view.screen, Vector2::new(pixel.x, row))?.x)
}

fn column_under(pixel: Vector2<f32>, view: &View) -> Option<f32> {
    let (_, corridor) = view.graph.first::<Corridor>()?;
    Some(mode_of_level(view.graph).aim(corridor, view.graph, x_under(pixel, view)?))
}

/// In a puzzle only a change of column is an action, which keeps a run short enough for a link.
fn changed_aim(x: f32, now: f32, view: &View) -> Option<f32> {
    let mode = mode_of_level(view.graph);
    let (_, corridor) = view.graph.first::<Corridor>()?;
    let aim = mode.aim(corridor, view.graph, x);
    (!mode.takes_turns() || aim != now).then_some(aim)
}

impl Controls for Aiming {
    fn feed(&mut self, input: Input, view: &View) {
        match input {
            Input::Press(key) => self.press(key, view),
            Input::Repeat(key) => self.hold(key),
            Input::Release(key) => self.keys.retain(|held| *held != key),
            Input::Pointer(Pointer::Finger(id), touch, at) => self.touch(id, touch, at, view),
            Input::Pointer(Pointer::Mouse, touch, at) => {
                self.pointed = Some(at);
                self.mouse_down = touch == Touch::Down || touch == Touch::Move && self.mouse_down;
                if touch == Touch::Down {
                    self.shoot(view);
                }
            }
            Input::Stick(tilt) => self.stick = tilt,
            Input::Flick(_) | Input::Focus(_) => {}
        }
    }

    fn actions(&mut self, view: &View) -> Vec<Action> {
        let mut actions = std::mem::take(&mut self.others);
        if let Some((node, launcher)) = view.graph.first::<Launcher>() {
            let muzzle = **node.local_transform().position();
            let x = self
                .wanted_x(muzzle, view)
                .and_then(|x| changed_aim(x, muzzle.x, view));
            actions.extend(x.map(|x| Action::Aim(launcher.aim_at(view.graph, x))));
            if self.shots > 0 && launcher.is_ready() {
                self.shots -= 1;
                actions.push(Action::Launch);
            }
            if self.shots > 0 && mode_of_level(view.graph).takes_turns() {
                self.shots = 0;
            }
        }
        actions
    }

    fn release(&mut self) {
        *self = Self::default();
    }

    fn touching(&self) -> bool {
        self.finger.is_some() || self.mouse_down
    }

    fn own_actions(&self) -> &'static [OwnAction] {
        &[UNDO, GIVE_UP]
    }
}
