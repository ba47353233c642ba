//! Levels that go from one player to another as codes.

mod codes;
mod fixtures;
pub mod friends;
mod fuzz;
mod ghosts;
mod lengths;
mod scores;

use crate::harness::*;
use night_arcade::{app::link, code::SharedLevel};
use std::path::{Path, PathBuf};

fn fixture_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/codes_v1")
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(fixture_folder().join(format!("{name}.txt")))
        .unwrap()
        .trim()
        .to_owned()
}

/// Each with its name.
fn all_fixtures() -> Vec<(String, SharedLevel)> {
    let files = std::fs::read_dir(fixture_folder()).unwrap();
    let mut names: Vec<_> = files
        .map(|file| {
            file.unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned()
        })
        .collect();
    names.sort();
    names
        .into_iter()
        .map(|name| (name.clone(), SharedLevel::read(&fixture(&name)).unwrap()))
        .collect()
}

/// An arcade that is opened by a link, which is its query and its fragment.
pub fn by_link(link: &str, storage: &Memory) -> Setup {
    Setup {
        options: link::options(link).unwrap(),
        storage: storage.clone(),
        presenting: true,
        shipped: true,
    }
}

pub fn land(code: &str) -> Play {
    by_link(&format!("#{code}"), &Memory::default()).open()
}

/// Plays the run that a code holds to its end.
fn watch(code: &str) -> Value {
    let mut play = by_link(&format!("watch#{code}"), &Memory::default())
        .unwatched()
        .open();
    while !play.arcade.shell.finished() {
        assert!(play.arcade.shell.run.tick < 30_000, "{}", play.state());
        play.tick();
    }
    play.state()
}

fn shared_code(play: &Play) -> String {
    play.state()["share"]["code"].as_str().unwrap().to_owned()
}
