//! The launcher: a card for each game, with its best score.

use crate::{
    GAMES,
    engine::*,
    save::{Board, Saves},
    ui::{Cards, Command, CommandButton, Widgets},
};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    gui::UserInterface,
};

/// Asks for the `card.ui` of each game that has one. The other games' cards are part of `shell.ui`.
pub fn request_cards(resources: &ResourceManager) -> Vec<Resource<UserInterface>> {
    let known = resources.state().collect_native_resources();
    let files = GAMES
        .iter()
        .map(|game| game.path("card.ui"))
        .filter(|file| known.contains(file));
    files.map(|file| resources.request(file)).collect()
}

/// Puts the button of a `card.ui` after the launcher's other cards.
pub fn add_card(ui: &mut UserInterface, file: &UserInterface) {
    let row = ui
        .nodes()
        .iter()
        .find_map(|node| node.cast::<Cards>())
        .map(|row| row.handle);
    let card = file
        .nodes()
        .iter()
        .find_map(|node| node.cast::<CommandButton>());
    if let (Some(row), Some(card)) = (row, card) {
        let (copy, _) = file.copy_node_to(card.handle, ui, &mut |_, _, _| {});
        ui.link_nodes(copy, row, false);
    }
}

pub fn show_best_scores(ui: &mut UserInterface, saves: &Saves) -> GameResult {
    let cards = ui
        .nodes()
        .iter()
        .filter_map(|node| node.cast::<CommandButton>());
    let captions: Vec<_> = cards
        .filter_map(|card| match &*card.command {
            Command::Open(game) => {
                Some((*card.caption, saves.get().record(game, &Board::Standard)))
            }
            _ => None,
        })
        .collect();
    captions
        .into_iter()
        .try_for_each(|(caption, best)| ui.set_text(caption, format!("Best {best}")))
}
