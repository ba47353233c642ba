//! What the desktop puts around the arcade. It is a library so that the hot-reload wrapper can use it too.

mod args;
mod clipboard;
mod desktop;
mod embedded;
mod progress_files;
mod window;

pub use args::Args;
pub use embedded::Embedded;
pub use window::window;

use anyhow::Result;
use clap::Parser;
use desktop::Desktop;
use night_arcade::{
    app::{Options, Shell},
    records::trial_save,
    save::{Folder, Storage},
};
use std::sync::mpsc::{Sender, channel};

/// Whatever later stops the arcade is sent to `failures`.
pub fn shell(args: &Args, failures: Sender<anyhow::Error>) -> Result<Shell> {
    open(args.options()?, args, false, failures)
}

/// For the hot-reload wrapper, whose files are saved anew while it runs.
pub fn shell_from_command_line(reloaded: bool) -> Result<Shell> {
    let args = Args::try_parse()?;
    open(
        Options {
            files_change: true,
            ..args.options()?
        },
        &args,
        reloaded,
        channel().0,
    )
}

fn open(
    options: Options,
    args: &Args,
    reloaded: bool,
    failures: Sender<anyhow::Error>,
) -> Result<Shell> {
    let folder = Folder(args.save_dir()?);
    let storage: Box<dyn Storage> = if args.is_trial() {
        Box::new(trial_save(&folder)?)
    } else {
        Box::new(folder)
    };
    Ok(Shell::new(
        options,
        storage,
        Box::new(Desktop::new(args, reloaded, failures)?),
    ))
}
