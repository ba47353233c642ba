//! Left and right, from whatever was pressed last, or towards a finger that drags.

use super::{Basket, SIZE, playfield::PIXELS_PER_UNIT};
use crate::input::{Controls, Input, KeyCode, Pointer, Touch, View, key_direction};
use crate::{render::unproject, script::prelude::*};
use std::collections::VecDeque;

/// A press becomes a drag once it has slid sideways by this share of the window's shorter side.
const DRAG_START: f32 = 0.04;
/// A drag steers in steps of one in this many, which keeps its replay short.
const DRAG_STEPS: f32 = 4.0;
/// A stick steers in steps of one in this many, for the same reason.
const STICK_STEPS: f32 = 8.0;
/// A press this near the basket's middle is a drag from the start, in playfield pixels.
const GRIP: Vector2<f32> = Vector2::new(55.0, 70.0);

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(KeyCode),
    Pointer(Pointer),
    Stick,
}

/// The newest pointer that is down.
struct Press {
    pointer: Pointer,
    began_at: f32,
    /// Where it is in the window, once it drags.
    dragged_to: Option<Vector2<f32>>,
}

#[derive(Default)]
pub struct Steering {
    press: Option<Press>,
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
                let is_drag = self.press.as_ref().is_some_and(|press| {
                    Source::Pointer(press.pointer) == source && press.dragged_to.is_some()
                });
                if !is_drag {
                    self.presses.push_back(direction);
                }
            }
        }
    }

    fn follow(&mut self, pointer: Pointer, touch: Touch, at: Vector2<f32>, view: &View) {
        match &mut self.press {
            _ if touch == Touch::Down => {
                self.press = Some(Press {
                    pointer,
                    began_at: at.x,
                    dragged_to: is_on_basket(at, view).then_some(at),
                })
            }
            Some(press) if press.pointer == pointer => {
                let drags = press.dragged_to.is_some()
                    || (at.x - press.began_at).abs() > view.screen.min() * DRAG_START;
                press.dragged_to = drags.then_some(at);
            }
            _ => {}
        }
    }

    /// The steering that takes the basket to a dragging pointer, if that is what was pressed last.
    fn dragging(&self, view: &View) -> Option<f32> {
        let newest = self.held.last()?.0;
        let at = self
            .press
            .as_ref()
            .filter(|press| Source::Pointer(press.pointer) == newest)?
            .dragged_to?;
        let (node, basket) = view.graph.first::<Basket>()?;
        let wanted = unproject(view.graph, view.screen, at)?.x;
        let (least, most) = basket.range();
        // The level's root is turned half round.
        let [from, to] = [node.global_position().x, wanted]
            .map(|x| (SIZE.x / 2.0 - x * PIXELS_PER_UNIT).clamp(least, most));
        Some(
            (((to - from) / (*basket.speed * TICK)).clamp(-1.0, 1.0) * DRAG_STEPS).trunc()
                / DRAG_STEPS
                + 0.0,
        )
    }

    fn let_go(&mut self, source: Source) {
        self.held.retain(|(held, _)| *held != source);
    }
}

fn is_on_basket(pixel: Vector2<f32>, view: &View) -> bool {
    let basket = view
        .graph
        .first::<Basket>()
        .map(|(node, _)| node.global_position().xy());
    let pressed = unproject(view.graph, view.screen, pixel);
    basket
        .zip(pressed)
        .is_some_and(|(basket, pressed)| (pressed - basket).abs() * PIXELS_PER_UNIT <= GRIP)
}

impl Controls for Steering {
    fn feed(&mut self, input: Input, view: &View) {
        match input {
            // A repeat may be a key that went down before the run began or resumed.
            Input::Press(key) | Input::Repeat(key) => {
                key_direction(key)
                    .into_iter()
                    .for_each(|direction| self.hold(Source::Key(key), direction));
            }
            Input::Release(key) => self.let_go(Source::Key(key)),
            Input::Pointer(pointer, Touch::Up | Touch::Cancel, _) => {
                self.let_go(Source::Pointer(pointer))
            }
            Input::Pointer(pointer, touch, at) => {
                let source = Source::Pointer(pointer);
                self.follow(pointer, touch, at, view);
                if touch == Touch::Down || self.held.iter().any(|(held, _)| *held == source) {
                    self.hold(
                        source,
                        if at.x < view.screen.x / 2.0 {
                            -1.0
                        } else {
                            1.0
                        },
                    );
                }
            }
            Input::Stick(0.0) => self.let_go(Source::Stick),
            Input::Stick(tilt) => self.hold(
                Source::Stick,
                (tilt * STICK_STEPS).round() / STICK_STEPS + 0.0,
            ),
            Input::Flick(_) | Input::Focus(_) => {}
        }
    }

    fn actions(&mut self, view: &View) -> Vec<Action> {
        let held = self.dragging(view).or(self.held.last().map(|held| held.1));
        let steering = self.presses.pop_front().or(held).unwrap_or(0.0);
        let changed = std::mem::replace(&mut self.sent, steering) != steering;
        changed
            .then_some(Action::Steer(steering))
            .into_iter()
            .collect()
    }

    fn release(&mut self) {
        self.held.clear();
        self.presses.clear();
    }

    fn take_over(&mut self, graph: &Graph) {
        self.sent = graph
            .first::<Basket>()
            .map_or(0.0, |(_, basket)| basket.steering);
    }
}
