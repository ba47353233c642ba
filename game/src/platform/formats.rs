//! Looks at each file before the engine does. It mends what a text editor leaves behind, and refuses at once what
//! is too large, or would work on some platforms only.

use crate::{audio::ogg, has_extension};
use anyhow::{Result, bail, ensure};
use std::path::Path;

const LARGEST_FILE_MB: usize = 32;
/// Every OpenGL ES 3.0 device can draw this many pixels a side.
const LARGEST_PICTURE: usize = 2048;
const LONGEST_SOUND_MINUTES: u64 = 5;
/// The pieces of a scene, with the few other nodes that have a script.
const MOST_PIECES: usize = 1500;

const TEXTS: [&str; 7] = [
    "rgs", "ui", "material", "shader", "meta", "options", "registry",
];
const PICTURES: [&str; 7] = ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff"];

fn is_one_of(path: &Path, kinds: &[&str]) -> bool {
    kinds.iter().any(|kind| has_extension(path, kind))
}

/// The file as the engine should get it.
pub fn screen(path: &Path, bytes: Vec<u8>) -> Result<Vec<u8>> {
    ensure!(
        bytes.len() <= LARGEST_FILE_MB << 20,
        "it is over the limit of {LARGEST_FILE_MB} MB"
    );
    if is_one_of(path, &TEXTS) {
        let text = without_byte_order_mark(path, &bytes).unwrap_or(bytes);
        return screen_text(&text).map(|()| text);
    }
    if is_one_of(path, &["ogg", "wav"]) {
        screen_sound(&bytes)?;
    } else if is_one_of(path, &["glb", "gltf"]) {
        ensure!(
            !contains(&bytes, b"image/webp") && !contains(&bytes, b"WEBPVP8"),
            "it holds a WebP picture, which the arcade does not read; export it with PNG or JPEG"
        );
    } else if is_one_of(path, &PICTURES) || is_one_of(path, &["tga", "dds"]) {
        screen_picture(&bytes, is_one_of(path, &PICTURES))?;
    }
    Ok(bytes)
}

/// As plain UTF-8, if it is one of the engine's texts and has such a mark.
pub fn without_byte_order_mark(path: &Path, bytes: &[u8]) -> Option<Vec<u8>> {
    encoding_rs::Encoding::for_bom(bytes).filter(|_| is_one_of(path, &TEXTS))?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    Some(text.into_owned().into_bytes())
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    memchr::memmem::find(bytes, part).is_some()
}

fn screen_text(text: &[u8]) -> Result<()> {
    // The engine would read both sides of a conflict that git has left, and make nonsense of them.
    let is_marker = |line: &[u8]| {
        [b"<<<<<<<", b"=======", b">>>>>>>"]
            .iter()
            .any(|marker| line.starts_with(*marker))
    };
    if let Some(line) = text.split(|byte| *byte == b'\n').position(is_marker) {
        bail!("line {} has git's conflict marker", line + 1);
    }
    let count = |part: &[u8]| memchr::memmem::find_iter(text, part).count();
    let pieces = count(b"Scripts[Length<u32:") - count(b"Scripts[Length<u32:0>");
    ensure!(
        pieces <= MOST_PIECES,
        "it has {pieces} pieces and other nodes with a script, and the limit is {MOST_PIECES}"
    );
    Ok(())
}

/// The engine goes by what a picture holds, and not by its name. The web build has no decoder for EXR, and would
/// stop to fetch that for WebP.
fn screen_picture(bytes: &[u8], has_known_header: bool) -> Result<()> {
    let left_out = [
        (8, &b"WEBP"[..], "a WebP"),
        (0, b"\x76\x2f\x31\x01", "an EXR"),
    ];
    for (at, mark, kind) in left_out {
        ensure!(
            !bytes.get(at..).is_some_and(|rest| rest.starts_with(mark)),
            "it is {kind} picture, whatever its name says; save it as PNG or JPEG"
        );
    }
    match imagesize::blob_size(bytes) {
        Ok(size) => ensure!(
            size.width.max(size.height) <= LARGEST_PICTURE,
            "it is {}x{} pixels, and the limit is {LARGEST_PICTURE} a side",
            size.width,
            size.height
        ),
        Err(_) => ensure!(!has_known_header, "it is damaged, or no PNG or JPEG"),
    }
    Ok(())
}

fn screen_sound(bytes: &[u8]) -> Result<()> {
    let advice = "save it as Ogg Vorbis or WAV";
    ensure!(
        !bytes.starts_with(b"ID3") && !bytes.starts_with(b"\xff"),
        "it is an MP3, whatever its name says; {advice}"
    );
    ensure!(
        bytes.starts_with(b"OggS") || bytes.starts_with(b"RIFF"),
        "it is no Ogg or WAV file; {advice}"
    );
    ensure!(
        !contains(&bytes[..bytes.len().min(64)], b"OpusHead"),
        "it is Opus, which the arcade does not read; {advice}"
    );
    if let Some(length) = ogg::length(bytes) {
        ensure!(
            length.frames <= LONGEST_SOUND_MINUTES * 60 * u64::from(length.frames_a_second),
            "it is over the limit of {LONGEST_SOUND_MINUTES} minutes"
        );
    }
    Ok(())
}
