//! Finds the mistakes in a file that would otherwise surface in mid-run. The game's loader and `editor check` both
//! report from here.

mod assets;
mod fields;
mod levels;
mod pieces;

pub(crate) use assets::require_loaded;
pub use assets::{failure, unreadable_kind};
pub(crate) use levels::require_playable;
pub use levels::{gathered, level_field_problems, scene_problems};
pub use pieces::is_part_of_piece;

use crate::Problem;
use anyhow::{Result, bail};
use assets::{broken_assets, foreign_prefabs};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    gui::UserInterface,
    resource::model::Model,
};
use std::path::Path;

/// Everything that is wrong with a loaded scene, prefab, interface or material.
pub fn file_problems(
    path: &Path,
    file: &UntypedResource,
    resources: &ResourceManager,
) -> Vec<Problem> {
    let mut found = Vec::from_iter(failure(file, resources).map(Problem::of_file));
    found.extend(broken_assets(file, resources));
    if let Some(model) = file.try_cast::<Model>().filter(|model| model.is_ok()) {
        found.extend(scene_problems(path, model.data_ref().get_scene()));
        found.extend(foreign_prefabs(
            path,
            &model.data_ref().get_scene().graph,
            resources,
        ));
    }
    if let Some(ui) = file.try_cast::<UserInterface>().filter(|ui| ui.is_ok()) {
        found.extend(fields::interface_problems(&ui.data_ref()));
        found.extend(fields::default_fonts(&ui.data_ref()));
    }
    found
}

/// Fails with the first mistake in an interface that has loaded.
pub(crate) fn require_whole_interface(path: &Path, ui: &UserInterface) -> Result<()> {
    match fields::interface_problems(ui).first() {
        Some(problem) => bail!("{}: {problem}", path.display()),
        None => Ok(()),
    }
}
