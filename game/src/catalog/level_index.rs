//! Every game's levels. It is read once, before anything opens.

use super::ListedLevel;
use crate::{
    GAMES, Game,
    levels::LevelInfo,
    run::LevelId,
    save::{Board, Save},
};
use anyhow::{Context, Result};
use fyrox::{
    asset::manager::ResourceManager,
    core::{append_extension, futures::future::join_all},
};
use std::path::Path;

/// In the level select's order: the chapters, then a designer's own levels, and last the endless ones.
#[derive(Default)]
pub struct LevelIndex(Vec<ListedLevel>);

/// The stars that some levels have earned, and the most that they can.
#[derive(Debug, Clone, Copy, Default)]
pub struct StarCount {
    pub earned: u32,
    pub of: u32,
}

impl StarCount {
    pub fn of<'a>(levels: impl Iterator<Item = &'a ListedLevel>, save: &Save) -> Self {
        levels.fold(Self::default(), |sum, level| Self {
            earned: sum.earned + level.record(save).stars,
            of: sum.of + 3,
        })
    }
}

impl LevelIndex {
    /// The registry must be loaded.
    pub async fn read(resources: ResourceManager) -> Self {
        let files = GAMES.into_iter().flat_map(|game| {
            game.levels(&resources)
                .into_iter()
                .map(move |path| (game, path))
        });
        let mut levels =
            join_all(files.map(async |(game, path)| read_level(game, &path, &resources).await))
                .await;
        levels.sort_by_key(|level| {
            let place = level
                .chapter()
                .zip(level.info.as_ref().map(|info| *info.place));
            (level.info.is_none(), place.is_none(), place)
        });
        Self(levels)
    }

    pub fn of(&self, game: &Game) -> impl Iterator<Item = &ListedLevel> {
        self.0.iter().filter(move |level| level.game.id == game.id)
    }

    /// A game's levels that can be won.
    pub fn with_an_end(&self, game: &Game) -> impl Iterator<Item = &ListedLevel> {
        self.of(game).filter(|level| level.info.is_some())
    }

    pub fn standard(&self, game: &'static Game) -> ListedLevel {
        let listed = self.of(game).find(|level| level.is_standard()).cloned();
        listed.unwrap_or_else(|| ListedLevel::unlisted(game, &game.standard_level()))
    }

    pub fn by_id(&self, game: &Game, id: LevelId) -> Option<ListedLevel> {
        self.of(game).find(|level| level.id == id).cloned()
    }

    /// The level that a board's runs are played on, unless it is gone.
    pub fn for_board(&self, game: &'static Game, board: &Board) -> Option<ListedLevel> {
        match board {
            Board::Level { id, .. } => self.by_id(game, *id),
            Board::Standard | Board::Daily(_) => Some(self.standard(game)),
        }
    }

    /// The level that a person means: `Castle-Stairs` is `castle_stairs`. A file outside the game's folder is played
    /// as it is, and counts as the listed level of its name.
    pub fn find(&self, game: &'static Game, path: &Path) -> Result<ListedLevel> {
        let asked = ListedLevel::unlisted(game, path);
        let namesake = self.of(game).find(|level| level.name == asked.name);
        if path.parent() != game.standard_level().parent() || asked.is_standard() {
            return Ok(namesake.map_or(asked.clone(), |level| ListedLevel {
                source: asked.source,
                ..level.clone()
            }));
        }

        let found = namesake.or(self
            .of(game)
            .find(|level| loose_name(&level.name) == loose_name(&asked.name)));
        found.cloned().with_context(|| {
            let mut choices: Vec<_> = self.of(game).collect();
            choices.sort_by_key(|level| (!level.is_standard(), &level.name));
            let names: Vec<_> = choices.iter().map(|level| level.name.as_str()).collect();
            format!(
                "{} has no level named {:?}; choose {}",
                game.id,
                asked.name,
                names.join(", ")
            )
        })
    }

    /// The stars on a game's cards. Those of a deleted level do not count.
    pub fn stars(&self, game: &Game, save: &Save) -> StarCount {
        StarCount::of(self.with_an_end(game), save)
    }

    pub fn all_stars(&self, save: &Save) -> StarCount {
        StarCount::of(self.0.iter().filter(|level| level.info.is_some()), save)
    }

    /// A level in a chapter opens when either of the two before it is won, so that one hard level never stops a player.
    pub fn is_open(&self, level: &ListedLevel, save: &Save) -> bool {
        let earlier: Vec<_> = self
            .with_an_end(level.game)
            .take_while(|other| other.id != level.id)
            .collect();
        let mut near = earlier.iter().copied().rev().take(2).chain([level]);
        earlier.is_empty()
            || level.chapter().is_none()
            || near.any(|level| level.record(save).stars > 0)
    }
}

/// What `--level` makes of a name. Two levels must not have the same.
pub fn loose_name(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

async fn read_level(game: &'static Game, path: &Path, resources: &ResourceManager) -> ListedLevel {
    // The web build has each level's Level script in a file apart, so that no level is downloaded only to be listed.
    let file = if cfg!(target_arch = "wasm32") {
        append_extension(path, "info")
    } else {
        path.to_owned()
    };
    let info = resources
        .resource_io()
        .load_file(&file)
        .await
        .ok()
        .and_then(|bytes| LevelInfo::in_file(&bytes));
    let unlisted = ListedLevel::unlisted(game, path);
    let id = resources
        .state()
        .resource_registry
        .lock()
        .path_to_uuid(path)
        .map_or(unlisted.id, LevelId);
    ListedLevel {
        id,
        info,
        ..unlisted
    }
}
