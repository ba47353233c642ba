//! The real `night-arcade` binary, from outside.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod command_line;
#[cfg(target_os = "linux")]
mod desk;
mod shipping;
#[cfg(target_os = "linux")]
mod window;

use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

const GAMES: [&str; 3] = ["moon-flap", "gem-catcher", "zenith-cube"];

/// The game, started in an empty folder that also takes its saves.
fn arcade(folder: &TempDir, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_night-arcade"));
    command.current_dir(folder).args(["--save-dir", "saves"]).args(flags.split_whitespace());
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
    assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0));
}

/// The finished lines of the trace in `folder`.
fn trace(folder: &TempDir) -> Vec<Value> {
    let text = fs::read_to_string(folder.path().join("trace")).unwrap_or_default();
    text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
}

fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")
}

/// Copies the data to `copy` in `folder`.
fn copy_data(folder: &TempDir) -> PathBuf {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
        }
    }
    copy(&data(), &folder.path().join("copy"));
    folder.path().join("copy")
}
