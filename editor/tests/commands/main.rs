//! The real `editor` binary on a copy of the data, and the games played from what it saved.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod codes;
mod copy;
mod files;
#[path = "../../../game/tests/support/frozen.rs"]
mod frozen;
mod level_files;
mod levels;
mod media;
mod mistakes;
mod pieces;

use copy::Copy;
use night_arcade::{
    GAMES, Game,
    app::{Options, Shell},
    platform::Headless,
    save::Memory,
    script::prelude::*,
};
use serde_json::Value;
use std::fs;

fn node<'a>(graph: &'a mut Graph, name: &str) -> &'a mut Node {
    let handle = graph.find_by_name_from_root(name).unwrap().0;
    &mut graph[handle]
}

#[track_caller]
fn assert_refused(copy: &Copy, causes: &[&str]) {
    let (code, text) = copy.run(&["check"]);
    assert_eq!(code, 1, "{text}");
    assert_says(&text, causes);
}

/// One line has all of the `parts`.
#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    let has_all = |line: &str| parts.iter().all(|part| line.contains(part));
    assert!(text.lines().any(has_all), "{parts:?} is not in:\n{text}");
}
