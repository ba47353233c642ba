//! Looks things up in the list of games.

use crate::{GAMES, Game, guides::Guides};
use anyhow::{Context, Result};
use fyrox::scene::graph::Graph;
use std::path::Path;

pub fn game_named(id: &str) -> Result<&'static Game> {
    let choices = || GAMES.map(|game| game.id).join(", ");
    let game = GAMES.into_iter().find(|game| game.id == id);
    game.with_context(|| format!("there is no game named {id:?}; choose {}", choices()))
}

/// The game whose folder a file is in, at any depth.
pub fn game_owning(path: &Path) -> Option<&'static Game> {
    path.iter()
        .rev()
        .find_map(|folder| GAMES.into_iter().find(|game| folder == game.folder))
}

/// The guides of whichever game a scene belongs to. A game draws none where it does not find its scripts.
pub fn guides(graph: &Graph) -> Guides {
    Guides::new(graph, |guides| {
        for game in GAMES {
            (game.guides)(graph, guides);
            for kind in game.pieces.kinds() {
                let pieces = graph.linear_iter().filter(|node| (kind.script.is_on)(node));
                pieces.for_each(|piece| (kind.guide)(graph, piece, guides));
            }
        }
    })
}

/// Makes the pieces of a scene in FyroxEd look as their fields say.
pub fn pose(graph: &mut Graph) {
    GAMES.iter().for_each(|game| game.level_tools.pose(graph));
}
