//! The part of a replay that goes into a code.

use crate::{
    replay::{Fingerprint, Replay},
    run::{Action, Outcome},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct WinningRun {
    /// The [`rules_hash`] of the level that it was played on.
    pub rules: u32,
    pub outcome: Outcome,
    pub inputs: Vec<(u32, Action)>,
}

impl WinningRun {
    /// Settings are left out, since a level with an end keeps its own rules.
    pub fn of(replay: &Replay) -> Self {
        let mut inputs = replay.inputs.clone();
        inputs.retain(|(_, action)| !matches!(action, Action::Tune(..) | Action::Untune(_)));
        Self {
            rules: rules_hash(&replay.made_with),
            outcome: replay.outcome.unwrap_or_default(),
            inputs,
        }
    }
}

/// Stands for every number that a level's rules run on.
pub fn rules_hash(fingerprint: &Fingerprint) -> u32 {
    let lines: String = fingerprint
        .iter()
        .flat_map(|(name, value)| [name, "=", value, "\n"])
        .collect();
    crc32fast::hash(lines.as_bytes())
}
