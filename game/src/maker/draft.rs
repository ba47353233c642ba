//! A level that is open, with the changes that can be undone.

use crate::{
    blueprint::Blueprint,
    records::{Clear, MadeLevel},
};
use std::collections::VecDeque;

const MOST_UNDOS: usize = 500;

pub struct Draft {
    /// Of its file.
    pub name: String,
    pub level: MadeLevel,
    /// It has changed since it was handed to storage.
    pub is_due: bool,
    earlier: VecDeque<Blueprint>,
    undone: Vec<Blueprint>,
    /// Every win since it was opened, so that undoing brings back the one that fits.
    clears: Vec<Clear>,
}

impl Draft {
    pub fn new(name: String, mut level: MadeLevel) -> Self {
        let clears = Vec::from_iter(level.clear.clone());
        if !level.is_cleared() {
            level.clear = None;
        }
        Self {
            name,
            clears,
            level,
            is_due: false,
            earlier: VecDeque::new(),
            undone: Vec::new(),
        }
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.level.blueprint
    }

    /// One step. Says whether it has changed anything.
    pub fn change(&mut self, blueprint: Blueprint) -> bool {
        if blueprint == self.level.blueprint {
            return false;
        }
        let before = self.replace(blueprint);
        self.earlier.push_back(before);
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.undone.clear();
        true
    }

    /// Changes the latest step, as each further letter of a name does.
    pub fn amend(&mut self, blueprint: Blueprint) {
        self.replace(blueprint);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(blueprint) = self.earlier.pop_back() {
            let later = self.replace(blueprint);
            self.undone.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(blueprint) = self.undone.pop() {
            let before = self.replace(blueprint);
            self.earlier.push_back(before);
        }
    }

    pub fn note_clear(&mut self, clear: Clear) {
        self.clears.push(clear.clone());
        self.level.clear = Some(clear);
        self.is_due = true;
    }

    fn replace(&mut self, blueprint: Blueprint) -> Blueprint {
        let hash = blueprint.play_hash();
        self.level.clear = self
            .clears
            .iter()
            .rfind(|clear| clear.play_hash == hash)
            .cloned();
        self.is_due = true;
        std::mem::replace(&mut self.level.blueprint, blueprint)
    }
}
