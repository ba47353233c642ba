//! Where an endless run stands, as a short text. CONTINUE starts from it, and so need not play the run again.
//!
//! A position is stored data. Give a new field `#[serde(default)]`, so that the older ones still open.

use crate::{
    engine::*,
    ron_file::Format,
    run::{Dice, Run, Tuning},
};
use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const FORMAT: Format = Format {
    version: 1,
    max_bytes: 1 << 20,
};

/// All that a game's rules need to carry on, besides what [`Run`] has.
pub trait Position: Serialize + DeserializeOwned {
    /// Nothing if the level has something that a position cannot describe. Such a run is played again.
    fn of(graph: &Graph) -> Option<Self>;

    /// Changes a fresh copy of the level, whose scripts have started and have not ticked.
    fn restore(self, scene: &mut Scene, run: &Run) -> GameResult;
}

/// Writes and reads one game's [`Position`].
#[derive(Clone, Copy)]
pub struct Positions {
    pub(crate) write: fn(&Graph, &Run) -> Option<String>,
    pub(crate) check: fn(&str) -> Result<()>,
    pub(crate) restore: fn(&str, &mut Scene, &mut Run) -> Result<()>,
}

impl Positions {
    pub const fn of<P: Position>() -> Self {
        Self {
            write: write::<P>,
            check: |text| read::<P>(text).map(drop),
            restore: restore::<P>,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<P> {
    version: u32,
    score: u32,
    highlight: u32,
    custom: bool,
    time_scale: f32,
    tuning: Tuning,
    dice: Dice,
    game: P,
}

fn write<P: Position>(graph: &Graph, run: &Run) -> Option<String> {
    let mut tuning = run.tuning.clone();
    tuning.retain(|_, value| value.is_finite());
    let stored = Stored {
        version: FORMAT.version,
        score: run.score,
        highlight: run.highlight,
        custom: run.custom,
        time_scale: run.time_scale,
        tuning,
        dice: run.rules.clone(),
        game: P::of(graph)?,
    };
    ron::to_string(&stored).ok()
}

fn read<P: Position>(text: &str) -> Result<Stored<P>> {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    ensure!(
        !words.any(|word| ["NaN", "inf"].contains(&word)),
        "it has a number that is not finite"
    );
    FORMAT.open(text.as_bytes())?.parse()
}

fn restore<P: Position>(text: &str, scene: &mut Scene, run: &mut Run) -> Result<()> {
    let stored = read::<P>(text)?;
    run.score = stored.score;
    run.highlight = stored.highlight;
    run.custom = stored.custom;
    run.time_scale = stored.time_scale.clamp(0.0, 1.0);
    run.tuning = stored.tuning;
    run.rules = stored.dice;
    stored
        .game
        .restore(scene, run)
        .map_err(|error| anyhow!("{}", error.kind))
}
