//! What the player has in hand.

use crate::{blueprint::Piece, engine::*};

#[derive(Default)]
pub struct Tool {
    /// The piece that taps place.
    pub brush: Option<Piece>,
    /// The index of the pattern that they lay it in. Nothing for a single piece.
    pub stamp: Option<usize>,
    pub selection: Vec<Handle<Node>>,
    /// Taps add to the selection, and a drag draws a box.
    pub selects_several: bool,
    /// The index of the field that the inspector shows.
    pub field: usize,
    pub carry: Option<Carry>,
    /// Which part of the tray is up, where there are more pieces than tiles.
    pub tray_page: usize,
}

/// The selection, while it is being moved.
pub struct Carry {
    /// The piece that was grabbed.
    pub lead: Handle<Node>,
    /// Where that stood, unless it has come from the tray.
    pub origin: Option<Vector2<f32>>,
    /// Each piece with its place from the lead. A group comes before what it holds.
    pub offsets: Vec<(Handle<Node>, Vector2<f32>)>,
}

impl Tool {
    pub fn select(&mut self, pieces: Vec<Handle<Node>>) {
        self.selection = pieces;
        self.brush = None;
        self.field = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.brush.is_none() && self.selection.is_empty() && !self.selects_several
    }

    pub fn let_go(&mut self) {
        self.select(Vec::new());
        self.selects_several = false;
    }
}
