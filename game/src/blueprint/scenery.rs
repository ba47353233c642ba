//! A level's theme and its backdrop. It has at most one of each, and they have no place.

use super::Blueprint;
use crate::{Game, has_extension, is_leftover};
use fyrox::asset::manager::ResourceManager;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scenery {
    Theme,
    Backdrop,
}

impl Scenery {
    /// A chapter's folder has one `theme.rgs`, and its other prefabs are backdrops.
    pub fn of_file(path: &Path, game: &Game) -> Option<Self> {
        let folder = path.parent()?;
        let is_in_chapter = folder.parent() == game.standard_level().parent()
            && folder.file_name()?.to_str()?.starts_with("chapter_");
        let kind = if path.file_stem()? == "theme" {
            Self::Theme
        } else {
            Self::Backdrop
        };
        (is_in_chapter && has_extension(path, "rgs") && !is_leftover(path)).then_some(kind)
    }

    /// What a blueprint calls a file, if that is of this kind.
    pub fn name_of(self, path: &Path, game: &Game) -> Option<String> {
        (Self::of_file(path, game) == Some(self)).then_some(())?;
        let folder = path.parent()?.file_name()?.to_str()?;
        Some(format!("{folder}/{}", path.file_name()?.to_str()?))
    }

    /// The names of all that a game has, in order.
    pub fn choices(self, game: &Game, resources: &ResourceManager) -> Vec<String> {
        let files = resources.state().collect_native_resources();
        let mut names: Vec<_> = files
            .iter()
            .filter_map(|file| self.name_of(file, game))
            .collect();
        names.sort();
        names
    }
}

/// Scenery changes no play, so a level does without any that only its maker's arcade has.
pub fn with_own_scenery(
    blueprint: &Blueprint,
    game: &Game,
    resources: &ResourceManager,
) -> Blueprint {
    let own = |kind: Scenery, name: &Option<String>| {
        name.clone()
            .filter(|name| kind.choices(game, resources).contains(name))
    };
    Blueprint {
        theme: own(Scenery::Theme, &blueprint.theme),
        backdrop: own(Scenery::Backdrop, &blueprint.backdrop),
        ..blueprint.clone()
    }
}
