//! The pieces of a long course that the bat is yet to come near.

use super::Roost;
use crate::{levels::Reserve, script::prelude::*};

/// A piece is in the scene from this x on, in units. That is all of a course of the usual length.
const NEAR: f32 = 140.0;

#[derive(Visit, Debug, Clone, Default)]
pub struct FarPieces {
    pub reserve: Reserve,
    /// The farthest first.
    pieces: Vec<Handle<Node>>,
    /// Each scrolls tick by tick, so that it rounds as it would in the scene.
    xs: Vec<f32>,
}

impl FarPieces {
    /// Takes them out of a gathered course. The roost stays, since it reports the progress.
    pub fn take(graph: &mut Graph, course: Handle<Node>) -> Self {
        let x = |piece: Handle<Node>| graph[piece].local_transform().position().x;
        let mut pieces = graph[course].children().to_vec();
        pieces.retain(|piece| x(*piece) > NEAR && !graph[*piece].has_script::<Roost>());
        pieces.sort_by(|a, b| x(*b).total_cmp(&x(*a)));
        Self {
            xs: pieces.iter().map(|piece| x(*piece)).collect(),
            reserve: Reserve::take(graph, &pieces),
            pieces,
        }
    }

    /// Puts those that have come near under the script's node.
    pub fn scroll(&mut self, distance: f32, ctx: &mut RuleContext) {
        self.xs.iter_mut().for_each(|x| *x -= distance);
        while let Some(x) = self.xs.pop_if(|x| *x <= NEAR)
            && let Some(piece) = self.pieces.pop()
        {
            let copy = self.reserve.copy(piece, &mut ctx.scene.graph, ctx.node);
            let place = **ctx.scene.graph[copy].local_transform().position();
            ctx.scene.graph[copy].set_position_xyz(x, place.y, place.z);
        }
    }
}
