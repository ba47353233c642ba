//! Asks for the Maker's files, which a platform may first have to download, and keeps them loaded.

use crate::{Game, menus::Download, validate};
use anyhow::{Result, ensure};
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// Where files come from.
pub struct Source<'a> {
    pub game: &'static Game,
    pub resources: &'a ResourceManager,
    pub download: &'a mut dyn FnMut(&Game, &Path) -> Download,
}

impl Source<'_> {
    pub fn has(&self, file: &Path) -> bool {
        self.resources
            .state()
            .resource_registry
            .lock()
            .is_registered(file)
    }
}

#[derive(Default)]
pub struct Files(BTreeMap<PathBuf, UntypedResource>);

impl Files {
    /// Says how far the first file has come that is not yet loaded. Nothing is awaited once all are.
    pub fn fetch(&mut self, files: &[PathBuf], source: &mut Source) -> Result<Option<Download>> {
        for file in files {
            if self.0.contains_key(file) {
                continue;
            }
            ensure!(source.has(file), "{} is missing", file.display());
            let download = (source.download)(source.game, file);
            if download != Download::Done {
                return Ok(Some(download));
            }
            self.0
                .insert(file.clone(), source.resources.request_untyped(file));
        }
        let wanted: Vec<_> = files.iter().map(|file| self.0[file].clone()).collect();
        if wanted.iter().any(UntypedResource::is_loading) {
            return Ok(Some(Download::Done));
        }
        validate::require_loaded(source.resources, Some(wanted))?;
        Ok(None)
    }
}
