//! The loading screen: waits for files, and checks them.

use super::Options;
use crate::{
    session::{Level, LevelRequest, RunRequest, Snapshot},
    validate,
};
use anyhow::Result;
use fyrox::asset::manager::ResourceManager;

#[derive(Default)]
pub struct Loading {
    /// The run that is waiting for its files. With none, the launcher is loading.
    pub run: Option<(RunRequest, LevelRequest)>,
    /// The run from before a hot reload, which goes on in place of a fresh one.
    pub snapshot: Option<Box<Snapshot>>,
    /// Nothing has been loaded before, so this answers for the shell's own files too.
    first: bool,
    most_pending: usize,
    progress: f32,
}

impl Loading {
    /// What the arcade opens with.
    pub fn first(
        request: Option<RunRequest>,
        snapshot: Option<Box<Snapshot>>,
        resources: &ResourceManager,
    ) -> Self {
        let loading = request
            .map(|request| Self::run(request, resources))
            .unwrap_or_default();
        Self {
            first: true,
            snapshot,
            ..loading
        }
    }

    pub fn run(request: RunRequest, resources: &ResourceManager) -> Self {
        let files = LevelRequest::new(&request.level, resources);
        Self {
            run: Some((request, files)),
            ..Self::default()
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress
    }

    /// A scene names its files only once it is read, so the total grows on the way. The bar still never runs backwards.
    pub fn note_pending(&mut self, pending: usize) {
        self.most_pending = self.most_pending.max(pending);
        self.progress = self
            .progress
            .max((self.most_pending - pending) as f32 / (self.most_pending + 1) as f32);
    }

    /// Whether the arcade can go on without the level. One that a flag has asked for, it cannot.
    pub fn is_optional(&self, options: &Options) -> bool {
        let Some((request, _)) = &self.run else {
            return false;
        };
        let is_sent_by_link = options.is_link && request.level.shared().is_some();
        is_sent_by_link || !self.first && !request.level.is_standard()
    }

    /// Once nothing is pending: the level, if one was asked for, or the first mistake in what has loaded.
    pub fn check(&self, files_change: bool, resources: &ResourceManager) -> Result<Option<Level>> {
        let files = self.run.as_ref().map(|(_, files)| files);
        // A later load may follow a broken level, whose failed files linger.
        let roots = files.filter(|_| !self.first).map(LevelRequest::resources);
        validate::require_loaded(resources, roots)?;
        files
            .map(|files| Level::check(files.files(resources)?, files_change, resources))
            .transpose()
    }
}

/// The number of files still loading.
pub fn pending_files(resources: &ResourceManager) -> usize {
    // The list is copied, so that the manager is free for the loaders while each entry is locked.
    let all = resources.state().resources();
    all.iter().filter(|resource| resource.is_loading()).count()
}
