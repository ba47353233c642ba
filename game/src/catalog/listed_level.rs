//! A level as it is known before it is loaded.

use crate::{
    Game,
    code::SharedLevel,
    game::capitalised,
    levels::LevelInfo,
    run::LevelId,
    save::{Board, Record, Save},
};
use fyrox::resource::model::ModelResource;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// The name of each game's endless level.
pub const STANDARD: &str = "level";

/// Where a level's scene comes from.
#[derive(Clone, PartialEq)]
pub enum LevelSource {
    /// A resource path, or a whole path.
    File(PathBuf),
    /// The scene of a blueprint, for a try in the Maker.
    Built(ModelResource),
    /// A code.
    Shared(Arc<SharedLevel>),
}

#[derive(Clone)]
pub struct ListedLevel {
    pub game: &'static Game,
    pub id: LevelId,
    /// What `--level` takes.
    pub name: String,
    pub source: LevelSource,
    /// An endless level has none.
    pub info: Option<LevelInfo>,
}

impl ListedLevel {
    /// A file that nothing is known of but its path.
    pub fn unlisted(game: &'static Game, path: &Path) -> Self {
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        Self {
            game,
            id: LevelId::of_name(&name),
            name,
            source: LevelSource::File(path.to_owned()),
            info: None,
        }
    }

    pub fn of_shared(level: Arc<SharedLevel>) -> Self {
        let info = LevelInfo {
            title: level.blueprint.title.clone().into(),
            ..LevelInfo::default()
        };
        let unlisted = Self::unlisted(level.game, level.name().as_ref());
        Self {
            info: Some(info),
            source: LevelSource::Shared(level),
            ..unlisted
        }
    }

    pub fn shared(&self) -> Option<&Arc<SharedLevel>> {
        match &self.source {
            LevelSource::Shared(level) => Some(level),
            LevelSource::File(_) | LevelSource::Built(_) => None,
        }
    }

    /// A level that has no file goes by its name.
    pub fn path(&self) -> &Path {
        match &self.source {
            LevelSource::File(path) => path,
            LevelSource::Built(_) | LevelSource::Shared(_) => self.name.as_ref(),
        }
    }

    pub fn is_standard(&self) -> bool {
        self.name == STANDARD
    }

    /// Its name in a link, a replay and the state object, which have none for the standard level or a try.
    pub fn public_name(&self) -> Option<&str> {
        let is_try = matches!(self.source, LevelSource::Built(_));
        (!is_try && !self.is_standard()).then_some(&self.name)
    }

    /// An endless level goes by its name: `castle_stairs` is shown as "Castle stairs".
    pub fn title(&self) -> String {
        if let Some(info) = &self.info {
            return (*info.title).clone();
        }
        let words = self
            .public_name()
            .unwrap_or("main game")
            .replace(['_', '-'], " ");
        capitalised(&words)
    }

    /// Nothing for an endless level, or a designer's own.
    pub fn chapter(&self) -> Option<u32> {
        self.info
            .as_ref()
            .map(|info| *info.chapter)
            .filter(|chapter| *chapter > 0)
    }

    pub fn board(&self) -> Board {
        if self.is_standard() {
            Board::Standard
        } else {
            Board::Level {
                id: self.id,
                name: self.name.clone(),
            }
        }
    }

    pub fn record(&self, save: &Save) -> Record {
        save.record(self.game.id, &self.board())
    }
}
