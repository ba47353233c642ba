//! Tells the player why the game cannot go on.

pub fn failure(cause: &str) {
    eprintln!("night-arcade: {cause}");
    #[cfg(windows)]
    show_if_unread(cause);
}

/// A release build has no console, so unless its output is redirected nobody would see it.
#[cfg(windows)]
#[expect(
    unsafe_code,
    reason = "Windows has only a C interface to its message box"
)]
fn show_if_unread(cause: &str) {
    use std::{os::windows::io::AsRawHandle, ptr::null_mut};
    use windows_sys::{
        Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
        w,
    };
    if std::io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = cause.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Night Arcade"), MB_ICONERROR) };
    }
}
