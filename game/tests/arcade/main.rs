//! Plays the real scenes through the real scripts. One binary, because each links the whole engine.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod play;

mod gem_catcher;
mod moon_flap;
mod shell;
mod sound;
mod zenith_cube;
