//! The command line.

use anyhow::{Context, Result, bail};
use clap::{
    Parser, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use fyrox::dpi::PhysicalSize;
use night_arcade::{
    GAMES, Game,
    app::Options,
    catalog::game_named,
    catalog::game_owning,
    code::SharedLevel,
    platform::HEADLESS_TICKS,
    records::parse_replay,
    replay::{self, Replay},
    session::Driver,
};
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

const SIDE_LIMIT: u32 = 16_384;

/// Night Arcade: small games for the night.
#[derive(Parser)]
#[command(name = "night-arcade", version)]
pub struct Args {
    /// Open this game, not the launcher
    #[arg(long, value_parser = PossibleValuesParser::new(GAMES.map(|game| game.id)).try_map(|id| game_named(&id)))]
    game: Option<&'static Game>,
    /// Play this level, or the game that owns this prefab or interface, as FyroxEd's Play button asks
    #[arg(long, value_name = "FILE")]
    override_scene: Option<PathBuf>,
    /// The seed of every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play today's challenge
    #[arg(long, requires = "game", conflicts_with_all = ["seed", "replay", "level"])]
    daily: bool,
    /// Play this level of the game: the name of a scene in its folder, without .rgs
    #[arg(
        long,
        value_name = "NAME",
        requires = "game",
        conflicts_with = "replay"
    )]
    level: Option<String>,
    /// Play a level that was shared, from its code or its link
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["daily", "level", "replay", "override_scene", "from"])]
    code: Option<String>,
    /// Play the run that the code holds
    #[arg(long, requires = "code", conflicts_with_all = ["autopilot", "resume"])]
    watch: bool,
    /// Carry on the game's latest unfinished run, paused; with --level or --daily, the one there
    #[arg(long, requires = "game", conflicts_with_all = ["seed", "replay", "autopilot"])]
    resume: bool,
    /// Begin at the tower, wave or shot whose node has this name, or index as #17; such a run sets no record
    #[arg(long, value_name = "NODE", conflicts_with_all = ["resume", "replay", "daily"])]
    from: Option<String>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<PhysicalSize<u32>>,
    /// Use this data folder
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep saves here, not in the platform's folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Let the built-in player play
    #[arg(long)]
    autopilot: bool,
    /// Play back a run; it names its own game and seed
    #[arg(long, value_name = "FILE", conflicts_with = "autopilot")]
    replay: Option<PathBuf>,
    /// Write the latest run
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Run as fast as possible with no window or sound, and print the last state
    #[arg(long)]
    pub headless: bool,
    /// Stop after this many ticks [default when headless: 10 minutes of play]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Keep the last frame on screen after --ticks, as for a screenshot
    #[arg(long, requires = "ticks", conflicts_with = "headless")]
    hold: bool,
    /// Write the state after each tick, a line each
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Open with the debug view, as F3 does; a run that uses it sets no record
    #[arg(long)]
    debug: bool,
    #[arg(long, value_enum, default_value_t = Renderer::Lean)]
    renderer: Renderer,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Renderer {
    /// One forward pass
    Lean,
    /// Fyrox's own pipeline, at its cheapest settings
    Engine,
}

impl Args {
    pub fn options(&self) -> Result<Options> {
        let mut options = match &self.replay {
            Some(path) => {
                Options::replaying(read_replay(path).with_context(|| path.display().to_string())?)?
            }
            None => {
                let driver = if self.autopilot {
                    Driver::Autopilot
                } else {
                    Driver::Player
                };
                let level = self
                    .game
                    .zip(self.level.as_deref())
                    .map(|(game, name)| game.level(name))
                    .transpose()?;
                Options {
                    game: self.game,
                    level,
                    seed: self.seed,
                    daily: self.daily,
                    driver,
                    ..Options::default()
                }
            }
        };
        if let Some(text) = &self.code {
            let shared = Options::sharing(SharedLevel::read(text)?, self.watch);
            let driver = if self.watch {
                shared.driver.clone()
            } else {
                options.driver
            };
            options = Options {
                seed: self.seed,
                driver,
                ..shared
            };
        }
        if let Some(path) = &self.override_scene {
            override_scene(&mut options, path).with_context(|| path.display().to_string())?;
        }
        options.resume = self.resume;
        options.from.clone_from(&self.from);
        options.hold = self.hold;
        options.debug = self.debug;
        // A run in a code may be longer than the usual limit, and is played to its end.
        let held = options
            .shared
            .as_ref()
            .map_or(0, |level| u64::from(level.run.outcome.ticks) + 1);
        options.ticks = self
            .ticks
            .or(self.headless.then_some(HEADLESS_TICKS.max(held)));
        options.engine_renderer = self.renderer == Renderer::Engine;
        options.record = self.record.is_some();
        Ok(options)
    }

    /// The folder asked for, or else the one in the checkout that this was built from, if that is
    /// still there. A build for a package never looks for its checkout.
    pub fn data(&self) -> Option<PathBuf> {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
        let developing = option_env!("NIGHT_ARCADE_PACKAGE").is_none() && checkout.is_dir();
        self.data.clone().or(developing.then_some(checkout))
    }

    /// FyroxEd's Play button must run a level as it was edited, and set no record with it.
    pub fn is_trial(&self) -> bool {
        self.override_scene.is_some() && self.save_dir.is_none()
    }

    pub fn save_dir(&self) -> Result<PathBuf> {
        let usual = || {
            directories::ProjectDirs::from("", "", "Night Arcade")
                .map(|folders| folders.data_dir().to_owned())
        };
        self.save_dir
            .clone()
            .or_else(usual)
            .context("there is no home folder to keep saves in; name one with --save-dir")
    }
}

/// A scene right inside a game's folder is a level. Anything else there opens that game as it is.
fn override_scene(options: &mut Options, path: &Path) -> Result<()> {
    let resolved = path.canonicalize()?;
    // A game's folder may be a link to one of another name.
    let path = if game_owning(&resolved).is_some() {
        resolved
    } else {
        std::path::absolute(path)?
    };
    let owner = game_owning(&path);
    let is_scene = night_arcade::has_extension(&path, "rgs");
    options.game = options.game.or(owner);
    if is_scene
        && owner.is_none_or(|game| {
            path.parent()
                .is_some_and(|folder| folder.ends_with(game.folder))
        })
    {
        if options.game.is_none() {
            bail!("this scene is in no game's folder; name its game with --game");
        }
        options.level = Some(path);
    }
    Ok(())
}

fn read_replay(path: &Path) -> Result<Replay> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(replay::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    parse_replay(&bytes)
}

pub fn parse_size(text: &str) -> Result<PhysicalSize<u32>, String> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .filter(|side| (1..=SIDE_LIMIT).contains(side))
    };
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(PhysicalSize::from).ok_or(format!(
        "write it like 390x844, each side from 1 to {SIDE_LIMIT}"
    ))
}
