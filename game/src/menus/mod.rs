//! The shell's own screens, in `data/shell/shell.ui` and in a `pages.ui`. Each owns its state, and returns an intent.

mod banner;
mod continue_button;
mod ending;
mod endless;
mod in_play;
mod keys;
mod launcher;
mod level_page;
mod level_result;
mod level_select;
mod level_start;
mod list;
mod loading;
mod looks;
mod notice;
mod open_run;
mod optional_files;
mod overlay;
mod pages;
mod progress;
mod progress_file;
mod settings;
mod shell_ui;
mod stars;
mod widgets;

pub(crate) use continue_button::Continuable;
pub(crate) use level_page::LevelPage;
pub(crate) use level_select::LevelSelect;
pub(crate) use list::List;
pub use loading::Download;
pub(crate) use looks::LooksMenu;
pub(crate) use open_run::OpenRun;
pub(crate) use optional_files::OptionalFiles;
pub(crate) use settings::SettingsMenu;
pub(crate) use shell_ui::{Backdrop, SHELL_UI, ShellUi};
pub(crate) use widgets::{register, register_editors};
