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

    /// The index of the input at which the run is continued now. A run that has ended early, as it may on a level that
    /// has changed, skips to the next such input.
    pub fn due_restore(&self, has_ended: bool) -> Option<usize> {
        let skips = has_ended && !self.plays_on();
        let mut due = (self.next..)
            .zip(&self.replay.inputs[self.next..])
            .take_while(|(_, (tick, _))| skips || *tick <= self.tick);
        due.find(|(_, (_, action))| matches!(action, Action::Restore(_)))
            .map(|(index, _)| index)
    }

    /// Goes on from just after an input. Returns the inputs that it has passed over, that one included.
    pub fn skip_past(&mut self, index: usize) -> &[(u32, Action)] {
        let first = std::mem::replace(&mut self.next, index + 1);
        self.tick = self.replay.inputs[index].0;
        &self.replay.inputs[first..=index]
    }
}
