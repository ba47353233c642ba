//! A whole level in small pictures, for the strip and for a card.

use super::art::Art;
use crate::{blueprint::Blueprint, engine::*, levels::Workspace, ui::Cutting};
use fyrox::core::math::Rect;

/// A level that scrolls lies from left to right, whichever way it is played.
pub struct Miniature<'a> {
    pub workspace: &'a Workspace,
    /// Of the widget, in points.
    pub size: Vector2<f32>,
    /// The units from the level's start that it holds. One that does not scroll is shown whole.
    pub length: f32,
}

impl Miniature<'_> {
    /// The length that holds every piece.
    pub fn length_of(blueprint: &Blueprint, workspace: &Workspace) -> f32 {
        let axis = workspace.scrolls.unwrap_or(0);
        let last = blueprint
            .pieces
            .iter()
            .map(|piece| piece.place()[axis])
            .fold(0.0, f32::max);
        last - workspace.window.position[axis] + workspace.spacing[axis]
    }

    /// A place in the level, as shares of the widget's size.
    pub fn shares(&self, place: Vector2<f32>) -> Vector2<f32> {
        let window = self.workspace.window;
        let from_start = place - window.position;
        let across = from_start.component_div(&window.size);
        match self.workspace.scrolls {
            Some(0) => Vector2::new(from_start.x / self.length, 1.0 - across.y),
            Some(_) => Vector2::new(from_start.y / self.length, across.x),
            None => Vector2::new(across.x, 1.0 - across.y),
        }
    }

    /// Each picture is `side` points wide.
    pub fn cuttings(&self, blueprint: &Blueprint, art: &Art, side: f32) -> Vec<Cutting> {
        let size = Vector2::repeat(side);
        let placed = blueprint.pieces.iter().filter_map(|piece| {
            let shares = self.shares(piece.place());
            let position = shares.component_mul(&self.size) - size / 2.0;
            Some(Cutting {
                bounds: Rect {
                    position: position.inf(&(self.size - size)).sup(&Vector2::zeros()),
                    size,
                },
                picture: art.picture(piece).filter(|_| shares.x <= 1.0)?,
            })
        });
        placed.collect()
    }

    /// The upper rows of a level that does not scroll, with its pieces side by side.
    pub fn close_up(&self, blueprint: &Blueprint, art: &Art) -> Vec<Cutting> {
        let bounds = self.workspace.bounds;
        let top = Vector2::new(bounds.center().x, bounds.y() + bounds.h());
        let lowest = blueprint
            .pieces
            .iter()
            .map(|piece| piece.place().y)
            .fold(top.y - 2.0, f32::min);
        let side = (self.size.y / (top.y - lowest + 1.2)).min(self.size.x / (bounds.w() + 1.2));
        let placed = blueprint.pieces.iter().filter_map(|piece| {
            let way = (piece.place() - top) * side;
            Some(Cutting {
                bounds: Rect::new(self.size.x / 2.0 + way.x - side / 2.0, -way.y, side, side),
                picture: art.picture(piece)?,
            })
        });
        placed.collect()
    }
}
