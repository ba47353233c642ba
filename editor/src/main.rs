//! FyroxEd, with Night Arcade's scripts, nodes and widgets, and the designer's commands.

mod balance;
mod bring;
mod check;
mod file_names;
mod fyroxed;
mod import;
#[cfg(test)]
mod inspector_tests;
mod kit;
mod level_files;
mod levels;
mod lost_in_code;
mod media;
mod project;
mod proof;
mod registry;
mod resave;
mod set;
mod shaders;
mod share;
mod solve;
mod source;
mod tree;

use anyhow::Result;
use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use fyrox::core::log::Log;
use night_arcade::{GAMES, Game, catalog::game_named};
use project::Project;
use source::Source;
use std::{io::Write, path::PathBuf, process::ExitCode};

/// Opens FyroxEd on each game's standard level, and on the one of your own that you saved last. The commands run without a window.
#[derive(Parser)]
struct Args {
    /// Use this data folder, not the checkout's
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Open this scene, prefab or interface instead
    #[arg(value_parser = editable)]
    file: Option<PathBuf>,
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
    /// Move nodes and change fields, within their ranges, and save
    Set {
        file: PathBuf,
        /// Such as Bat.flap_velocity=9 or "Moth.position=(4, 1, 0)"; name a node that has a twin as Parent/Node
        #[arg(required = true, value_name = "NODE.FIELD=VALUE")]
        changes: Vec<set::Change>,
    },
    /// Play many seeds with three autopilots, and write a report beside the previous one
    Balance {
        #[arg(value_parser = games())]
        game: &'static Game,
        /// For each autopilot [default: the game's own number, which takes under a minute on two fast cores]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
        runs: Option<u32>,
        /// A scene in the game's folder, without .rgs
        #[arg(long, value_name = "NAME", default_value = "level")]
        level: String,
        /// Print each autopilot's share of wins in every level that has an end, in place of a report
        #[arg(long, conflicts_with_all = ["level", "out"])]
        levels: bool,
        /// Where reports are kept [default: dist/balance, beside the data folder]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// List every level but the standard ones as JSON, in the level select's order
    Levels {
        #[arg(value_parser = games())]
        game: Option<&'static Game>,
    },
    /// Write a small level that can be won, and print its file
    New {
        #[arg(value_parser = games())]
        game: &'static Game,
        title: String,
    },
    /// Search for a run that earns a level's three stars, and write it as the level's proof
    Solve {
        /// Without one, each of your own levels that has no proof that holds
        file: Option<PathBuf>,
    },
    /// Print a level's code, solving it first if need be
    Share { file: PathBuf },
    /// Write a code or a link as a new level with its proof, and print its file
    Import {
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
    /// Give a level another title, and its file, proof and picture the name to match
    Rename { file: PathBuf, title: String },
    /// Copy a level with its proof and picture, as one of your own, and print the copy's file
    Copy { file: PathBuf, title: String },
    /// Move a level with its proof and picture to deleted-levels, beside the data folder
    Delete { file: PathBuf },
    /// Copy the levels that another kit or data folder has and this one lacks, with the assets that they need
    Bring { folder: PathBuf },
    /// Put every scene, prefab and interface through FyroxEd's load and save, and mend the registry
    Resave {
        /// Also rewrite the files whose nodes and fields do not change
        #[arg(long)]
        force: bool,
    },
}

fn games() -> impl TypedValueParser<Value = &'static Game> {
    PossibleValuesParser::new(GAMES.map(|game| game.id)).try_map(|id| game_named(&id))
}

/// A mistyped command must not be taken for a file.
fn editable(text: &str) -> Result<PathBuf, &'static str> {
    Some(text.into())
        .filter(|file: &PathBuf| project::is_editable(file))
        .ok_or("it is no command, and no .rgs or .ui file")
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
    let source = Source::open(&args.data.unwrap_or_else(kit::data))?;
    // Each command says for itself what went wrong.
    Log::enable_writing_to_stdout(args.command.is_none());
    let project = || Project::open(&source);
    let report = match args.command {
        Some(Command::Check) => check::run(&project()?)?,
        Some(Command::Tree { file, all }) => tree::run(&project()?, &file, all)?,
        Some(Command::Set { file, changes }) => set::run(&project()?, &file, &changes)?,
        Some(Command::Balance {
            game,
            runs,
            levels: true,
            ..
        }) => balance::wins(&project()?, game, runs.unwrap_or(game.survey.0))?,
        Some(Command::Balance {
            game,
            runs,
            level,
            out,
            ..
        }) => {
            let out = out.unwrap_or_else(|| source.data.with_file_name("dist").join("balance"));
            balance::run(&source, game, &level, runs.unwrap_or(game.survey.0), &out)?
        }
        Some(Command::Levels { game }) => {
            levels::list(&project()?, &game.map_or(GAMES.into(), |game| vec![game]))?
        }
        Some(Command::New { game, title }) => {
            levels::within_data(&levels::new(&project()?, game, &title)?)
        }
        Some(Command::Solve { file: Some(file) }) => solve::run(&source, &project()?.find(&file)?)?,
        Some(Command::Solve { file: None }) => solve::all(&project()?)?,
        Some(Command::Share { file }) => {
            let project = project()?;
            share::run(&project, &project.find(&file)?)?
                .code()
                .to_owned()
        }
        Some(Command::Import { text }) => {
            let imported = import::run(&project()?, &text)?;
            imported
                .problems
                .iter()
                .for_each(|problem| eprintln!("editor: warning: {problem}"));
            levels::within_data(&imported.path)
        }
        Some(Command::Rename { file, title }) => {
            let project = project()?;
            levels::within_data(&level_files::rename(
                &project,
                &project.find(&file)?,
                &title,
            )?)
        }
        Some(Command::Copy { file, title }) => {
            let project = project()?;
            levels::within_data(&level_files::copy(&project, &project.find(&file)?, &title)?)
        }
        Some(Command::Delete { file }) => {
            let bin = level_files::delete(&source, &project()?.find(&file)?)?;
            format!(
                "It is now in {}, and `editor bring` takes it back from there.",
                bin.display()
            )
        }
        Some(Command::Bring { folder }) => bring::run(&project()?, &folder)?,
        Some(Command::Resave { force }) => {
            return resave::run(&source, force, || fyroxed::editor(&source, Vec::new()));
        }
        None => {
            let file = args.file.map(|file| project()?.find(&file)).transpose()?;
            let standard = GAMES.iter().map(|game| game.standard_level());
            let usual = || standard.chain(levels::last_saved(&source)).collect();
            return fyroxed::open(&source, file.map_or_else(usual, |file| vec![file]));
        }
    };
    // A reader such as `head` may have seen enough.
    writeln!(std::io::stdout(), "{}", report.trim_end()).ok();
    Ok(())
}
