//! Finds the mistakes in a file that would otherwise surface in mid-run. The game's loader and `editor check` both
//! report from here.

mod assets;
mod fields;
mod levels;

pub(crate) use assets::require_loaded;
pub(crate) use levels::{gathered, require_playable};
pub use levels::{level_field_problems, scene_problems};

use assets::{broken_assets, failure};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    gui::UserInterface,
    resource::model::Model,
};
use std::path::Path;

/// Everything that is wrong with a loaded scene, prefab, interface or material.
pub fn file_problems(path: &Path, file: &UntypedResource, resources: &ResourceManager) -> Vec<String> {
    let mut problems: Vec<_> = failure(file, resources).into_iter().collect();
    let mut found = broken_assets(file, resources);
    if let Some(model) = file.try_cast::<Model>().filter(|model| model.is_ok()) {
        found.extend(scene_problems(path, model.data_ref().get_scene()));
    }
    if let Some(ui) = file.try_cast::<UserInterface>().filter(|ui| ui.is_ok()) {
        found.extend(fields::interface_problems(&ui.data_ref()));
    }
    problems.extend(found.into_iter().map(|problem| format!("{}: {problem}", path.display())));
    problems
}
