//! What the shell needs to know about a game.

use crate::{
    Problem,
    guides::Guides,
    input::{Autopilot, Controls, Input, KeyCode, SettingKind, View},
    levels::{LevelTools, PieceKinds, samples},
    position::Positions,
    replay::check_level_name,
    run::{Action, OwnAction, Run, Tuning},
    script::{ScriptKind, ScriptList},
};
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, uuid::Uuid},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{PluginRegistrationContext, error::GameResult},
    scene::{graph::Graph, node::Node},
};
use std::path::{Path, PathBuf};

/// A game gives the fields that it needs, and ends with `..Game::DEFAULT`. So a new field breaks no game.
pub struct Game {
    /// The name on the command line, in saves and in replays.
    pub id: &'static str,
    /// The folder under `data/`, which holds `level.rgs` and `hud.ui`.
    pub folder: &'static str,
    /// Keys that start a run from the menu and the result screen, besides Space and Enter.
    pub start_keys: &'static [KeyCode],
    /// Whether a tap anywhere starts a run from those screens too.
    pub tap_starts: bool,
    /// What a setting of this name changes, or nothing if the game has no such setting.
    pub setting_kind: fn(&str) -> Option<SettingKind>,
    /// The settings that ask for the tutorial. A player who has saved none has them.
    pub first_settings: fn() -> Tuning,
    /// Whether it has one of the actions that come with the arcade, such as `Flap`. A replay with any other is refused.
    pub has_action: fn(&Action) -> bool,
    /// The action by which a lost level can be taken back, if `Run::may_play_on` is set.
    pub undo: Option<OwnAction>,
    /// With it CONTINUE comes back to an endless run at once, and after any update. Without it the run is played again.
    pub positions: Option<Positions>,
    /// Whether nothing happens in a run until the player moves, so that a pause needs no countdown.
    pub takes_turns: fn(&Run) -> bool,
    /// Whether the player has used the controls in this tick. Until they first do, `pages.ui` shows them in a picture.
    /// It is nothing in a run that needs no picture.
    pub controls_used: fn(&Run) -> Option<bool>,
    /// Stands on the start page of a level that has no hint, since a link may bring a newcomer straight there.
    pub how_to_play: &'static str,
    /// Lists the scripts that are not pieces.
    pub scripts: fn(&mut ScriptList),
    pub pieces: &'static dyn PieceKinds,
    /// How its levels are gathered, shown and solved.
    pub level_tools: &'static dyn LevelTools,
    /// Registers its other types, such as its HUD's widget list.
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

    /// Fields of a level that are each in range, but impossible together.
    pub conflicts: fn(&Graph) -> Vec<Problem>,
    /// Draws in FyroxEd what the level's numbers mean. Each piece draws its own.
    pub guides: fn(&Graph, &mut Guides) -> Option<()>,
    /// Draws for the debug view what hits and what is hit, as it is in this tick.
    pub hit_shapes: fn(&Graph, &mut Guides) -> Option<()>,
    /// Whether the game can show an earlier run beside this one.
    pub has_ghost: bool,
    /// The game's own fields of the state object.
    pub state: fn(&Graph, &Run) -> serde_json::Value,
    /// Only `..Game::DEFAULT` can fill this in, so that no game goes without it.
    pub later_fields: LaterFields,
}

pub struct LaterFields(());

/// Plays no action.
struct Idle;

impl Controls for Idle {
    fn feed(&mut self, _: Input, _: &View) {}

    fn actions(&mut self, _: &View) -> Vec<Action> {
        Vec::new()
    }

    fn release(&mut self) {}
}

impl Autopilot for Idle {
    fn actions(&mut self, _: &Graph) -> Vec<Action> {
        Vec::new()
    }
}

impl Game {
    pub const DEFAULT: Self = Self {
        id: "",
        folder: "",
        start_keys: &[],
        tap_starts: false,
        setting_kind: |_| None,
        first_settings: Tuning::new,
        has_action: |_| true,
        undo: None,
        positions: None,
        takes_turns: |_| false,
        controls_used: |_| None,
        how_to_play: "",
        scripts: |_| {},
        pieces: &(),
        level_tools: &(),
        register: |_| Ok(()),
        register_editors: |_| {},
        controls: || Box::new(Idle),
        autopilot: |_| Box::new(Idle),
        novice: |_| Box::new(Idle),
        expert: |_| Box::new(Idle),
        survey: (30, 120),
        conflicts: |_| Vec::new(),
        guides: |_, _| None,
        hit_shapes: |_, _| None,
        has_ghost: false,
        state: |_, _| serde_json::Value::Null,
        later_fields: LaterFields(()),
    };

    /// Those of its pieces, and its others.
    pub fn all_scripts(&self) -> Vec<ScriptKind> {
        let mut list = ScriptList(self.pieces.kinds().iter().map(|kind| kind.script).collect());
        (self.scripts)(&mut list);
        list.0
    }

    /// Whether a node has the script of one of its pieces.
    pub fn is_piece(&self, node: &Node) -> bool {
        self.pieces.has(node)
    }

    /// The pieces that a designer has placed in a level.
    pub fn placed(&self, graph: &Graph) -> Vec<Handle<Node>> {
        self.pieces.placed(graph, samples(graph))
    }

    /// The ids of the scripts whose fields can change a run's outcome.
    pub fn rules(&self) -> Vec<Uuid> {
        self.all_scripts()
            .iter()
            .filter(|script| script.is_rule)
            .map(|script| (script.id)())
            .collect()
    }

    /// Tells the engine of its scripts and its other types.
    pub fn register_types(&self, ctx: &PluginRegistrationContext) -> GameResult {
        for script in self.all_scripts() {
            script.register(&ctx.serialization_context.script_constructors);
        }
        (self.register)(ctx)
    }

    /// Its name in a heading: `moon-flap` is MOON FLAP.
    pub fn title(&self) -> String {
        self.name().to_uppercase()
    }

    /// Its name in a sentence: Moon Flap.
    pub fn name(&self) -> String {
        self.id
            .split('-')
            .map(capitalised)
            .collect::<Vec<String>>()
            .join(" ")
    }

    /// The actions that it has declared for itself.
    pub fn own_actions(&self) -> &'static [OwnAction] {
        (self.controls)().own_actions()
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
        levels.retain(|path| {
            path.parent() == standard.parent() && has_extension(path, "rgs") && !is_leftover(path)
        });
        levels.sort_by(|a, b| {
            natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy())
        });
        levels.sort_by_key(|path| *path != standard);
        levels
    }

    /// The resource path of one of its prefabs.
    pub fn prefab(&self, name: &str) -> PathBuf {
        self.path(&format!("prefabs/{name}.rgs"))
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

/// With its first letter as a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// In either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether a system or an editor has left the file behind, as macOS leaves `._level.rgs` on a shared drive and
/// Emacs `#level.rgs#`. Builds leave these out too.
pub fn is_leftover(path: &Path) -> bool {
    path.iter().any(|name| {
        name.len() > 2 && matches!(name.as_encoded_bytes()[0], b'.' | b'#') || name == "__MACOSX"
    })
}
