//! `cargo xtask`: the project's commands. Each installs what it needs.

mod bake;
mod setup;
mod test;
mod web;

use anyhow::Result;
use clap::Parser;
use std::{
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and open the arcade
    #[command(disable_help_flag = true)]
    Play {
        /// Passed on to night-arcade
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Run every lint and test
    Test,
    /// Build the static site in dist/web
    Web,
    /// Render scores to Ogg files
    Bake {
        /// The scores; without any, all of data/*/sounds/*.ron
        scores: Vec<PathBuf>,
    },
    /// Time a tick of each game in a release build
    Bench,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

fn main() -> Result<ExitCode> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Task::parse() {
        Task::Play { flags } => return play(&sh, &flags),
        Task::Test => test::run(&sh)?,
        Task::Web => web::run(&sh)?,
        Task::Bake { scores } => bake::run(&root(), scores)?,
        Task::Bench => {
            setup::packages(&sh, &[setup::TO_BUILD])?;
            cmd!(sh, "cargo bench --locked --package night_arcade --bench tick").run()?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs in the caller's folder, so that the paths in `flags` mean what the caller meant.
fn play(sh: &Shell, flags: &[String]) -> Result<ExitCode> {
    setup::packages(sh, &[setup::TO_BUILD, setup::TO_PLAY])?;
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--locked", "--package", "executor", "--manifest-path"]).arg(root().join("Cargo.toml"));
    let status = cargo.arg("--").args(flags).status()?;
    Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
}
