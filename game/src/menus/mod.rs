//! The shell's own screens, all in `data/shell/shell.ui`. Each owns its state, and returns an intent.

mod banner;
mod countdown;
mod endless;
mod finite_levels;
mod goal;
mod keys;
mod launcher;
mod level_select;
mod list;
mod loading;
mod looks;
mod notice;
mod overlay;
mod settings;
mod shell_ui;
mod stars;
mod victory;
mod widgets;

pub(crate) use list::List;
pub use loading::Download;
pub(crate) use settings::SettingsMenu;
pub(crate) use shell_ui::{Backdrop, SHELL_UI, ShellUi};
pub use widgets::{PanelRow, PanelWidgets, ShellWidgets};
