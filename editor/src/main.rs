//! FyroxEd, with Night Arcade's scripts, nodes and widgets, and the designer's commands.

mod balance;
mod check;
mod first_view;
mod guides;
#[cfg(test)]
mod inspector_tests;
mod project;
mod resave;
mod set;
mod tree;

use anyhow::{Context, Result, ensure};
use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData, settings::Settings};
use night_arcade::{Arcade, GAMES, Game, catalog::game_named};
use project::Project;
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Opens FyroxEd on each game's standard level. The commands run without a window.
#[derive(Parser)]
struct Args {
    /// Use this data folder, not the checkout's
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Report the file, node and field of each problem in any scene, prefab, interface or material
    Check,
    /// Print a file's nodes, scripts and field values
    Tree {
        file: PathBuf,
        /// The engine's own fields too
        #[arg(long)]
        all: bool,
    },
    /// Change script fields, within their ranges, and save
    Set {
        file: PathBuf,
        /// Such as Bat.flap_velocity=9; name a node that has a twin as Parent/Node
        #[arg(required = true, value_name = "NODE.FIELD=VALUE")]
        changes: Vec<set::Change>,
    },
    /// Play many seeds with three autopilots, and write a report beside the previous one
    Balance {
        #[arg(value_parser = PossibleValuesParser::new(GAMES.map(|game| game.id)).try_map(|id| game_named(&id)))]
        game: &'static Game,
        /// For each autopilot [default: the game's own number, which takes under a minute on two fast cores]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
        runs: Option<u32>,
        /// A scene in the game's folder, without .rgs
        #[arg(long, value_name = "NAME", default_value = "level")]
        level: String,
        /// Where reports are kept [default: dist/balance, beside the data folder]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Put every scene, prefab and interface through FyroxEd's load and save
    Resave,
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("editor: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<()> {
    let data = args.data.unwrap_or_else(|| Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"));
    let report = match args.command {
        Some(Command::Check) => check::run(&Project::open(&data)?)?,
        Some(Command::Tree { file, all }) => tree::run(&Project::open(&data)?, &file, all)?,
        Some(Command::Set { file, changes }) => set::run(&Project::open(&data)?, &file, &changes)?,
        Some(Command::Balance { game, runs, level, out }) => {
            let out = out.unwrap_or_else(|| data.with_file_name("dist").join("balance"));
            balance::run(&data, game, &level, runs.unwrap_or(game.survey.0), &out)?
        }
        Some(Command::Resave) => return resave::run(editor(&data, Vec::new())?),
        None => {
            let event_loop = EventLoop::new().context("there is no display to open a window on")?;
            editor(&data, GAMES.map(|game| game.standard_level()).into())?.run(event_loop);
            return Ok(());
        }
    };
    // A reader such as `head` may have seen enough.
    writeln!(std::io::stdout(), "{}", report.trim_end()).ok();
    Ok(())
}

fn editor(data: &Path, scenes: Vec<PathBuf>) -> Result<Editor> {
    // FyroxEd keeps its settings, finds `data`, and runs cargo for its Play button, in the current folder.
    let data = std::path::absolute(data)?;
    ensure!(
        data.is_dir() && data.ends_with("data"),
        "FyroxEd needs a folder named data, and {} is none",
        data.display()
    );
    let project = data.with_file_name("");
    std::env::set_current_dir(&project).with_context(|| project.display().to_string())?;

    // Only for a first start. A level has so many nodes that their outlines would hide it.
    let mut settings = Settings::default();
    (settings.debugging.show_bounds, settings.debugging.show_physics, settings.graphics.draw_grid) =
        (false, false, false);
    (settings.debugging.show_light_bounds, settings.debugging.show_camera_bounds) = (false, false);
    let startup = StartupData { working_directory: project, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings);
    editor.add_editor_plugin(first_view::FirstView);
    editor.add_editor_plugin(guides::ShowGuides);
    #[cfg(feature = "hot-reload")]
    if let Some(library) = night_arcade::platform::Reloader::from_environment()? {
        editor.add_dynamic_plugin_custom(library).map_err(anyhow::Error::msg)?;
        return Ok(editor);
    }
    editor.add_game_plugin(Arcade::default());
    Ok(editor)
}
