//! Left and right, from whatever was pressed last.

use super::Basket;
use crate::input::{Action, Controls, Input, KeyCode, Pointer, SettingKind, Touch, View, key_direction};
use crate::script::{Scripts, prelude::Graph};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(KeyCode),
    Pointer(Pointer),
    Stick,
}

#[derive(Default)]
pub struct Steering {
    /// What is held and where it steers, the newest last.
    held: Vec<(Source, f32)>,
    /// Each press steers for a tick, even if it is over before that tick comes.
    presses: VecDeque<f32>,
    sent: f32,
}

impl Steering {
    fn hold(&mut self, source: Source, direction: f32) {
        match self.held.iter_mut().find(|(held, _)| *held == source) {
            Some(held) => held.1 = direction,
            None => {
                self.held.push((source, direction));
                self.presses.push_back(direction);
            }
        }
    }

    fn let_go(&mut self, source: Source) {
        self.held.retain(|(held, _)| *held != source);
    }
}

impl Controls for Steering {
    fn feed(&mut self, input: Input, view: &View) {
        match input {
            // A repeat may be a key that went down before the run began or resumed.
            Input::Press(key) | Input::Repeat(key) => {
                key_direction(key).into_iter().for_each(|direction| self.hold(Source::Key(key), direction));
            }
            Input::Release(key) => self.let_go(Source::Key(key)),
            Input::Pointer(pointer, Touch::Up | Touch::Cancel, _) => self.let_go(Source::Pointer(pointer)),
            Input::Pointer(pointer, touch, at) => {
                let source = Source::Pointer(pointer);
                if touch == Touch::Down || self.held.iter().any(|(held, _)| *held == source) {
                    self.hold(source, if at.x < view.screen.x / 2.0 { -1.0 } else { 1.0 });
                }
            }
            Input::Stick(0.0) => self.let_go(Source::Stick),
            Input::Stick(tilt) => self.hold(Source::Stick, tilt),
            Input::Flick(_) | Input::Focus(_) => {}
        }
    }

    fn actions(&mut self, _: &View) -> Vec<Action> {
        let steering = self.presses.pop_front().or(self.held.last().map(|held| held.1)).unwrap_or(0.0);
        let changed = std::mem::replace(&mut self.sent, steering) != steering;
        changed.then_some(Action::Steer(steering)).into_iter().collect()
    }

    fn release(&mut self) {
        self.held.clear();
        self.presses.clear();
    }

    fn take_over(&mut self, graph: &Graph) {
        self.sent = graph.first::<Basket>().map_or(0.0, |(_, basket)| basket.steering);
    }

    fn level_tools(&self) -> &'static dyn crate::levels::LevelTools {
        &super::level_tools::Nights
    }

    fn setting_kind(&self, _: &str) -> Option<SettingKind> {
        None
    }
}
