//! Keeps the engine from opening a sound stream of its own.
//!
//! Engine workaround: it opens one with each window, though the arcade has its own. It closes that stream without
//! stopping it, under a lock that the stream's callback waits for, so a press of Home could freeze the game.
#![expect(unsafe_code, reason = "it stands in for a function of the system")]

use ndk_sys::{AAudioStreamBuilder, AAudioStreamBuilder_setChannelCount};

/// Takes the place of AAudio's function, which only the engine's stream calls, and makes that stream fail to open.
#[unsafe(no_mangle)]
unsafe extern "C" fn AAudioStreamBuilder_setSampleRate(builder: *mut AAudioStreamBuilder, _: i32) {
    // SAFETY: the caller's builder is valid.
    unsafe { AAudioStreamBuilder_setChannelCount(builder, -1) }
}
