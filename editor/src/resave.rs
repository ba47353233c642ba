//! `editor resave`: every scene, prefab and interface through FyroxEd's own load and save.

use crate::{
    project::{Project, is_editable},
    registry,
    source::Source,
    tree,
};
use anyhow::{Result, bail};
use fyrox::{
    core::log::{Log, LogMessage, MessageKind},
    engine::ApplicationLoopController,
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use night_arcade::platform::without_byte_order_mark;
use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, channel},
};

/// A file whose nodes and fields come out as they were gets its old bytes back, unless it is `forced` to keep the new.
pub fn run(source: &Source, forced: bool, editor: impl FnOnce() -> Result<Editor>) -> Result<()> {
    strip_byte_order_marks(source)?;
    registry::copies(source)
        .iter()
        .try_for_each(|[_, copy]| registry::register(source, copy))?;
    let before = Project::open(source)?;
    let mut kept = Vec::new();
    for path in registry::files(source)
        .into_iter()
        .filter(|path| is_editable(path))
    {
        kept.push((
            std::fs::read(source.locate(&path))?,
            tree::run(&before, &path, true)?,
            path,
        ));
    }
    let outcome = through_fyroxed(editor()?);
    let after = Project::open(source)?;
    for (bytes, tree, path) in kept.into_iter().filter(|_| !forced) {
        let is_same = tree::run(&after, &path, true).is_ok_and(|now| now == tree);
        if is_same
            && stored_objects(&bytes) == stored_objects(&std::fs::read(source.locate(&path))?)
        {
            source.write(&path, &bytes)?;
        }
    }
    outcome
}

/// FyroxEd cannot read a file that has one, and would give its asset a new id.
pub fn strip_byte_order_marks(source: &Source) -> Result<()> {
    for path in registry::files(source) {
        if let Some(plain) = without_byte_order_mark(&path, &std::fs::read(source.locate(&path))?) {
            source.write(&path, &plain)?;
        }
    }
    Ok(())
}

/// A level that lacks a node which its world has gained loads whole, but with a warning each time.
fn stored_objects(file: &[u8]) -> usize {
    String::from_utf8_lossy(file).matches("TypeUuid").count()
}

fn through_fyroxed(mut editor: Editor) -> Result<()> {
    let (listener, log) = channel();
    let (failures, failure) = channel();
    Log::set_log_info(false);
    Log::add_listener(listener);
    editor.add_editor_plugin(Resave {
        files: None,
        open: None,
        log,
        failures,
    });
    editor.run_headless();
    match failure.try_recv() {
        Ok(cause) => bail!("{cause}"),
        Err(_) => Ok(()),
    }
}

struct Resave {
    /// Those still to do, once the project has been scanned.
    files: Option<Vec<PathBuf>>,
    open: Option<PathBuf>,
    log: Receiver<LogMessage>,
    failures: Sender<String>,
}

impl EditorPlugin for Resave {
    fn on_update(&mut self, editor: &mut Editor, app: ApplicationLoopController) {
        if let Some(error) = self
            .log
            .try_iter()
            .find(|line| line.kind == MessageKind::Error)
        {
            self.failures
                .send(format!(
                    "{}: {}",
                    self.open.take().unwrap_or_default().display(),
                    error.content.trim()
                ))
                .ok();
            return app.exit();
        }
        let resources = &editor.engine.resource_manager;
        if !resources.registry_is_loaded() {
            return;
        }
        let files = self.files.get_or_insert_with(|| {
            let mut files = resources.state().collect_native_resources();
            // FyroxEd opens no file whose extension has capitals.
            let opens = |file: &PathBuf| {
                file.extension()
                    .is_some_and(|kind| kind == "rgs" || kind == "ui")
            };
            files.retain(|file| opens(file) && !night_arcade::is_leftover(file));
            files
        });
        let current = editor.scenes.current_scene_entry_ref();
        let sender = &editor.message_sender;
        if let Some(path) = self
            .open
            .take_if(|path| current.path.as_ref() == Some(path))
        {
            println!("{}", path.display());
            sender.send(Message::SaveScene {
                id: current.id,
                path,
            });
            sender.send(Message::CloseScene(current.id));
        } else if self.open.is_none() && current.path.is_none() {
            self.open = files.pop();
            match &self.open {
                Some(path) => sender.send(Message::LoadScene(path.clone())),
                None => app.exit(),
            }
        }
    }
}
