//! The system's side of Android's native API, as far as the arcade's library uses it.
//!
//! It is written from the API's public documents, and stands in for `libandroid`, `libaaudio`, `liblog` and `libEGL`. The
//! classes in `java` are the rest of the system, and `bionic.c` adapts the C library. A phone's storage is the current folder.
#![cfg(target_os = "linux")]
#![expect(unsafe_code, reason = "all of it is a C interface")]
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod activity;
mod assets;
mod audio;
mod configuration;
mod egl;
mod input;
mod log;
mod looper;
mod window;
