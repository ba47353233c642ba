//! The data that tests play: today's art and interfaces, with the scenes and prefabs of format version 1.
//!
//! A designer can then retune the shipped levels without failing a test that pins a number.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub fn shipped_data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")
}

/// Holds only the scenes and prefabs.
pub fn frozen_scenes() -> PathBuf {
    shipped_data().with_file_name("game/tests/fixtures/v1/data")
}

/// Adds a folder's files to another, and replaces those that are there.
pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let from = entry.path();
        let to = to.join(entry.file_name());
        if from.is_dir() {
            copy_folder(&from, &to)
        } else {
            _ = fs::copy(from, to).unwrap()
        }
    }
}

/// Makes a whole data folder with the frozen scenes in it.
pub fn copy_frozen_data(to: &Path) {
    copy_folder(&shipped_data(), to);
    copy_folder(&frozen_scenes(), to);
}
