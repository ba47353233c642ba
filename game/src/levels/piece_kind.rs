//! What a game says about each kind of piece that its levels are built from.

use super::pieces_where;
use crate::{
    guides::Guides,
    script::{ScriptKind, prelude::*},
};

/// Declared in the piece's own file, and listed once in its game's `PIECES`. That registers its script, puts its fields
/// in a replay's fingerprint, and shows it to the game's gathering, bots and checks.
#[derive(Clone, Copy)]
pub struct PieceKind<Shape = ()> {
    pub script: ScriptKind,
    /// The prefabs that a designer places, by their names in the game's `prefabs` folder.
    pub prefabs: &'static [&'static str],
    /// The script's fields that a designer sets on a placed piece.
    pub fields: &'static [&'static str],
    /// What it is to the player as time passes, in its game's own terms.
    pub shape: Shape,
    /// Draws in FyroxEd what its fields mean.
    pub guide: fn(&Graph, &Node, &mut Guides),
}

/// The guide of a piece that needs none.
pub fn no_guide(_: &Graph, _: &Node, _: &mut Guides) {}

/// A game's list of pieces.
pub trait PieceKinds: Sync {
    /// Without their shapes, which only the game understands.
    fn kinds(&self) -> Vec<PieceKind>;

    /// Whether a node is of any of them.
    fn has(&self, node: &Node) -> bool;

    /// Every piece of a level, kind by kind, but for those among the `samples` or switched off.
    fn placed(&self, graph: &Graph, samples: Handle<Node>) -> Vec<Handle<Node>> {
        let kinds = self.kinds();
        let first_kind = |node: &Node| kinds.iter().position(|kind| (kind.script.is_on)(node));
        let mut placed = pieces_where(graph, samples, |node| first_kind(node).is_some());
        placed.sort_by_key(|piece| first_kind(&graph[*piece]));
        placed
    }
}

impl<Shape: Sync> PieceKinds for &[PieceKind<Shape>] {
    fn kinds(&self) -> Vec<PieceKind> {
        let without_shape = |kind: &PieceKind<Shape>| PieceKind {
            script: kind.script,
            prefabs: kind.prefabs,
            fields: kind.fields,
            shape: (),
            guide: kind.guide,
        };
        self.iter().map(without_shape).collect()
    }

    fn has(&self, node: &Node) -> bool {
        self.iter().any(|kind| (kind.script.is_on)(node))
    }
}

/// For a game that has no pieces.
impl PieceKinds for () {
    fn kinds(&self) -> Vec<PieceKind> {
        Vec::new()
    }

    fn has(&self, _: &Node) -> bool {
        false
    }
}

/// The shapes of the kinds that a node is of. A node with two scripts may have two.
pub fn shapes_of<Shape: Copy>(
    kinds: &[PieceKind<Shape>],
    node: &Node,
) -> impl Iterator<Item = Shape> {
    kinds
        .iter()
        .filter(|kind| (kind.script.is_on)(node))
        .map(|kind| kind.shape)
}
