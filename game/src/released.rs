//! The paths and methods that earlier releases made public, as thin forwards. Nothing in the project uses them.

use crate::{
    Game,
    app::Shell,
    catalog,
    guides::Guides,
    input::{Input, Keys},
    records,
    replay::Replay,
};
use anyhow::Result;
use fyrox::scene::graph::Graph;
use std::path::Path;

pub mod shell {
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub use crate::platform::{DataFolder, Headless, Reloader, use_data_folder};
    pub use crate::{
        Arcade, Game,
        app::{Host, Options, Shell},
        menus::{PanelRow, PanelWidgets, ShellWidgets},
        platform::{Files, bare_executor, executor, use_files},
        records::daily_seed,
        script::Services,
        session::{Challenge, Driver, Stage},
        validate::{file_problems, level_field_problems as problems, scene_problems},
    };
}

pub mod replay {
    pub use crate::{replay::Fingerprint as Marks, session::fingerprint as marks};
}

pub mod save {
    pub use crate::{records::trial_save as trial, ron_file::parse_ron};
}

pub mod ui {
    pub use crate::input::{Navigator, Reading};
}

impl Game {
    /// Forwards to [`catalog::game_named`].
    pub fn named(id: &str) -> Result<&'static Game> {
        catalog::game_named(id)
    }

    /// Forwards to [`catalog::game_owning`].
    pub fn owning(path: &Path) -> Option<&'static Game> {
        catalog::game_owning(path)
    }
}

impl Guides {
    /// Forwards to [`catalog::guides`].
    pub fn of(graph: &Graph) -> Self {
        catalog::guides(graph)
    }
}

impl Keys {
    /// Forwards to [`Keys::standard_for`].
    pub fn translate(&self, input: Input) -> Input {
        input.map_key(|key| Some(self.standard_for(key))).unwrap_or(input)
    }
}

impl Replay {
    /// Forwards to [`records::parse_replay`].
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        records::parse_replay(bytes)
    }
}

impl Shell {
    /// Forwards to [`Shell::save_run`].
    pub fn file_run(&mut self) -> Result<()> {
        self.save_run()
    }

    /// Forwards to [`Shell::enter_background`].
    pub fn look_away(&mut self) -> Result<()> {
        self.enter_background()
    }

    /// Forwards to [`Shell::picture_is_still`].
    pub fn resting(&self) -> bool {
        self.picture_is_still()
    }

    /// Holds the sound at once.
    pub fn hush(&mut self) {
        self.services.mixer.set_output(self.services.saves.muted(), true);
    }
}
