//! Plays a replay back.

use super::Replay;
use crate::run::Action;

/// Hands out a replay's actions, tick by tick.
#[derive(Clone)]
pub struct Playback {
    pub replay: Replay,
    next: usize,
    tick: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            next: 0,
            tick: 0,
        }
    }

    /// Goes on from the middle of a run.
    pub fn seek(&mut self, tick: u32) {
        self.next = self.replay.inputs.partition_point(|(due, _)| *due < tick);
        self.tick = tick;
    }

    pub fn advance(&mut self) -> Vec<Action> {
        let due = self.replay.inputs[self.next..]
            .iter()
            .take_while(|(tick, _)| *tick <= self.tick);
        let actions: Vec<_> = due.map(|(_, action)| action.clone()).collect();
        self.next += actions.len();
        self.tick += 1;
        actions
    }

    /// Whether the recorded player carried on from the end that the run has just reached.
    pub fn plays_on(&self) -> bool {
        matches!(self.replay.inputs.get(self.next), Some((_, Action::PlayOn)))
    }
}
