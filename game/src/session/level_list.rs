//! A game's levels besides the standard one, in the level select's order.

use super::{level_name, level_title};
use crate::{Game, levels::LevelInfo, save::Save};
use fyrox::{asset::manager::ResourceManager, core::futures::future::join_all};
use std::path::PathBuf;

#[derive(Clone)]
pub struct ListedLevel {
    /// A resource path.
    pub path: PathBuf,
    /// What `--level` takes.
    pub name: String,
    /// An endless level has none.
    pub info: Option<LevelInfo>,
}

impl ListedLevel {
    pub fn title(&self) -> String {
        self.info.as_ref().map_or_else(|| level_title(&self.name), |info| (*info.title).clone())
    }

    /// Nothing for an endless level, or a designer's own.
    pub fn chapter(&self) -> Option<u32> {
        self.info.as_ref().map(|info| *info.chapter).filter(|chapter| *chapter > 0)
    }
}

/// The chapters come first, then a designer's own levels, and last the endless ones.
pub async fn list_levels(game: &'static Game, resources: ResourceManager) -> Vec<ListedLevel> {
    let io = resources.resource_io();
    let named = game.levels(&resources).into_iter().filter_map(|path| Some((level_name(&path)?, path)));
    let read = async |(name, path): (String, PathBuf)| {
        let info = io.load_file(&path).await.ok().and_then(|bytes| LevelInfo::in_file(&bytes));
        ListedLevel { path, name, info }
    };
    let mut levels = join_all(named.map(read)).await;
    levels.sort_by_key(|level| {
        let place = level.chapter().zip(level.info.as_ref().map(|info| *info.place));
        (level.info.is_none(), place.is_none(), place)
    });
    levels
}

/// A level in a chapter opens when either of the two before it is won, so that one hard level never stops a player.
pub fn is_open(game: &Game, levels: &[ListedLevel], index: usize, save: &Save) -> bool {
    let near = &levels[index.saturating_sub(2)..=index];
    index == 0 || levels[index].chapter().is_none() || near.iter().any(|level| save.stars(game.id, &level.name) > 0)
}
