//! Which screen is up: loading, the launcher or a game. Nothing else changes screens.

mod debugger;
mod demo;
mod director;
mod host;
pub mod link;
mod loading;
mod making;
mod options;
mod place;
mod present;
mod progress_file;
mod requests;
mod screen;
mod screens;
mod sharing;
mod shell;
mod situation;
mod state;

pub use crate::menus::Download;
pub use debugger::Debugger;
pub use host::Host;
pub(crate) use loading::pending_files;
pub use options::Options;
pub use place::Place;
pub use shell::Shell;
