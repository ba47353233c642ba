//! `AAssetManager`, over the folder `assets`.

use std::{
    ffi::{CStr, OsStr, c_char, c_int, c_void},
    fs,
    os::unix::ffi::OsStrExt,
    path::Path,
    ptr::NonNull,
};

pub struct Asset(Vec<u8>);

/// The manager has no state, so any pointer but null stands for it.
#[unsafe(no_mangle)]
pub extern "C" fn AAssetManager_fromJava(_: usize, _: usize) -> NonNull<c_void> {
    NonNull::dangling()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn AAssetManager_open(
    _: usize,
    name: *const c_char,
    _: c_int,
) -> Option<Box<Asset>> {
    // SAFETY: the name is a C string.
    let name = unsafe { CStr::from_ptr(name) }.to_bytes();
    // An APK is a zip file, in which a name is looked up as it is written.
    let mut parts = name.split(|byte| *byte == b'/');
    if parts.any(|part| matches!(part, b"" | b"." | b"..")) {
        return None;
    }
    let bytes = fs::read(Path::new("assets").join(OsStr::from_bytes(name))).ok()?;
    Some(Box::new(Asset(bytes)))
}

#[unsafe(no_mangle)]
extern "C" fn AAsset_getBuffer(asset: &Asset) -> *const u8 {
    asset.0.as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn AAsset_getLength64(asset: &Asset) -> i64 {
    asset.0.len() as i64
}

#[unsafe(no_mangle)]
extern "C" fn AAsset_close(_: Box<Asset>) {}

/// Android opens any folder, whether it is there or not.
#[unsafe(no_mangle)]
extern "C" fn AAssetManager_openDir(_: usize, _: *const c_char) -> NonNull<c_void> {
    NonNull::dangling()
}

#[unsafe(no_mangle)]
extern "C" fn AAssetDir_close(_: usize) {}
