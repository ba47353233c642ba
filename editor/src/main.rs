//! FyroxEd, with Night Arcade's scripts, nodes and widgets.

mod first_view;
#[cfg(test)]
mod inspector_tests;
mod resave;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData, settings::Settings};
use night_arcade::{Arcade, GAMES};
use std::path::{Path, PathBuf};

/// Opens FyroxEd on the three levels.
#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Load and save every scene, prefab and interface, without a window
    Resave,
}

fn main() -> Result<()> {
    let args = Args::parse();
    // FyroxEd keeps its settings, and runs cargo for its Play button, in the current folder.
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the editor is outside its workspace")?;
    std::env::set_current_dir(project).with_context(|| project.display().to_string())?;
    match args.command {
        Some(Command::Resave) => resave::run(editor(project, Vec::new())),
        None => {
            let event_loop = EventLoop::new().context("there is no display to open a window on")?;
            editor(project, GAMES.map(|game| game.path("level.rgs")).into()).run(event_loop);
            Ok(())
        }
    }
}

fn editor(project: &Path, scenes: Vec<PathBuf>) -> Editor {
    // Only for a first start. A level has so many nodes that their outlines would hide it.
    let mut settings = Settings::default();
    (settings.debugging.show_bounds, settings.debugging.show_physics, settings.graphics.draw_grid) =
        (false, false, false);
    let startup = StartupData { working_directory: project.to_owned(), scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings);
    editor.add_game_plugin(Arcade::default());
    editor.add_editor_plugin(first_view::FirstView);
    editor
}
