//! What the shell needs to know about a game.

use crate::{
    GAMES,
    input::{Autopilot, Controls, KeyCode},
    run::{Run, Tuning},
};
use anyhow::{Result, anyhow};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{PluginRegistrationContext, error::GameResult},
    scene::graph::Graph,
};
use std::path::PathBuf;

pub struct Game {
    /// The name on the command line, in saves and in replays.
    pub id: &'static str,
    /// The folder under `data/`, which holds `level.rgs` and `hud.ui`.
    pub folder: &'static str,
    /// Keys that start a run from the menu and the result screen, besides Space and Enter.
    pub start_keys: &'static [KeyCode],
    /// Whether a tap anywhere does the same.
    pub tap_starts: bool,
    /// The settings of a player who has saved none.
    pub first_settings: fn() -> Tuning,
    /// Registers the game's scripts and its HUD's widget list.
    pub register: fn(&PluginRegistrationContext) -> GameResult,
    /// Teaches FyroxEd's Inspector the game's own field types.
    pub register_editors: fn(&PropertyEditorDefinitionContainer),
    pub controls: fn() -> Box<dyn Controls>,
    /// Makes the built-in player for a seed.
    pub autopilot: fn(u64) -> Box<dyn Autopilot>,
    /// The game's own fields of the state object.
    pub state: fn(&Graph, &Run) -> serde_json::Value,
}

impl Game {
    pub fn named(id: &str) -> Result<&'static Game> {
        GAMES
            .into_iter()
            .find(|game| game.id == id)
            .ok_or_else(|| anyhow!("there is no game named {id:?}; choose {}", GAMES.map(|game| game.id).join(", ")))
    }

    /// The resource path of a file in the game's folder.
    pub fn path(&self, file: &str) -> PathBuf {
        format!("data/{}/{file}", self.folder).into()
    }
}
