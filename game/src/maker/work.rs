//! All that is kept of an open level while it is built and tried.

use super::{art::Sound, draft::Draft, lesson::Lesson, mistakes::Mistake, tool::Tool, view::View};
use crate::engine::*;

pub struct Work {
    pub draft: Draft,
    pub view: View,
    pub tool: Tool,
    pub mistakes: Vec<Mistake>,
    pub trail: Trail,
    /// Shown until the next change.
    pub remark: Option<String>,
    /// Why the level is not in storage as it stands. It is shown until it is.
    pub trouble: Option<String>,
    pub lesson: Option<Lesson>,
    /// To be played in this tick.
    pub sound: Option<Sound>,
    /// The scene has to be built anew from the blueprint.
    pub is_stale: bool,
}

/// Where the last try went.
#[derive(Default)]
pub struct Trail {
    pub places: Vec<Vector2<f32>>,
    pub is_lost: bool,
    /// From the places of a try that began in mid-level to those of the whole level.
    pub shift: Vector2<f32>,
}

impl Work {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            view: View::default(),
            tool: Tool::default(),
            mistakes: Vec::new(),
            trail: Trail::default(),
            remark: None,
            trouble: None,
            lesson: None,
            sound: None,
            is_stale: true,
        }
    }

    /// Goes on to the next step of the lesson, if this one is up.
    pub fn learn(&mut self, step: Lesson) {
        self.lesson = match (self.lesson, step) {
            (Some(Lesson::Choose), Lesson::Choose) => Some(Lesson::Place),
            (Some(Lesson::Choose | Lesson::Place), Lesson::Place) => Some(Lesson::Try),
            (_, Lesson::Try) => None,
            (other, _) => other,
        };
    }

    /// Gives up the scene as it stands for the blueprint's.
    pub fn rebuild(&mut self) {
        self.is_stale = true;
        self.tool.selection.clear();
        self.tool.carry = None;
    }

    pub fn undo(&mut self) {
        self.draft.undo();
        self.remark = None;
        self.rebuild();
    }

    pub fn redo(&mut self) {
        self.draft.redo();
        self.remark = None;
        self.rebuild();
    }
}
