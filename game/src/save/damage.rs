//! What can still be read of a damaged save. A value that cannot be read costs only itself.

use super::{Save, read_save};
use crate::ron_file::Mistake;
use std::ops::Range;

/// Each costs another reading of the file, and a file with more is better replaced by its backup.
const MOST_BAD_VALUES: usize = 16;
/// Of a bad value, in a message.
const MOST_LETTERS_SHOWN: usize = 40;

pub struct Damage {
    pub bytes: Vec<u8>,
    pub cause: String,
    /// The rest of the save, if only some of its values are wrong.
    pub rest: Option<Save>,
}

impl Damage {
    pub fn stray_field(bytes: Vec<u8>, rest: Save, field: &str) -> Self {
        Self {
            bytes,
            cause: format!("a save has no field {field}"),
            rest: Some(rest),
        }
    }

    pub fn unreadable(bytes: Vec<u8>, error: &anyhow::Error) -> Self {
        let Some(mistake) = error.downcast_ref::<Mistake>() else {
            return Self {
                bytes,
                cause: error.to_string(),
                rest: None,
            };
        };
        let line = mistake.line;
        match without_bad_values(
            encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
            mistake.offset,
        ) {
            Some((rest, first)) => Self {
                bytes,
                cause: format!("line {line} cannot have {first}"),
                rest: Some(rest),
            },
            None => Self {
                cause: format!("in line {line}, {}", mistake.cause),
                bytes,
                rest: None,
            },
        }
    }
}

/// Leaves out the entry at each mistake until the text is a save. Returns that, and the first entry left out.
fn without_bad_values(mut text: String, mut offset: usize) -> Option<(Save, String)> {
    let mut first = None;
    for _ in 0..MOST_BAD_VALUES {
        let entry: String = text.drain(entry_around(&text, offset)?).collect();
        first.get_or_insert_with(|| {
            entry
                .trim()
                .trim_end_matches(',')
                .chars()
                .take(MOST_LETTERS_SHOWN)
                .collect()
        });
        match read_save(text.as_bytes()) {
            Ok(save) => return Some((save, first?)),
            Err(error) => offset = error.downcast_ref::<Mistake>()?.offset,
        }
    }
    None
}

/// The innermost field, pair or item that holds an offset, with the comma after it. There is none if it never ends.
fn entry_around(text: &str, offset: usize) -> Option<Range<usize>> {
    // Where the current entry of each open bracket begins.
    let mut starts = Vec::new();
    let mut at = 0;
    while let Some(rest) = text.get(at..).filter(|rest| !rest.is_empty()) {
        let length = match rest.as_bytes() {
            [b'"', ..] => rest[1..].find('"')? + 2,
            [b'/', b'/', ..] => rest.find('\n')?,
            [b'/', b'*', ..] => rest.find("*/")? + 2,
            [b'(' | b'[' | b'{', ..] => {
                starts.push(at + 1);
                1
            }
            [end @ (b',' | b')' | b']' | b'}'), ..] => {
                let start = starts.pop()?;
                let is_comma = *end == b',';
                if (start..=at).contains(&offset) && !text[start..at].trim().is_empty() {
                    return Some(start..at + usize::from(is_comma));
                }
                starts.extend(is_comma.then_some(at + 1));
                1
            }
            _ => rest.chars().next()?.len_utf8(),
        };
        at += length;
    }
    None
}
