//! The system's log, which is the file `log`.

use std::{
    ffi::{CStr, c_char, c_int},
    fs::File,
    io::Write,
};

pub fn note(line: &str) {
    let mut log = File::options()
        .create(true)
        .append(true)
        .open("log")
        .unwrap();
    log.write_all(format!("{}\n", line.trim_end()).as_bytes())
        .unwrap();
}

/// A use of the API that its documents forbid. A phone might crash or hang there, and the tests fail.
pub fn misuse(what: &str) {
    note(&format!("MISUSE: {what}"));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_write(
    _: c_int,
    tag: *const c_char,
    text: *const c_char,
) -> c_int {
    // SAFETY: both are C strings.
    let [tag, text] = [tag, text].map(|string| unsafe { CStr::from_ptr(string) }.to_string_lossy());
    note(&format!("{tag}: {text}"));
    1
}
