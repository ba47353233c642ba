//! What surrounds a code's body in every version, and how a code is found in what a person pastes.

use super::range_coder::BASE;
use anyhow::{Result, anyhow, bail, ensure};

const DIGITS: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PREFIX: &str = "NA";
const VERSION: char = '1';
/// The prefix, the version and the game's initial come before the length.
const LENGTH: std::ops::Range<usize> = 4..7;
const CHECKSUM_DIGITS: usize = 5;
/// Without its hyphens.
const LONGEST_CODE: usize = 16_000;
/// In bytes, with whatever is around the code.
pub const LONGEST_TEXT: usize = 64 << 10;
/// iMessage is said to break a run of over 300 characters.
const LETTERS_TO_A_HYPHEN: usize = 240;
/// The words around a code may have its prefix too.
const MOST_TRIES: usize = 16;

/// The link that opens a code on the site at an address.
pub fn link(address: &str, code: &str) -> String {
    format!("{address}#{code}")
}

/// The code of a body, which is digits from 0 to 61. The game's initial lets a page fetch that game's files at once.
pub fn seal(game: &str, body: &[u8]) -> Result<String> {
    let length = LENGTH.end + body.len() + CHECKSUM_DIGITS;
    ensure!(
        length <= LONGEST_CODE,
        "its code has {length} letters, and {LONGEST_CODE} is the most"
    );
    let initial = game
        .chars()
        .find(char::is_ascii_alphanumeric)
        .unwrap_or('0');
    let mut code = format!("{PREFIX}{VERSION}{}", initial.to_ascii_uppercase());
    code += &number_text(length as u64, LENGTH.len());
    code.extend(
        body.iter()
            .map(|digit| char::from(DIGITS[usize::from(*digit)])),
    );
    code += &checksum(&code);
    // A chat program may drop a last hyphen, and none is last.
    for at in (LETTERS_TO_A_HYPHEN..length)
        .step_by(LETTERS_TO_A_HYPHEN)
        .rev()
    {
        code.insert(at, '-');
    }
    Ok(code)
}

/// The body of the code in a text, which may be a link or a whole message.
pub fn open(text: &str) -> Result<Vec<u8>> {
    ensure!(
        text.len() <= LONGEST_TEXT,
        "the text is far longer than any code"
    );
    let plain = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    // What follows a `#` is likeliest, so its trouble is the one that is told.
    let parts = plain.rsplit('#').take(MOST_TRIES);
    let parts: Vec<String> = parts
        .map(|part| part.replace(|sign: char| !sign.is_ascii_alphanumeric(), ""))
        .collect();
    let beginnings = parts
        .iter()
        .flat_map(|part| part.match_indices(PREFIX).map(|(at, _)| &part[at..]));
    let has_version =
        |code: &&str| code[PREFIX.len()..].starts_with(|sign: char| sign.is_ascii_digit());
    let mut trouble = None;
    for code in beginnings.filter(has_version).take(MOST_TRIES) {
        match body(code) {
            Ok(body) => return Ok(body),
            Err(error) => _ = trouble.get_or_insert(error),
        }
    }
    Err(trouble.unwrap_or_else(|| {
        anyhow!("that is no level's link or code, which begins with {PREFIX}{VERSION}")
    }))
}

/// Whatever follows the code is passed over.
fn body(letters: &str) -> Result<Vec<u8>> {
    let is_newer = letters[PREFIX.len()..].starts_with(|version| version > VERSION);
    let stated = letters.get(LENGTH).map(|length| {
        digits(length).fold(0, |sum, digit| sum * BASE as usize + usize::from(digit))
    });
    match stated
        .and_then(|length| letters.get(..length))
        .and_then(checked_body)
    {
        Some(_) if is_newer => bail!("the code is from a newer version of Night Arcade"),
        Some(body) if letters[PREFIX.len()..].starts_with(VERSION) => Ok(digits(body).collect()),
        None if is_newer => bail!(
            "the code is from a newer version of Night Arcade, or its first letters are mistyped"
        ),
        None if stated.is_none_or(|length| letters.len() < length)
            && !has_mistyped_length(letters) =>
        {
            bail!("the code is cut short: copy all of it")
        }
        _ => bail!("the code is mistyped: copy it again"),
    }
}

fn checked_body(code: &str) -> Option<&str> {
    let (summed, sum) = code.split_at_checked(code.len().checked_sub(CHECKSUM_DIGITS)?)?;
    let is_sound = code.len() <= LONGEST_CODE && checksum(summed) == sum;
    summed.get(LENGTH.end..).filter(|_| is_sound)
}

/// Whether it would be whole if it stated the length that it has.
fn has_mistyped_length(letters: &str) -> bool {
    let Some(rest) = letters.get(LENGTH.end..) else {
        return false;
    };
    let length = number_text(letters.len() as u64, LENGTH.len());
    checked_body(&[&letters[..LENGTH.start], &length, rest].concat()).is_some()
}

fn checksum(letters: &str) -> String {
    number_text(crc32fast::hash(letters.as_bytes()).into(), CHECKSUM_DIGITS)
}

/// Its last so many digits.
fn number_text(number: u64, length: usize) -> String {
    let digit = |place| char::from(DIGITS[(number / BASE.pow(place) % BASE) as usize]);
    (0..length as u32).rev().map(digit).collect()
}

fn digits(letters: &str) -> impl Iterator<Item = u8> {
    letters
        .bytes()
        .filter_map(|letter| Some(DIGITS.binary_search(&letter).ok()? as u8))
}
