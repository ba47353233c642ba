//! What a game implements to be played.

use super::Input;
use crate::run::{Action, OwnAction};
use fyrox::{core::algebra::Vector2, scene::graph::Graph};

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
    /// Called in place of a fresh start when a run is continued, to learn of an action that is still held.
    fn take_over(&mut self, _graph: &Graph) {}
    /// Whether a finger or button is down on the game.
    fn touching(&self) -> bool {
        false
    }
    /// The actions that the game has declared for itself.
    fn own_actions(&self) -> &'static [OwnAction] {
        &[]
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SettingKind {
    /// It can change how a run goes, so the daily challenge leaves it out.
    Rule,
    /// It changes only the picture, so a player has it in every run that they play or watch.
    Look,
}

/// Plays one game from what is on screen.
pub trait Autopilot {
    fn actions(&mut self, graph: &Graph) -> Vec<Action>;
}
