//! The real Android library in the test host. `cargo xtask test --platforms android` builds both, and runs these.
#![cfg(target_os = "linux")]
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod lifecycle;
mod phone;
#[path = "../../../executor/tests/support/picture.rs"]
mod picture;
mod playing;
mod system;

const GAMES: [&str; 3] = ["moon-flap", "gem-catcher", "zenith-cube"];

fn project() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}
