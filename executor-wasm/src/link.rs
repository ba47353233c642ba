//! The page's query string, read and written.

use anyhow::{Result, anyhow, bail};
use night_arcade::{
    app::Options,
    catalog::game_named,
    session::{Challenge, Driver},
};
use std::{
    num::{IntErrorKind, ParseIntError},
    str::FromStr,
};
use web_sys::{UrlSearchParams, js_sys::encode_uri_component};

pub fn options(query: &UrlSearchParams) -> Result<Options> {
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
        ticks: number(query, "ticks")?,
        driver: if is_on(query, "autopilot") {
            Driver::Autopilot
        } else {
            Driver::Player
        },
        engine_renderer: match query.get("renderer").as_deref() {
            None | Some("lean") => false,
            Some("engine") => true,
            Some(other) => bail!("there is no renderer named {other:?}; choose lean or engine"),
        },
        ..Options::default()
    })
}

/// A link that was cut off after a name still plays.
fn given(query: &UrlSearchParams, name: &str) -> Option<String> {
    query.get(name).filter(|value| !value.trim().is_empty())
}

fn is_on(query: &UrlSearchParams, name: &str) -> bool {
    query
        .get(name)
        .is_some_and(|value| !["0", "false", "no", "off"].contains(&value.to_lowercase().as_str()))
}

/// A link that is pasted from a sentence may end in that sentence's punctuation.
fn number<T: FromStr<Err = ParseIntError>>(
    query: &UrlSearchParams,
    name: &str,
) -> Result<Option<T>> {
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
    let level = challenge
        .level
        .as_ref()
        .map(|name| format!("&level={}", encode_uri_component(name)));
    let slowed = challenge
        .result
        .slowed
        .map(|percent| format!("&slowed={percent}"));
    let level = level.unwrap_or_default();
    let slowed = slowed.unwrap_or_default();
    format!(
        "game={}{level}&seed={}&beat={}{slowed}",
        challenge.game, challenge.seed, challenge.result.score
    )
}
