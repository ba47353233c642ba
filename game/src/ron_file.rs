//! Reads the versioned RON documents that saves and replays are.

use anyhow::{Result, ensure};
use ron::error::SpannedError;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor},
};
use std::borrow::Cow;

const MAX_NESTING: usize = 32;

/// A file written by a later release.
#[derive(Debug)]
pub struct NewerVersion(u32);

impl std::fmt::Display for NewerVersion {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "format version {} needs a newer Night Arcade", self.0)
    }
}

impl std::error::Error for NewerVersion {}

/// Where a document is wrong, and why.
#[derive(Debug)]
pub struct Mistake {
    pub line: usize,
    column: usize,
    /// In bytes, from the start of the decoded text.
    pub offset: usize,
    pub cause: String,
}

impl Mistake {
    fn of(error: &SpannedError, text: &str) -> Self {
        let line = error.span.end.line;
        let column = error.span.end.col;
        let line_start: usize = text
            .split_inclusive('\n')
            .take(line - 1)
            .map(str::len)
            .sum();
        let offset = line_start
            + text[line_start..]
                .chars()
                .take(column - 1)
                .map(char::len_utf8)
                .sum::<usize>();
        Self {
            line,
            column,
            offset,
            cause: in_plain_words(&error.code, text, offset),
        }
    }
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for Mistake {}

/// A kind of RON document.
pub struct Format {
    /// The version that is written, which is the newest that can be read.
    pub version: u32,
    pub max_bytes: usize,
}

/// The text of a document whose size and version have been checked.
pub struct Document<'a> {
    text: Cow<'a, str>,
    /// 0 if it names none.
    pub version: u32,
}

impl Format {
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Document<'a>> {
        self.check_size(bytes)?;
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // The version is read alone first, since the rest of a newer file may have any shape. That read stops there, and so fails.
        let mut version = 0;
        reader()
            .from_str_seed(&text, FindVersion(&mut version))
            .ok();
        ensure!(version <= self.version, NewerVersion(version));
        Ok(Document { text, version })
    }

    /// Lets a text be written only if it can be read again.
    pub fn readable(&self, text: String) -> Result<String> {
        self.check_size(text.as_bytes())?;
        Ok(text)
    }

    fn check_size(&self, bytes: &[u8]) -> Result<()> {
        ensure!(
            bytes.len() <= self.max_bytes,
            "the file is larger than the limit of {} MiB",
            self.max_bytes >> 20
        );
        Ok(())
    }
}

impl Document<'_> {
    /// Errors carry the line and column.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(reader()
            .from_str(&self.text)
            .map_err(|error| Mistake::of(&error, &self.text))?)
    }

    /// Also returns the first field in the text that the type does not have.
    pub fn parse_loosely<T: DeserializeOwned>(&self) -> Result<(T, Option<String>)> {
        let Loose(value, stray) = self.parse()?;
        Ok((value, stray))
    }

    /// A mistake that was found after parsing, at the first place where the text has these words.
    pub fn mistake_at(&self, words: &str, cause: String) -> Mistake {
        let offset = self.text.find(words).unwrap_or(0);
        let before = &self.text[..offset];
        let column = before
            .chars()
            .rev()
            .take_while(|letter| *letter != '\n')
            .count()
            + 1;
        Mistake {
            line: before.matches('\n').count() + 1,
            column,
            offset,
            cause,
        }
    }
}

struct Loose<T>(T, Option<String>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut stray = None;
        let value = serde_ignored::deserialize(source, |field| {
            _ = stray.get_or_insert_with(|| field.to_string())
        })?;
        Ok(Self(value, stray))
    }
}

fn reader() -> ron::Options {
    let options = ron::Options::default().with_recursion_limit(MAX_NESTING);
    options.with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

fn in_plain_words(error: &ron::Error, text: &str, offset: usize) -> String {
    use ron::Error::*;
    match (error, text[offset..].chars().next()) {
        _ if text.trim().is_empty() => "the file is empty".to_owned(),
        (ExceededRecursionLimit, _) => {
            format!("brackets are nested deeper than the limit of {MAX_NESTING}")
        }
        (Message(cause), _) => cause.clone(),
        (_, Some(quote @ ('“' | '”' | '„' | '‘' | '’'))) => {
            format!("there is a curly quote, {quote}, where a straight one, \", belongs")
        }
        (Eof, _) | (_, None) => "the file ends before its last bracket is closed".to_owned(),
        (ExpectedComma | ExpectedStructLikeEnd | ExpectedArrayEnd | ExpectedMapEnd, _) => {
            "a comma or a closing bracket is missing".to_owned()
        }
        (ExpectedMapColon, _) => "a colon is missing after a name".to_owned(),
        (ExpectedInteger | IntegerOutOfBounds, _) => {
            "a whole number from 0 up belongs here".to_owned()
        }
        (ExpectedString, _) => "text in straight quotes belongs here".to_owned(),
        (
            ExpectedNamedStructLike(_) | ExpectedDifferentStructName { .. } | ExpectedStructLike,
            _,
        ) => "an opening bracket, (, belongs here".to_owned(),
        (TrailingCharacters, _) => "there is more text after the last bracket".to_owned(),
        (other, _) => other.to_string(),
    }
}

/// Reads a document's fields only as far as its version.
struct FindVersion<'a>(&'a mut u32);

impl<'de> DeserializeSeed<'de> for FindVersion<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_struct("", &["version"], self)
    }
}

impl<'de> Visitor<'de> for FindVersion<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a document with a version")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut fields: M) -> Result<(), M::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier, rename_all = "lowercase")]
        enum Name {
            Version,
            #[serde(other)]
            Other,
        }
        while let Some(Name::Other) = fields.next_key()? {
            fields.next_value::<IgnoredAny>()?;
        }
        fields.next_value().map(|version| *self.0 = version)
    }
}

/// Checks a value while the parser is still on it, so that a refusal has its line.
pub fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
    check: fn(&T) -> Result<()>,
) -> Result<T, D::Error> {
    let value = T::deserialize(source)?;
    check(&value).map(|()| value).map_err(D::Error::custom)
}
