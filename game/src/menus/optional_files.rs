//! The files that a page can do without, such as a level's picture.
//!
//! The engine starts no scene while any file is loading. So one is asked for only when it has been downloaded, and a
//! player with no network is never held up by it.

use super::Download;
use crate::Game;
use fyrox::asset::{Resource, TypedResourceData, manager::ResourceManager};
use std::path::Path;

pub struct OptionalFiles<'a> {
    pub resources: &'a ResourceManager,
    pub download: &'a mut dyn FnMut(&Game, &Path) -> Download,
    /// One that was asked for is still on its way.
    pub is_awaited: bool,
}

impl OptionalFiles<'_> {
    /// Nothing until the file has loaded, or if there is none.
    pub fn get<T: TypedResourceData>(&mut self, game: &Game, file: &Path) -> Option<Resource<T>> {
        if !self
            .resources
            .state()
            .resource_registry
            .lock()
            .is_registered(file)
        {
            return None;
        }
        let is_here = (self.download)(game, file) == Download::Done;
        let resource = is_here.then(|| self.resources.request::<T>(file));
        self.is_awaited |= resource.as_ref().is_none_or(Resource::is_loading);
        resource.filter(Resource::is_ok)
    }
}
