//! The replay document.

use super::Fingerprint;
use crate::{
    ron_file::{Format, checked},
    run::{Action, LevelId, Outcome, Record, Tuning},
};
use anyhow::{Result, bail, ensure};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor},
};
use std::collections::BTreeMap;

pub const VERSION: u32 = 2;
/// Room for about a day of the busiest play.
pub const MAX_BYTES: usize = 64 << 20;
pub const FORMAT: Format = Format {
    version: VERSION,
    max_bytes: MAX_BYTES,
};
/// A day of play.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * 60;
/// Every step of a slider in one pause has the same tick, so this is far more than play needs.
const MAX_INPUTS_IN_A_TICK: u32 = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub version: u32,
    pub game: String,
    pub seed: u64,
    /// The level's file name without `.rgs`, unless it is the standard one.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "level"
    )]
    pub level: Option<String>,
    /// Finds the level after it has been renamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level_id: Option<LevelId>,
    /// The index of the node that the run began at, if it began in mid-level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_node: Option<u32>,
    /// How the run stood when this was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The player's settings when the run began.
    #[serde(default, skip_serializing_if = "Tuning::is_empty")]
    pub tuning: Tuning,

    /// The level's own values when the run was played.
    #[serde(default, skip_serializing_if = "Fingerprint::is_empty")]
    pub made_with: Fingerprint,
    /// Each action, with its tick. They come last, so that an unfinished run can add to its file.
    #[serde(deserialize_with = "inputs")]
    pub inputs: Vec<(u32, Action)>,
}

impl Replay {
    pub fn to_ron(&self) -> Result<String> {
        FORMAT.readable(ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new())? + "\n")
    }

    /// For what is kept beside the save, because a browser has only a few megabytes.
    pub fn to_one_line(&self) -> Result<String> {
        FORMAT.readable(ron::to_string(self)?)
    }

    pub fn actions_at(&self, tick: u32) -> impl Iterator<Item = &Action> {
        let later = &self.inputs[self.inputs.partition_point(|(at, _)| *at < tick)..];
        later
            .iter()
            .take_while(move |(at, _)| *at == tick)
            .map(|(_, action)| action)
    }

    pub fn score(&self) -> u32 {
        self.outcome.map_or(0, |outcome| outcome.score)
    }

    pub fn record(&self) -> Record {
        self.outcome.map(Outcome::record).unwrap_or_default()
    }
}

/// No name may lead out of the game's folder.
pub fn check_level_name(name: &str) -> Result<()> {
    ensure!(
        !name.is_empty() && !name.contains(['/', '\\', ':']),
        "{name:?} is not a level's name"
    );
    Ok(())
}

fn level<'de, D: Deserializer<'de>>(source: D) -> Result<Option<String>, D::Error> {
    checked(source, |name: &Option<String>| {
        name.as_deref().map_or(Ok(()), check_level_name)
    })
}

fn inputs<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(u32, Action)>, D::Error> {
    source.deserialize_seq(InputList)
}

/// Counts each tick's inputs as it reads them, so that a flood is refused before the rest is parsed.
struct InputList;

impl<'de> Visitor<'de> for InputList {
    type Value = Vec<(u32, Action)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list of inputs")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut list: S) -> Result<Self::Value, S::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Checked(#[serde(deserialize_with = "input")] (u32, Action));
        let mut inputs = Vec::new();
        let mut counts = BTreeMap::<u32, u32>::new();
        while let Some(Checked((tick, action))) = list.next_element()? {
            let count = counts.entry(tick).or_default();
            *count += 1;
            if *count > MAX_INPUTS_IN_A_TICK {
                return Err(Error::custom(format!(
                    "tick {tick} has more than the limit of {MAX_INPUTS_IN_A_TICK} inputs"
                )));
            }
            inputs.push((tick, action));
        }
        Ok(inputs)
    }
}

fn input<'de, D: Deserializer<'de>>(source: D) -> Result<(u32, Action), D::Error> {
    checked(source, |(tick, action)| match action {
        _ if *tick > MAX_TICKS => {
            bail!("tick {tick} is past the limit of {MAX_TICKS}, a day of play")
        }
        Action::Steer(value) | Action::Aim(value) | Action::Do(_, value)
            if !(-1.0..=1.0).contains(value) =>
        {
            bail!("tick {tick}: {action:?} is not within -1 to 1")
        }

        Action::PowerUp(slot) if !(1..=3).contains(slot) => {
            bail!("tick {tick}: {action:?} is not slot 1, 2 or 3")
        }
        _ => Ok(()),
    })
}
