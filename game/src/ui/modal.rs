//! Which buttons take input, given the pages that are up.

use super::{Command, CommandButton, Page, Widget, Widgets};
use crate::engine::*;
use fyrox::gui::UserInterface;

fn modal_page(ui: &UserInterface) -> Option<Widget> {
    let pages = ui.nodes().iter().filter_map(|node| node.cast::<Page>());
    pages
        .filter(|page| *page.modal && page.shown)
        .map(|page| page.handle)
        .last()
}

/// Whether a modal page is up.
pub fn covered(ui: &UserInterface) -> bool {
    modal_page(ui).is_some()
}

/// Whether a page is up whose way back only closes it, such as Settings or a game's top ten.
pub fn has_page_to_close(ui: &UserInterface) -> bool {
    let closes = |button: &&CommandButton| *button.is_back && *button.command == Command::Script;
    covered(ui) && buttons(ui).iter().any(closes)
}

/// The buttons that take input now, in the order of the tree.
pub fn buttons(ui: &UserInterface) -> Vec<&CommandButton> {
    let mut pending = vec![modal_page(ui).unwrap_or(ui.root())];
    let mut buttons = Vec::new();
    while let Some(handle) = pending.pop() {
        if ui.is_shown(handle) {
            buttons.extend(ui.node(handle).cast::<CommandButton>());
            pending.extend(ui.node(handle).children().iter().rev());
        }
    }
    buttons
}
