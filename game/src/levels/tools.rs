//! What a game gives the level tools. Every part is optional.

use super::{Group, LevelField, LevelInfo, Spot, Workspace, snap};
use crate::{
    run::{Progress, Run},
    script::prelude::*,
};

/// The least time from one press to the next that a level may ask for, which is six a second.
pub const PRESS_TICKS: u32 = 10;

/// No level may take longer than these ten minutes, in seconds.
pub const LONGEST_LEVEL: u32 = 10 * 60;

/// The problem of a piece that the player comes to after so many seconds, if that is too late.
pub fn too_long(piece: &Node, seconds: f32) -> Option<Problem> {
    let text = format!(
        "comes after {:.1} minutes, and a level lasts at most {}",
        seconds / 60.0,
        LONGEST_LEVEL / 60
    );
    (seconds > LONGEST_LEVEL as f32).then(|| Problem::new(piece.name(), "position", text))
}

/// A short stretch of play.
#[derive(Debug, Clone)]
pub struct Move {
    /// Each with its tick, counted from the move's start.
    pub actions: Vec<(u32, Action)>,
    pub ticks: u32,
}

/// What a search should try from where a run stands.
pub enum Next {
    /// Let a tick pass, and ask again.
    Wait,
    /// The most promising first.
    Try(Vec<Move>),
    /// Three stars are out of reach. The text names the place.
    Stuck(String),
}

/// How a level is shown before it is played.
pub struct Preview {
    /// Of play with no input, after which the first pieces are in view.
    pub ticks: u32,
    /// The window that the level select's picture is cut from, at its full width.
    pub window: (u32, u32),
}

pub trait LevelTools: Sync {
    /// Moves each piece to where the rules look for it. It runs on a copy of the level, before any script.
    fn gather(&self, _graph: &mut Graph) {}

    /// Takes the far pieces of a long level out of a gathered scene, into a [`super::Reserve`].
    fn hold_back(&self, _graph: &mut Graph) {}

    /// Where a piece goes that a designer puts down at `pointer`.
    fn spot(&self, _graph: &Graph, _piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
        Spot {
            place: pointer.map(|value| snap(value, 0.1)),
            group: Group::Any,
            occupant: None,
        }
    }

    /// Where the piece that ends the level has to go, now that a designer has put down another.
    fn move_end(&self, _graph: &Graph) -> Option<(Handle<Node>, Vector2<f32>)> {
        None
    }

    /// Shown in FyroxEd and the Maker beside the level's title.
    fn level_fields(&self) -> Vec<LevelField> {
        Vec::new()
    }

    fn workspace(&self) -> Workspace {
        Workspace::default()
    }

    /// The ambient colour that `new_level.rgs` has. A level that still has it follows its world's.
    fn template_ambient(&self) -> Option<Color> {
        None
    }

    /// Cuts away what comes before a piece or a group, in a level that is yet to be gathered.
    fn start_from(&self, _graph: &mut Graph, _node: Handle<Node>) {}

    /// Makes pieces in FyroxEd's viewport look as their fields say.
    fn pose(&self, _graph: &mut Graph) {}

    /// What lets a gathered level start, but not be won.
    fn dead_ends(&self, _graph: &Graph) -> Vec<Problem> {
        Vec::new()
    }

    /// What each of the three stars asks for in a gathered level, in a few words.
    fn star_marks(&self, _graph: &Graph, info: &LevelInfo) -> [String; 3] {
        let mark = |number: u32| format!("Meet the mark of {number}");
        [
            "Reach the end".to_owned(),
            mark(*info.two_stars),
            mark(*info.three_stars),
        ]
    }

    /// What ended a run that was lost, in a player's words.
    fn cause_of_loss(&self, _run: &Run) -> String {
        String::new()
    }

    /// How far a run has come, in a player's words.
    fn how_far(&self, _graph: &Graph, progress: &Progress) -> String {
        format!("{}% of the way", (progress.share() * 100.0) as u32)
    }

    /// For `editor solve`. The last move ended `idle` ticks ago.
    fn next(&self, _graph: &Graph, _run: &Run, _idle: u32) -> Next {
        Next::Stuck("this game has no solver".to_owned())
    }

    /// Where the player is in the level as it was laid out, for the path that FyroxEd draws.
    fn trail(&self, _graph: &Graph, _run: &Run) -> Vec<Vector2<f32>> {
        Vec::new()
    }

    /// The ticks that a search may play in all. A count, and not a time, so that every machine finds the same proof.
    fn search_ticks(&self) -> u32 {
        40_000
    }

    /// The piece from which the level select's picture is taken. Without one it shows the level's beginning.
    fn pictured(&self, _graph: &Graph) -> Option<Handle<Node>> {
        None
    }

    /// The row of the preview's window at which the level select's picture begins.
    fn picture_top(&self, _graph: &Graph) -> u32 {
        200
    }

    fn preview(&self) -> Preview {
        Preview {
            ticks: 3,
            window: (360, 640),
        }
    }
}

impl LevelTools for () {}
