//! The launcher: a card for each game.

use crate::{
    GAMES,
    ui::{Cards, CommandButton},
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
