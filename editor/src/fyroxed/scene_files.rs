//! Loads and saves scenes and interfaces where FyroxEd cannot.

use anyhow::{Result, anyhow};
use fyrox::{
    asset::io::FsResourceIo,
    core::{futures::executor::block_on, log::Log, make_relative_path, uuid::Uuid},
    engine::ApplicationLoopController,
    gui::UserInterface,
    scene::SceneLoader,
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use night_arcade::has_extension;
use std::path::Path;

pub fn tab_of(path: &Path, editor: &Editor) -> Option<Uuid> {
    let mut tabs = editor.scenes.iter();
    tabs.find(|entry| entry.path.as_deref() == Some(path))
        .map(|entry| entry.id)
}

/// Opens a `file` in a tab that saves to `path`.
pub fn open(file: &Path, path: &Path, editor: &Editor) -> Result<()> {
    let engine = &editor.engine;
    let resources = engine.resource_manager.clone();
    let lists = engine.dyn_type_constructors.clone();
    let path = path.to_owned();
    let message = if has_extension(file, "ui") {
        let widgets = engine.widget_constructors.clone();
        let (ui, _) = block_on(UserInterface::load_from_file_ex(
            file,
            widgets,
            lists,
            resources,
            &FsResourceIo,
        ))?;
        Message::AddUiScene { ui, path }
    } else {
        let types = engine.serialization_context.clone();
        let (loader, _) = block_on(SceneLoader::from_file(
            file,
            &FsResourceIo,
            types,
            lists,
            resources,
        ))?;
        let scene = block_on(loader.finish());
        Message::AddScene { scene, path }
    };
    editor.message_sender.send(message);
    Ok(())
}

/// Saves a tab at once.
pub fn save(id: Uuid, path: &Path, editor: &mut Editor) -> Result<()> {
    if let Some(entry) = editor.scenes.entry_by_scene_id_mut(id) {
        entry
            .save(path.to_owned(), &editor.settings, &mut editor.engine)
            .map_err(|error| anyhow!(error))?;
        entry.has_unsaved_changes = false;
    }
    editor.message_sender.send(Message::ForceSync);
    Ok(())
}

/// Engine workaround: FyroxEd refuses a file whose folder is a symbolic link out of the project.
#[derive(Default)]
pub struct FollowLinks {
    /// Its complaint is being kept out of the log.
    is_hushed: bool,
}

fn is_linked(path: &Path) -> bool {
    path.is_relative() && path.with_file_name("").is_dir() && make_relative_path(path).is_err()
}

impl EditorPlugin for FollowLinks {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let current = editor.scenes.current_scene_entry_ref();
        let outcome = match (message, current.path.clone()) {
            (Message::LoadScene(path), _) if is_linked(path) => match tab_of(path, editor) {
                Some(tab) => {
                    editor.message_sender.send(Message::SetCurrentScene(tab));
                    Ok(())
                }
                None => open(path, path, editor),
            },
            (Message::SaveScene { id, path }, _) if is_linked(path) => save(*id, path, editor),
            (Message::SwitchMode | Message::SwitchToBuildMode { .. }, Some(path))
                if is_linked(&path) =>
            {
                save(current.id, &path, editor)
            }
            _ => return,
        };
        match outcome {
            Ok(()) => {
                self.is_hushed |= Log::is_logging_error();
                Log::set_log_error(false);
            }
            Err(error) => Log::err(format!("{error:#}")),
        }
    }

    fn on_post_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.is_hushed) {
            Log::set_log_error(true);
        }
    }
}
