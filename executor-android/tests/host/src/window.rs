//! `ANativeWindow`, which keeps the frame that it was shown last.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicU32},
};

/// It is never freed, so that a use after its end can be reported.
#[derive(Default)]
pub struct Window {
    pub size: Mutex<[i32; 2]>,
    pub has_ended: AtomicBool,
    /// It takes one EGL surface at a time.
    pub has_surface: AtomicBool,
    pub frames: AtomicU32,
    /// RGBA, from the bottom row up.
    pub picture: Mutex<Vec<u8>>,
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_acquire(_: &Window) {}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_release(_: &Window) {}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_getWidth(window: &Window) -> i32 {
    window.size.lock().unwrap()[0]
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_getHeight(window: &Window) -> i32 {
    window.size.lock().unwrap()[1]
}
