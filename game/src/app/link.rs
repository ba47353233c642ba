//! The query and the fragment of a link to the arcade, read and written.

use super::Options;
use crate::{
    catalog::game_named,
    code::SharedLevel,
    records::parse_replay,
    session::{Challenge, Driver},
};
use anyhow::{Context, Result, anyhow, bail};
use std::{
    num::{IntErrorKind, ParseIntError},
    str::FromStr,
};

/// A shorter fragment, such as the `#_=_` that some sites add, is not meant as a code.
const SHORTEST_CODE: usize = 8;

/// What a link asks for: its query, with its `?` or without, and then any fragment.
pub fn options(link: &str) -> Result<Options> {
    let (query, fragment) = link.split_once('#').unwrap_or((link, ""));
    let course = match given(query, "replay") {
        _ if fragment.len() >= SHORTEST_CODE => of_code(fragment, is_on(query, "watch")),
        Some(text) => Options::replaying(parse_replay(text.as_bytes()).context("its replay")?)?,
        None => course(query)?,
    };
    Ok(Options {
        is_link: true,
        ticks: number(query, "ticks")?,
        engine_renderer: match value(query, "renderer").as_deref() {
            None | Some("lean") => false,
            Some("engine") => true,
            Some(other) => bail!("there is no renderer named {other:?}; choose lean or engine"),
        },
        ..course
    })
}

/// What a code, or a text that has one, asks for.
pub(super) fn of_code(text: &str, watches: bool) -> Options {
    match SharedLevel::read(text) {
        Ok(level) => Options::sharing(level, watches),
        Err(error) => Options {
            trouble: Some(format!("No level was opened: {error:#}.")),
            ..Options::default()
        },
    }
}

fn course(query: &str) -> Result<Options> {
    let game = given(query, "game").map(|id| game_named(&id)).transpose()?;
    Ok(Options {
        game,
        level: game
            .zip(given(query, "level"))
            .map(|(game, name)| game.level(&name))
            .transpose()?,
        seed: number(query, "seed")?,
        daily: is_on(query, "daily"),
        to_beat: number(query, "beat")?.filter(|_| game.is_some()),
        to_beat_slowed: number(query, "slowed")?.filter(|percent| (1..100).contains(percent)),
        driver: if is_on(query, "autopilot") {
            Driver::Autopilot
        } else {
            Driver::Player
        },
        ..Options::default()
    })
}

fn value(query: &str, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    let (_, value) = pairs.find(|(key, _)| key == name)?;
    Some(value.into_owned())
}

/// A link that was cut off after a name still plays.
fn given(query: &str, name: &str) -> Option<String> {
    value(query, name).filter(|value| !value.trim().is_empty())
}

fn is_on(query: &str, name: &str) -> bool {
    value(query, name)
        .is_some_and(|value| !["0", "false", "no", "off"].contains(&value.to_lowercase().as_str()))
}

/// A link that is pasted from a sentence may end in that sentence's punctuation.
fn number<T: FromStr<Err = ParseIntError>>(query: &str, name: &str) -> Result<Option<T>> {
    let read = |text: String| {
        text.trim()
            .trim_end_matches(['.', ',', '!', '?', ';', ':', ')'])
            .parse()
            .map_err(|error: ParseIntError| {
                let cause = match error.kind() {
                    IntErrorKind::PosOverflow => "is too large",
                    _ if text.trim().parse::<i64>().is_ok() => "is below 0",
                    _ => "is not a whole number",
                };
                anyhow!("the {name} {text:?} {cause}")
            })
    };
    given(query, name).map(read).transpose()
}

/// The query that opens the same course, with the score to beat.
pub fn query(challenge: &Challenge) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("game", challenge.game);
    if let Some(level) = &challenge.level {
        query.append_pair("level", level);
    }
    query.append_pair("seed", &challenge.seed.to_string());
    query.append_pair("beat", &challenge.result.score.to_string());
    if let Some(percent) = challenge.result.slowed {
        query.append_pair("slowed", &percent.to_string());
    }
    query.finish()
}
