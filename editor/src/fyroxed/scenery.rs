//! A level's theme and its backdrop. It has at most one of each, and they have no place.

use super::{edit::Edit, open_level::OpenLevel};
use crate::{file_names::stem, registry, source::Source};
use fyroxed_base::Editor;
use night_arcade::{
    Game, blueprint, catalog::ListedLevel, has_extension, levels::LevelInfo, script::prelude::*,
};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Scenery {
    Theme,
    Backdrop,
}

/// One entry of a list in the Level panel.
pub struct Choice {
    pub prefab: PathBuf,
    pub label: String,
    /// That of a level which has it.
    pub picture: Option<PathBuf>,
}

impl Scenery {
    fn of_file(path: &Path, game: &Game) -> Option<Self> {
        Some(match blueprint::Scenery::of_file(path, game)? {
            blueprint::Scenery::Theme => Self::Theme,
            blueprint::Scenery::Backdrop => Self::Backdrop,
        })
    }

    fn prefab_of(node: &Node, editor: &Editor) -> Option<PathBuf> {
        let prefab = node
            .resource()
            .filter(|_| node.is_resource_instance_root())?;
        editor.engine.resource_manager.resource_path(&prefab)
    }

    pub fn of_node(node: Handle<Node>, level: OpenLevel, editor: &Editor) -> Option<Self> {
        Self::of_file(
            &Self::prefab_of(&level.graph(editor)[node], editor)?,
            level.game,
        )
    }

    /// Each instance in the open level, with its prefab.
    pub fn placed(self, level: OpenLevel, editor: &Editor) -> Vec<(Handle<Node>, PathBuf)> {
        let nodes = level.graph(editor).traverse_iter(level.root);
        nodes
            .filter_map(|(handle, node)| Some((handle, Self::prefab_of(node, editor)?)))
            .filter(|(_, prefab)| Self::of_file(prefab, level.game) == Some(self))
            .collect()
    }

    /// Deletes all others of its kind, and puts this one where it was designed to be.
    pub fn keep_only(self, kept: Option<Handle<Node>>, edit: &mut Edit) {
        for (node, _) in self.placed(edit.level, edit.editor) {
            if Some(node) == kept {
                edit.move_to(node, Vector2::zeros(), edit.level.root);
            } else if edit.graph().is_valid_handle(node) {
                edit.delete(node);
            }
        }
    }

    pub fn choices(self, game: &'static Game, source: &Source) -> Vec<Choice> {
        let files = registry::files(source);
        let mut levels: Vec<_> = files
            .iter()
            .filter(|file| {
                file.parent() == game.standard_level().parent() && has_extension(file, "rgs")
            })
            .filter_map(|level| Some((source.text(level).ok()?, game.level_picture(&stem(level)))))
            .collect();
        levels.retain(|(_, picture)| source.locate(picture).exists());
        // A shipped level's picture shows its scenery best.
        levels.sort_by_key(|(text, _)| {
            LevelInfo::in_file(text.as_bytes()).is_none_or(|info| *info.chapter == 0)
        });
        let prefabs = files
            .iter()
            .filter(|file| Self::of_file(file, game) == Some(self));
        prefabs
            .map(|prefab| {
                let id = registry::id_of(source, prefab)
                    .unwrap_or_default()
                    .to_string();
                let user = levels.iter().find(|(text, _)| text.contains(&id));
                let named = match self {
                    Self::Theme => prefab.parent().unwrap_or(prefab),
                    Self::Backdrop => prefab,
                };
                Choice {
                    prefab: prefab.clone(),
                    label: ListedLevel::unlisted(game, named).title(),
                    picture: user.map(|(_, picture)| picture.clone()),
                }
            })
            .collect()
    }
}
