//! A run written down: its game, its seed and its actions.

mod marks;

pub use marks::{Marks, first_change, marks};

use crate::{
    Game,
    input::Action,
    run::Tuning,
    save::{Record, parse_ron},
};
use anyhow::{Result, bail};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

pub const VERSION: u32 = 1;
/// Room for about a day of the busiest play.
pub const MAX_BYTES: usize = 64 << 20;
/// A day of play.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * 60;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub version: u32,
    #[serde(deserialize_with = "game")]
    pub game: String,
    pub seed: u64,
    /// The level's file name without `.rgs`, unless it is the standard one.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "level")]
    pub level: Option<String>,
    /// How the run stood when this was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The player's settings when the run began.
    #[serde(default, skip_serializing_if = "Tuning::is_empty")]
    pub tuning: Tuning,
    /// Each action, with its tick.
    #[serde(deserialize_with = "inputs")]
    pub inputs: Vec<(u32, Action)>,
    /// The level's own values when the run was played.
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    pub made_with: Marks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: u32,
    pub ticks: u32,
    /// The slowest game speed that it was played at, in percent.
    pub speed: u32,
}

impl Replay {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut replay: Self = parse_ron(bytes, VERSION, MAX_BYTES)?;
        replay.inputs.sort_by_key(|(tick, _)| *tick);
        Ok(replay)
    }

    pub fn to_ron(&self) -> Result<String> {
        Ok(ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new())? + "\n")
    }

    pub fn score(&self) -> u32 {
        self.outcome.map_or(0, |outcome| outcome.score)
    }

    pub fn record(&self) -> Record {
        Record { score: self.score(), slowed: self.outcome.map(|outcome| outcome.speed).filter(|speed| *speed < 100) }
    }
}

/// Checks a value while the parser is still on it, so that a refusal has its line.
fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
    check: fn(&T) -> Result<()>,
) -> Result<T, D::Error> {
    let value = T::deserialize(source)?;
    check(&value).map(|()| value).map_err(D::Error::custom)
}

fn game<'de, D: Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    checked(source, |id: &String| Game::named(id).map(drop))
}

fn level<'de, D: Deserializer<'de>>(source: D) -> Result<Option<String>, D::Error> {
    checked(source, |name: &Option<String>| name.as_deref().map_or(Ok(()), Game::check_level_name))
}

fn inputs<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(u32, Action)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Checked(#[serde(deserialize_with = "input")] (u32, Action));
    Ok(Vec::<Checked>::deserialize(source)?.into_iter().map(|input| input.0).collect())
}

fn input<'de, D: Deserializer<'de>>(source: D) -> Result<(u32, Action), D::Error> {
    checked(source, |(tick, action)| match action {
        _ if *tick > MAX_TICKS => bail!("tick {tick} is past the limit of {MAX_TICKS}, a day of play"),
        Action::Steer(value) | Action::Aim(value) if !(-1.0..=1.0).contains(value) => {
            bail!("tick {tick}: {action:?} is not within -1 to 1")
        }
        Action::PowerUp(slot) if !(1..=3).contains(slot) => bail!("tick {tick}: {action:?} is not slot 1, 2 or 3"),
        _ => Ok(()),
    })
}

/// Hands out a replay's actions, tick by tick.
pub struct Playback {
    pub replay: Replay,
    next: usize,
    tick: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay, next: 0, tick: 0 }
    }

    pub fn rewind(&mut self) {
        (self.next, self.tick) = (0, 0);
    }

    /// Goes on from the middle of a run.
    pub fn seek(&mut self, tick: u32) {
        (self.next, self.tick) = (self.replay.inputs.partition_point(|(due, _)| *due < tick), tick);
    }

    pub fn advance(&mut self) -> Vec<Action> {
        let due = self.replay.inputs[self.next..].iter().take_while(|(tick, _)| *tick <= self.tick);
        let actions: Vec<_> = due.map(|(_, action)| action.clone()).collect();
        self.next += actions.len();
        self.tick += 1;
        actions
    }

    /// Whether the recorded player carried on from the victory that the run has just reached.
    pub fn plays_on(&self) -> bool {
        matches!(self.replay.inputs.get(self.next), Some((_, Action::PlayOn)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str = r#"(version: 1, game: "moon-flap", seed: 7, inputs: [(0, Start), (40, Flap)])"#;

    fn refusal(text: &str) -> String {
        format!("{:#}", Replay::parse(text.as_bytes()).unwrap_err())
    }

    #[test]
    fn a_replay_edited_by_hand_reads_like_a_clean_one() {
        let edited = "\u{feff}// mine\r\n(\r\n seed: 7, inputs: [(40, Flap), (0, Start),],\r\n game: \"moon-flap\", version: 1,\r\n)";
        assert_eq!(Replay::parse(edited.as_bytes()).unwrap(), Replay::parse(TYPED.as_bytes()).unwrap());
    }

    #[test]
    fn a_bad_replay_is_refused_with_its_cause() {
        assert!(refusal(&TYPED.replace("Flap)", "Jump)")).contains("`Jump`"));
        assert!(refusal(&TYPED.replace("Flap)", "Aim(2.0))")).contains("tick 40: Aim(2.0)"));
        assert!(refusal(&TYPED.replace("Flap)", "Steer(NaN))")).contains("tick 40: Steer(NaN)"));
        assert!(refusal(&TYPED.replace("moon-flap", "pong")).contains("no game named \"pong\""));
        assert!(refusal(&TYPED.replace("version: 1", "version: 2")).contains("newer"));
    }
}
