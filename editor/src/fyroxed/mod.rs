//! FyroxEd, with the arcade's types and its level tools.

mod arrivals;
mod brush;
mod draft;
mod drag;
mod edit;
mod export;
mod field_form;
mod first_view;
mod flat_view;
mod focus;
mod game_panel;
mod guides;
mod job;
mod layout;
mod level_menu;
mod level_panel;
mod nesting;
mod open_level;
mod pages;
mod panels;
mod piece_fields;
mod piece_mode;
mod piece_tool;
mod pieces_panel;
mod play_from;
mod preview;
mod problems_panel;
mod scene_files;
mod scenery;
mod script_list;
mod share_dialog;
mod strip;
mod thumbnails;
mod unchanged;
mod unsaved_work;
mod view;

use crate::{check::FONT, kit, resave, source::Source};
use anyhow::{Context, Result, ensure};
use fyrox::{
    core::log::Log,
    event_loop::EventLoop,
    gui::font::{BUILT_IN_FONT, Font, FontResource},
};
use fyroxed_base::{Editor, StartupData, settings::Settings};
use night_arcade::Arcade;
use std::path::PathBuf;

/// Returns when its window is closed.
pub fn open(source: &Source, scenes: Vec<PathBuf>) -> Result<()> {
    let event_loop = EventLoop::new().context("there is no display to open a window on")?;
    resave::strip_byte_order_marks(source)?;
    add_letters(source);
    let mut editor = editor(source, scenes)?;
    // Each check of an edit loads the level again, and would add hundreds of lines to the Log panel.
    Log::set_log_info(false);
    kit::set_up_play(&mut editor.settings);
    thumbnails::install(&mut editor);
    editor.add_editor_plugin(flat_view::FlatView::default());
    editor.add_editor_plugin(nesting::RefuseNesting);
    editor.add_editor_plugin(arrivals::Arrivals::default());
    editor.add_editor_plugin(piece_tool::PieceTool::default());
    editor.add_editor_plugin(piece_fields::PieceFields::default());
    editor.add_editor_plugin(level_panel::LevelPanel::new(source));
    editor.add_editor_plugin(unsaved_work::UnsavedWork::default());
    editor.add_editor_plugin(focus::KeepFocus::default());
    editor.add_editor_plugin(script_list::SortScriptList);
    editor.add_editor_plugin(guides::ShowGuides);
    editor.add_editor_plugin(pages::ShowSelectedPage);
    editor.add_editor_plugin(unchanged::KeepUnchanged::default());
    editor.add_editor_plugin(level_menu::LevelMenu::new(source));
    editor.add_editor_plugin(panels::Panels::new(&Source::open(&source.data)?));
    editor.add_editor_plugin(share_dialog::ShareDialog::new(source));
    editor.add_editor_plugin(export::Export::new(source));
    editor.add_editor_plugin(layout::Dock);
    editor.run(event_loop);
    Ok(())
}

/// FyroxEd's own font has no Greek or Cyrillic, which titles and paths may have. It comes before any text is measured.
fn add_letters(source: &Source) {
    let file = std::fs::read(source.locate(FONT.as_ref())).unwrap_or_default();
    if let Ok(font) = Font::from_memory(file, 1024, Default::default(), Vec::new()) {
        let fallback = Some(FontResource::new_embedded(font));
        BUILT_IN_FONT.resource().data_ref().fallbacks.push(fallback);
    }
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
    kit::set_up_play(&mut settings);
    let startup = StartupData {
        working_directory: project,
        scenes,
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(startup), settings);
    // Also for `resave`, since FyroxEd remembers a view of every scene that it has loaded.
    editor.add_editor_plugin(first_view::FirstView);
    editor.add_editor_plugin(scene_files::FollowLinks::default());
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
