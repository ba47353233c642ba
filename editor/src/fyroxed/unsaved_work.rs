//! Keeps a copy of whatever is not saved, and offers it back if FyroxEd was not closed properly.

use super::scene_files::{self, tab_of};
use anyhow::{Result, anyhow};
use fyrox::{
    core::{log::Log, pool::Handle},
    engine::ApplicationLoopController,
    gui::{
        message::UiMessage,
        messagebox::{
            MessageBox, MessageBoxBuilder, MessageBoxButtons, MessageBoxMessage, MessageBoxResult,
        },
        widget::WidgetBuilder,
        window::WindowBuilder,
    },
};
use fyroxed_base::{
    Editor, message::Message, plugin::EditorPlugin, scene::container::EditorSceneEntry,
};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};
use walkdir::WalkDir;

/// Beside the data folder. A copy has its file's own path in it.
const FOLDER: &str = "unsaved-work";
/// Edits that come faster than this, as in typing, are kept as one.
const CALM: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct UnsavedWork {
    question: Handle<MessageBox>,
    /// The files that an earlier FyroxEd has left copies of.
    found: Vec<PathBuf>,
    has_asked: bool,
    /// Those of them that are on their way into a tab.
    opening: BTreeSet<PathBuf>,
    /// Those that have just arrived there.
    restored: BTreeSet<PathBuf>,
    /// The files that this one has copies of.
    kept: BTreeSet<PathBuf>,
    changed: Option<Instant>,
}

fn copy_of(path: &Path) -> PathBuf {
    Path::new(FOLDER).join(path)
}

fn path_of(entry: &EditorSceneEntry) -> PathBuf {
    let unnamed = || Path::new("data").join(entry.default_file_info().0);
    entry.path.clone().unwrap_or_else(unnamed)
}

impl UnsavedWork {
    fn keep(&mut self, editor: &mut Editor) -> Result<()> {
        let entry = editor.scenes.current_scene_entry_mut();
        let path = path_of(entry);
        if entry.has_unsaved_changes && path.is_relative() {
            // By way of another file, so that a crash in mid-write leaves the copy before it.
            let partial = Path::new(FOLDER).join("partial");
            fs::create_dir_all(copy_of(&path).with_file_name(""))?;
            entry
                .controller
                .save(&partial, &editor.settings, &mut editor.engine)
                .map_err(|error| anyhow!(error))?;
            fs::rename(partial, copy_of(&path))?;
            self.kept.insert(path);
        }
        Ok(())
    }

    /// Removes the copies of all that has been saved, or closed without.
    fn tidy(&mut self, editor: &Editor) {
        self.kept.retain(|path| {
            let mut tabs = editor.scenes.iter();
            tabs.any(|entry| entry.has_unsaved_changes && path_of(entry) == *path)
                || fs::remove_file(copy_of(path)).is_err()
        });
    }

    fn bring_back(&mut self, editor: &Editor) -> Result<()> {
        for path in std::mem::take(&mut self.found) {
            if let Some(tab) = tab_of(&path, editor) {
                editor.message_sender.send(Message::CloseScene(tab));
            }
            scene_files::open(&copy_of(&path), &path, editor)?;
            self.opening.insert(path);
        }
        Ok(())
    }
}

impl EditorPlugin for UnsavedWork {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(460.0).with_height(180.0))
            .open(false);
        self.question = MessageBoxBuilder::new(window)
            .with_buttons(MessageBoxButtons::YesNo)
            .build(ctx);
        let copies = WalkDir::new(copy_of("data".as_ref())).into_iter().flatten();
        self.found = copies
            .filter(|copy| copy.file_type().is_file())
            .filter_map(|copy| {
                Some(fyrox::core::replace_slashes(
                    copy.path().strip_prefix(FOLDER).ok()?,
                ))
            })
            .collect();
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        if let Message::AddScene { path, .. } | Message::AddUiScene { path, .. } = message
            && self.opening.remove(path)
        {
            self.restored.insert(path.clone());
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        if self.restored.remove(&path_of(entry)) {
            entry.has_unsaved_changes = true;
            self.kept.insert(path_of(entry));
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.changed = Some(Instant::now());
        self.tidy(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let outcome = match message.data_from(self.question) {
            Some(MessageBoxMessage::Close(MessageBoxResult::Yes)) => self.bring_back(editor),
            Some(MessageBoxMessage::Close(MessageBoxResult::No)) => self
                .found
                .drain(..)
                .try_for_each(|path| Ok(fs::remove_file(copy_of(&path))?)),
            _ => Ok(()),
        };
        if let Err(error) = outcome {
            Log::err(format!("{FOLDER}: {error:#}"));
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self
            .changed
            .take_if(|since| since.elapsed() > CALM)
            .is_some()
            && let Err(error) = self.keep(editor)
        {
            Log::err(format!(
                "Unsaved work cannot be kept in {FOLDER}: {error:#}"
            ));
        }
        let is_ready = editor.scenes.has_active_scene() && editor.scene_loading_window.is_none();
        if is_ready && !self.found.is_empty() && !std::mem::replace(&mut self.has_asked, true) {
            let files: Vec<_> = self
                .found
                .iter()
                .map(|path| path.display().to_string())
                .collect();
            let text = format!(
                "FyroxEd ended with unsaved work in {}.\nBring it back? No discards it.",
                files.join(", ")
            );
            let ask = MessageBoxMessage::Open {
                title: Some("Unsaved work".to_owned()),
                text: Some(text),
            };
            editor
                .engine
                .user_interfaces
                .first()
                .send(self.question, ask);
        }
    }

    /// Keeps FyroxEd from falling asleep.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.changed.is_some()
    }

    fn on_exit(&mut self, editor: &mut Editor) {
        self.tidy(editor);
    }
}
