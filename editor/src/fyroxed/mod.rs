//! FyroxEd, with the arcade's types and its level tools.

mod draft;
mod export;
mod first_view;
mod game_panel;
mod guides;
mod job;
mod layout;
mod new_level;
mod pages;
mod panels;
mod play_from;
mod play_plane;
mod preview;
mod problems_panel;
mod thumbnails;
mod unchanged;

use crate::{kit, source::Source};
use anyhow::{Context, Result, ensure};
use fyrox::{core::log::Log, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData, settings::Settings};
use night_arcade::Arcade;
use std::path::PathBuf;

/// Returns when its window is closed.
pub fn open(source: &Source, scenes: Vec<PathBuf>) -> Result<()> {
    let event_loop = EventLoop::new().context("there is no display to open a window on")?;
    let mut editor = editor(source, scenes)?;
    // Each check of an edit loads the level again, and would add hundreds of lines to the Log panel.
    Log::set_log_info(false);
    kit::set_up_play(&mut editor.settings);
    thumbnails::install(&mut editor);
    editor.add_editor_plugin(play_plane::KeepInPlayPlane);
    editor.add_editor_plugin(guides::ShowGuides);
    editor.add_editor_plugin(pages::ShowSelectedPage);
    editor.add_editor_plugin(unchanged::KeepUnchanged::default());
    editor.add_editor_plugin(new_level::NewLevel::new(source));
    editor.add_editor_plugin(panels::Panels::new(&Source::open(&source.data)?));
    editor.add_editor_plugin(export::Export::new(source));
    editor.run(event_loop);
    Ok(())
}

/// With the arcade's types, but none of the tools.
pub fn editor(source: &Source, scenes: Vec<PathBuf>) -> Result<Editor> {
    // FyroxEd keeps its settings, finds `data`, and runs cargo for its Play button, in the current folder.
    ensure!(
        source.data.ends_with("data"),
        "FyroxEd needs a folder named data, and {} is none",
        source.data.display()
    );
    let project = source.data.with_file_name("");
    std::env::set_current_dir(&project).with_context(|| project.display().to_string())?;

    // Only for a first start. A level has so many nodes that their outlines would hide it.
    let mut settings = Settings::default();
    settings.debugging.show_bounds = false;
    settings.debugging.show_physics = false;
    settings.graphics.draw_grid = false;
    settings.debugging.show_light_bounds = false;
    settings.debugging.show_camera_bounds = false;
    let startup = StartupData {
        working_directory: project,
        scenes,
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(startup), settings);
    // Also for `resave`, since FyroxEd remembers a view of every scene that it has loaded.
    editor.add_editor_plugin(first_view::FirstView);
    #[cfg(feature = "hot-reload")]
    if let Some(library) = night_arcade::platform::Reloader::from_environment()? {
        editor
            .add_dynamic_plugin_custom(library)
            .map_err(anyhow::Error::msg)?;
        return Ok(editor);
    }
    editor.add_game_plugin(Arcade::default());
    Ok(editor)
}
