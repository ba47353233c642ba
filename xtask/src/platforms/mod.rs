//! `cargo xtask test --platforms`: the checks that need another browser, processor or linker.

mod android;
mod android_link;
mod arm64;
mod replays;
mod windows;

use crate::{setup, test::PACKAGES, web};
use anyhow::Result;
use xshell::{Shell, cmd};
use xtask_start::packages;

pub const SOUND_SERVER: &[&str] = &["pulseaudio", "pulseaudio-utils", "libasound2-plugins"];
/// The second brings WebKitGTK's MiniBrowser, and the third its sound.
pub const OTHER_BROWSERS: &[&str] = &[
    "firefox-esr",
    "webkit2gtk-driver",
    "gstreamer1.0-plugins-good",
];
const ARM64_COMPILER: &[&str] = &["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Platform {
    /// Sound through a PulseAudio server
    Sound,
    /// All three games in Firefox and WebKitGTK
    Browsers,
    /// Every proof and old replay under qemu-user
    Arm64,
    /// The library in a test host, its link, a signed APK and an app bundle
    Android,
    /// Clippy, and a cross-build under Wine, with its sound
    Windows,
    /// Clicks, keys and sizes under Weston, at scale 2
    Wayland,
    /// Every proof in Chromium
    Wasm,
}

pub fn run(sh: &Shell, platform: Platform) -> Result<()> {
    match platform {
        Platform::Sound => sound(sh),
        Platform::Browsers => browsers(sh),
        Platform::Arm64 => arm64::run(sh),
        Platform::Android => android::run(sh),
        Platform::Windows => windows::run(sh),
        Platform::Wayland => wayland(sh),
        Platform::Wasm => wasm(sh),
    }
}

/// Runs those of the desktop's ignored tests that these arguments choose.
fn desktop_tests(sh: &Shell, chosen: &[&str]) -> Result<()> {
    let packages = PACKAGES[1];
    Ok(cmd!(
        sh,
        "cargo test --locked {packages...} --test desktop -- --ignored --nocapture {chosen...}"
    )
    .run()?)
}

fn sound(sh: &Shell) -> Result<()> {
    packages::install(&[SOUND_SERVER])?;
    desktop_tests(sh, &["sound_server::", "--skip", "under_wine"])
}

fn wayland(sh: &Shell) -> Result<()> {
    packages::install(&[&["weston", "libwayland-egl1"]])?;
    desktop_tests(sh, &["wayland::"])
}

fn wasm(sh: &Shell) -> Result<()> {
    setup::browser(sh)?;
    web::build(sh, web::Effort::Smallest)?;
    let tests = cmd!(sh, "npm run proofs --prefix executor-wasm")
        .env("NIGHT_ARCADE", setup::program(sh, "night-arcade")?);
    Ok(tests.env("THOROUGH", "1").run()?)
}

fn browsers(sh: &Shell) -> Result<()> {
    packages::install(&[SOUND_SERVER, OTHER_BROWSERS])?;
    setup::browser(sh)?;
    web::build(sh, web::Effort::Smallest)?;
    let tests = cmd!(sh, "npm run browsers --prefix executor-wasm")
        .env("NIGHT_ARCADE", setup::program(sh, "night-arcade")?);
    Ok(tests.env("THOROUGH", "1").run()?)
}
