//! The shell's own screens, all in `data/shell/shell.ui`. Each owns its state, and returns an intent.

mod banner;
mod countdown;
mod keys;
mod launcher;
mod level_select;
mod list;
mod loading;
mod notice;
mod settings;
mod shell_ui;
mod widgets;

pub(crate) use banner::banner_text;
pub(crate) use level_select::LevelSelect;
pub use loading::Download;
pub(crate) use settings::SettingsMenu;
pub(crate) use shell_ui::{Backdrop, SHELL_UI, ShellUi};
pub use widgets::{PanelRow, PanelWidgets, ShellWidgets};
