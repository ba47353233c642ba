//! The real `night-arcade` binary, from outside.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod codes;
mod command_line;
#[cfg(target_os = "linux")]
mod desk;
#[path = "../../../game/tests/support/frozen.rs"]
mod frozen;
#[cfg(target_os = "linux")]
mod keys;
mod kills;
#[cfg(target_os = "linux")]
#[path = "../support/picture.rs"]
mod picture;
#[cfg(target_os = "linux")]
mod pictures;
mod random_input;
mod shipping;
#[cfg(target_os = "linux")]
mod sound_server;
#[cfg(target_os = "linux")]
#[path = "../../../game/tests/support/unstarted.rs"]
mod unstarted;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;

use frozen::shipped_data as data;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

fn games() -> impl Iterator<Item = &'static str> {
    night_arcade::GAMES.into_iter().map(|game| game.id)
}

/// The game, started in an empty folder that also takes its saves. It plays the frozen scenes, unless `flags` name other data.
fn arcade(folder: &TempDir, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_night-arcade"));
    command
        .current_dir(folder)
        .args(["--save-dir", "saves"])
        .args(flags.split_whitespace());
    if !flags.contains("--data") {
        if !folder.path().join("copy").exists() {
            copy_data(folder);
        }
        command.args(["--data", "copy"]);
    }
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

#[track_caller]
fn headless(folder: &TempDir, flags: &str) -> Value {
    let output = arcade(folder, flags).arg("--headless").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(output: Output, code: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(cause), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert_eq!(output.status.code(), Some(code));
    assert_eq!(output.stdout.len(), 0);
}

/// The places of buttons depend on the window, and a headless run has none.
fn without_buttons(mut state: Value) -> Value {
    state["buttons"] = Value::Array(Vec::new());
    state
}

/// The finished lines of the trace in `folder`.
fn trace(folder: &TempDir) -> Vec<Value> {
    let text = fs::read_to_string(folder.path().join("trace")).unwrap_or_default();
    text.lines()
        .map_while(|line| serde_json::from_str(line).ok())
        .collect()
}

/// Copies the frozen data to `copy` in `folder`.
fn copy_data(folder: &TempDir) -> PathBuf {
    let copy = folder.path().join("copy");
    frozen::copy_frozen_data(&copy);
    copy
}
