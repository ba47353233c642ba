//! Plays the real scenes through the real scripts. One binary, because each links the whole engine.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod harness;

mod access;
mod all_games;
mod chapters;
mod continuing;
mod countdown;
mod daily;
mod debug_view;
mod demo;
mod downloads;
mod engine_workarounds;
mod finite_levels;
mod fixtures;
mod fixtures_with_levels;
mod gamepad;
mod gem_catcher;
mod journey;
mod keys;
mod layout;
mod level_pages;
mod level_records;
mod levels;
mod long_levels;
mod maker;
mod moon_flap;
mod pieces;
mod placing;
mod positions;
mod progress_file;
mod records;
#[path = "../support/repeated.rs"]
mod repeated;
mod run_matrix;
mod run_starts;
mod save_trouble;
mod saves;
mod settings;
mod sharing;
mod shipped_levels;
mod sound;
mod touch;
mod unfinished_runs;
mod zenith_cube;
