//! Picks whole pieces in the viewport, and moves them.

use super::{
    edit::{Edit, position_under},
    flat_view,
    open_level::OpenLevel,
    thumbnails::bounds,
};
use anyhow::Result;
use fyroxed_base::Editor;
use night_arcade::{
    levels::{is_under, place_of},
    script::prelude::*,
};

/// A click this near to a piece's node takes it, in pixels.
const NEAR: f32 = 12.0;
/// A press becomes a drag after this many pixels.
const SLACK: f32 = 4.0;

/// Of the pieces under the pointer, the smallest, so that a moth can be picked out of a gap.
pub fn piece_under(
    pointer: Vector2<f32>,
    level: OpenLevel,
    editor: &Editor,
) -> Option<Handle<Node>> {
    let graph = level.graph(editor);
    let to_level = level.to_world(editor).try_inverse()?;
    let near = NEAR * flat_view::pixel(editor);
    let hits = level.pieces(editor).into_iter().filter_map(|piece| {
        let place = place_of(graph, piece);
        let own = graph[piece]
            .children()
            .iter()
            .filter(|child| !level.game.is_piece(&graph[**child]));
        let drawn = own
            .flat_map(|child| bounds(graph, *child))
            .map(|part| part.transform(&to_level));
        let (low, high) = drawn.fold((place, place), |(low, high), part| {
            (low.inf(&part.min.xy()), high.sup(&part.max.xy()))
        });
        let distance = (pointer - place).norm();
        let size = high - low;
        // A group draws nothing, and gives way to what is in it.
        let rank = if size.max() > 0.0 {
            (size.x * size.y).round()
        } else {
            f32::MAX
        };
        (pointer.sup(&low).inf(&high) == pointer || distance < near)
            .then_some((piece, (rank, distance)))
    });
    hits.reduce(|best, next| if next.1 < best.1 { next } else { best })
        .map(|(piece, _)| piece)
}

pub struct Drag {
    level: OpenLevel,
    /// The piece under the pointer, which the grid holds.
    held: Handle<Node>,
    /// Where the pointer went down, and where that piece then was.
    start: (Vector2<f32>, Vector2<f32>),
    /// Each piece that moves, with its place and its position before.
    pieces: Vec<(Handle<Node>, Vector2<f32>, Vector3<f32>)>,
    /// How far they have gone, once they have begun to.
    shift: Option<Vector2<f32>>,
}

impl Drag {
    pub fn begin(
        held: Handle<Node>,
        selected: &[Handle<Node>],
        pointer: Vector2<f32>,
        level: OpenLevel,
        editor: &Editor,
    ) -> Self {
        let graph = level.graph(editor);
        let is_carried = |piece: Handle<Node>| {
            selected
                .iter()
                .any(|other| *other != piece && is_under(graph, piece, *other))
        };
        let pieces = selected
            .iter()
            .copied()
            .filter(|piece| level.game.is_piece(&graph[*piece]) && !is_carried(*piece));
        Self {
            level,
            held,
            start: (pointer, place_of(graph, held)),
            pieces: pieces
                .map(|piece| {
                    (
                        piece,
                        place_of(graph, piece),
                        **graph[piece].local_transform().position(),
                    )
                })
                .collect(),
            shift: None,
        }
    }

    pub fn follow(&mut self, pointer: Vector2<f32>, editor: &mut Editor) {
        let (pressed, origin) = self.start;
        if self.shift.is_none() && (pointer - pressed).norm() < SLACK * flat_view::pixel(editor) {
            return;
        }
        let graph = &mut self.level.scene_mut(editor).graph;
        let spot = self
            .level
            .game
            .level_tools
            .spot(graph, self.held, origin + pointer - pressed);
        let shift = *self.shift.insert(spot.place - origin);
        for &(piece, place, _) in &self.pieces {
            let position = position_under(
                graph,
                self.level,
                piece,
                place + shift,
                graph[piece].parent(),
            );
            graph[piece].set_position(position);
        }
    }

    pub fn cancel(&self, editor: &mut Editor) {
        let graph = &mut self.level.scene_mut(editor).graph;
        for &(piece, _, position) in &self.pieces {
            graph[piece].set_position(position);
        }
    }

    /// A single piece trades places with one that is in its way.
    pub fn finish(self, editor: &mut Editor) -> Result<()> {
        let Some(shift) = self.shift else {
            return Ok(());
        };
        self.cancel(editor);
        let mut edit = Edit::begin(editor, self.level);
        for &(piece, place, _) in &self.pieces {
            let group = edit.graph()[piece].parent();
            let occupant = edit.put(piece, place + shift, group)?;
            if let Some(occupant) = occupant.filter(|_| self.pieces.len() == 1) {
                edit.move_to(occupant, place, group);
            }
        }
        edit.move_end();
        Ok(())
    }
}
