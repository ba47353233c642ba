//! Drives `data/shell/shell.ui`: the launcher, the loading screen and notices.

use super::PanelWidgets;
use crate::{
    save::{Board, Saves},
    script::prelude::*,
    ui::{Command, CommandButton, Widget, Widgets},
};
use fyrox::gui::UserInterface;

pub const PATH: &str = "data/shell/shell.ui";
const NOTICE_SECONDS: f32 = 6.0;

/// The widgets of `shell.ui`.
#[derive(Debug, Clone, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8828b851-ad72-45ea-b1a1-23c157298b37")]
#[visit(optional)]
pub struct ShellWidgets {
    pub launcher_page: Widget,
    pub loading_page: Widget,
    pub progress_bar: Widget,
    pub notice_page: Widget,
    pub notice_text: Widget,
    /// Says what is special about the run, such as that it is the daily challenge.
    pub banner_page: Widget,
    pub banner_text: Widget,
    pub panel: PanelWidgets,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Launcher,
    Loading(f32),
    Game,
}

#[derive(Default)]
pub struct Launcher {
    notice_left: f32,
}

impl Launcher {
    pub fn has_notice(&self) -> bool {
        // Its fade is part of it.
        self.notice_left > -0.5
    }

    pub fn show(&mut self, ui: &mut UserInterface, showing: Showing, banner: &str, saves: &mut Saves) -> GameResult {
        let widgets = ShellWidgets { panel: PanelWidgets::default(), ..*ui.user_data.data_ref::<ShellWidgets>()? };
        // A shell.ui of format version 1 may have no banner.
        if widgets.banner_page.is_some() {
            ui.show(widgets.banner_page, !banner.is_empty())?;
        }
        if widgets.banner_text.is_some() && !banner.is_empty() {
            ui.set_text(widgets.banner_text, banner)?;
        }
        ui.show(widgets.launcher_page, showing == Showing::Launcher)?;
        ui.show(widgets.loading_page, matches!(showing, Showing::Loading(_)))?;
        match showing {
            Showing::Launcher => show_best_scores(ui, saves)?,
            Showing::Loading(progress) => ui.set_fill(widgets.progress_bar, progress)?,
            Showing::Game => ui.set_fill(widgets.progress_bar, 1.0)?,
        }
        self.notice_left -= TICK;
        if let Some(notice) = saves.notice.take() {
            ui.set_text(widgets.notice_text, &notice)?;
            self.notice_left = NOTICE_SECONDS;
        }
        ui.show(widgets.notice_page, self.notice_left > 0.0)
    }
}

fn show_best_scores(ui: &mut UserInterface, saves: &Saves) -> GameResult {
    let cards = ui.nodes().iter().filter_map(|node| node.cast::<CommandButton>());
    let captions: Vec<_> = cards
        .filter_map(|card| match &*card.command {
            Command::Open(game) => Some((*card.caption, saves.get().record(game, &Board::Standard))),
            _ => None,
        })
        .collect();
    captions.into_iter().try_for_each(|(caption, best)| ui.set_text(caption, format!("Best {best}")))
}
