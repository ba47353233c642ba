//! Plays at once, and hands any other command to `xtask`.

use std::{env, process::ExitCode};
use xtask_start::{cargo_run, play};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match arguments.split_first() {
        Some((task, flags)) if task == "play" => play(flags),
        _ => cargo_run("xtask", &arguments),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("xtask: {error}");
        ExitCode::FAILURE
    })
}
