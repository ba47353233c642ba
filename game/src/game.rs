//! What the shell needs to know about a game.

use crate::{
    guides::Guides,
    input::{Autopilot, Controls, KeyCode, SettingKind},
    levels::LevelTools,
    replay::check_level_name,
    run::{OwnAction, Run, Tuning},
};
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::uuid::Uuid,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{PluginRegistrationContext, error::GameResult},
    scene::graph::Graph,
};
use std::path::{Path, PathBuf};

/// Games build this as a literal, so it can never gain a field. Anything further is a provided method of [`Controls`].
pub struct Game {
    /// The name on the command line, in saves and in replays.
    pub id: &'static str,
    /// The folder under `data/`, which holds `level.rgs` and `hud.ui`.
    pub folder: &'static str,
    /// Keys that start a run from the menu and the result screen, besides Space and Enter.
    pub start_keys: &'static [KeyCode],
    /// Whether a tap anywhere starts a run from those screens too.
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
    /// Makes a weaker and a stronger player than the autopilot, for the balance report.
    pub novice: fn(u64) -> Box<dyn Autopilot>,
    pub expert: fn(u64) -> Box<dyn Autopilot>,
    /// The report's usual runs for each player, and the seconds after which it stops one.
    pub survey: (u32, u32),
    /// The scripts whose fields can change a run's outcome.
    pub rules: fn() -> Vec<Uuid>,
    /// Fields of a level that are each in range, but impossible together.
    pub conflicts: fn(&Graph) -> Vec<String>,
    /// Draws in FyroxEd what the level's numbers mean.
    pub guides: fn(&Graph, &mut Guides) -> Option<()>,
    /// Whether the game can show an earlier run beside this one.
    pub has_ghost: bool,
    /// The game's own fields of the state object.
    pub state: fn(&Graph, &Run) -> serde_json::Value,
}

impl Game {
    /// Its name as players see it: `moon-flap` is MOON FLAP.
    pub fn title(&self) -> String {
        self.id.replace('-', " ").to_uppercase()
    }

    /// The actions that it has declared for itself.
    pub fn own_actions(&self) -> &'static [OwnAction] {
        (self.controls)().own_actions()
    }

    /// What a setting of this name changes, or nothing if it has no such setting.
    pub fn setting_kind(&self, name: &str) -> Option<SettingKind> {
        (self.controls)().setting_kind(name)
    }

    pub fn level_tools(&self) -> &'static dyn LevelTools {
        (self.controls)().level_tools()
    }

    /// The resource path of the endless level that PLAY and the daily challenge open.
    pub fn standard_level(&self) -> PathBuf {
        self.path("level.rgs")
    }

    /// The resource path of a level, from a name that a link or a replay gives.
    pub fn level(&self, name: &str) -> Result<PathBuf> {
        check_level_name(name).map(|()| self.path(&format!("{name}.rgs")))
    }

    /// Every scene right inside the game's folder, the standard level first and the others in natural order.
    pub fn levels(&self, resources: &ResourceManager) -> Vec<PathBuf> {
        let standard = self.standard_level();
        let mut levels = resources.state().collect_native_resources();
        levels.retain(|path| path.parent() == standard.parent() && has_extension(path, "rgs") && !is_leftover(path));
        levels.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
        levels.sort_by_key(|path| *path != standard);
        levels
    }

    /// The resource path of the picture that the level select shows for a level.
    pub fn level_picture(&self, name: &str) -> PathBuf {
        self.path(&format!("pictures/{name}.jpg"))
    }

    /// The resource path of a file in the game's folder.
    pub fn path(&self, file: &str) -> PathBuf {
        format!("data/{}/{file}", self.folder).into()
    }
}

/// In either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether a system or an editor has left the file behind, as macOS leaves `._level.rgs` on a shared drive and
/// Emacs `#level.rgs#`. Builds leave these out too.
pub fn is_leftover(path: &Path) -> bool {
    path.iter().any(|name| name.len() > 2 && matches!(name.as_encoded_bytes()[0], b'.' | b'#') || name == "__MACOSX")
}
