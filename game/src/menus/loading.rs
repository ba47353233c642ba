//! The loading page, which a player can leave while it waits for a download.

use super::widgets::ShellWidgets;
use crate::{
    engine::*,
    ui::{self, Command, Widgets},
};
use fyrox::gui::UserInterface;

/// How far a game's files have come, on a platform that downloads them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Download {
    /// From 0 to 1.
    Receiving(f32),
    /// It has failed or stalled, and will be tried again.
    Waiting,
    Done,
}

/// The `progress` of loading counts once the download is done.
pub fn show(
    download: Download,
    progress: f32,
    widgets: &ShellWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let (fill, caption) = match download {
        Download::Receiving(share) => (share, "Downloading"),
        Download::Waiting => (0.0, "No connection. Trying again…"),
        Download::Done => (progress, "Loading"),
    };
    ui::offer(
        ui,
        widgets.loading_page,
        Command::Leave,
        download != Download::Done,
    );
    ui.keep_text(widgets.loading_caption, caption)?;
    ui.set_fill(widgets.progress_bar, fill)
}
