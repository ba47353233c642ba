//! Finds the mistakes in a file that would otherwise surface in mid-run. The game and `editor check`
//! both report from here.

use super::{Game, Level};
use crate::script::prelude::*;
use anyhow::{Result, bail};
use fyrox::{
    asset::{
        collect_used_resources,
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt},
        state::ResourceState,
        untyped::UntypedResource,
    },
    core::{futures::FutureExt, reflect::FieldRef},
    fxhash::FxHashSet,
    gui::UserInterface,
    material::Material,
    resource::model::Model,
};
use std::path::Path;

/// Each script field of a level that is an empty handle or a number outside its range, with its node.
pub fn problems(scene: &Scene) -> Vec<String> {
    let mut problems = field_problems(&scene.graph);
    if !scene.graph.linear_iter().any(|node| node.has_scripts_assigned()) {
        problems.push("no node has a script, so this is not a level".to_owned());
    }
    problems
}

/// The same, or if there are none, the fields that are impossible together.
fn level_problems(game: &Game, scene: &Scene) -> Vec<String> {
    Some(problems(scene)).filter(|found| !found.is_empty()).unwrap_or_else(|| (game.conflicts)(&scene.graph))
}

/// Fails with the first problem in a level, or in a prefab that its scripts spawn.
pub(super) fn playable(level: &Level, resources: &ResourceManager) -> Result<()> {
    let (mut files, mut next) = (vec![level.scene.clone()], 0);
    while let Some(file) = files.get(next).cloned() {
        let path = resources.resource_path(&file).filter(|_| next > 0).unwrap_or_else(|| level.path.clone());
        let state = file.state();
        let Some(scene) = state.data_ref().map(Model::get_scene) else { bail!("{}: it did not load", path.display()) };
        let problems = if next == 0 { level_problems(level.game, scene) } else { field_problems(&scene.graph) };
        if let Some(problem) = problems.first() {
            bail!("{}: {problem}", path.display());
        }
        for script in scene.graph.linear_iter().flat_map(|node| node.scripts()) {
            script.fields_ref(&mut |fields| {
                for prefab in fields.iter().filter_map(list::<Option<ModelResource>>).flatten().flatten() {
                    if !files.contains(prefab) {
                        files.push(prefab.clone());
                    }
                }
            });
        }
        next += 1;
    }
    Ok(())
}

/// A scene right inside a game's folder is held to that game's rules, and any other only to its ranges.
pub fn scene_problems(path: &Path, scene: &Scene) -> Vec<String> {
    let game = Game::owning(path).filter(|game| path.parent().is_some_and(|folder| folder.ends_with(game.folder)));
    game.map_or_else(|| field_problems(&scene.graph), |game| level_problems(game, scene))
}

/// Everything that is wrong with a loaded scene, prefab, interface or material.
pub fn file_problems(path: &Path, file: &UntypedResource, resources: &ResourceManager) -> Vec<String> {
    let mut problems: Vec<_> = failure(file, resources).into_iter().collect();
    let mut found = broken_assets(file, resources);
    if let Some(model) = file.try_cast::<Model>().filter(|model| model.is_ok()) {
        found.extend(scene_problems(path, model.data_ref().get_scene()));
    }
    if let Some(ui) = file.try_cast::<UserInterface>().filter(|ui| ui.is_ok()) {
        let ui = ui.data_ref();
        ui.user_data.0.iter().for_each(|list| empty_widgets("User data", &*list.0, &ui, &mut found));
        for widget in ui.nodes().iter().filter(|widget| is_ours(*widget)) {
            widget.fields_ref(&mut |fields| {
                let outside = fields.iter().filter_map(|field| Some((field.name, range_problem(field)?)));
                found.extend(outside.map(|(field, problem)| format!("{}.{field} {problem}", widget.name())));
            });
        }
    }
    problems.extend(found.into_iter().map(|problem| format!("{}: {problem}", path.display())));
    problems
}

/// Fails with the first file that did not load, and the node and field that asked for it. With a level,
/// only the files that it needs count.
pub(super) fn loaded_files(resources: &ResourceManager, level: Option<&Level>) -> Result<()> {
    let mut all = resources.state().resources();
    if let Some(level) = level.filter(|_| all.iter().any(UntypedResource::is_failed_to_load)) {
        all = needed_by(level);
    }
    let Some(cause) = all.iter().find_map(|file| failure(file, resources)) else { return Ok(()) };
    for file in &all {
        if let (Some(path), Some(problem)) = (resources.resource_path(file), broken_assets(file, resources).first()) {
            bail!("{}: {problem}", path.display());
        }
    }
    bail!("{cause}")
}

fn needed_by(level: &Level) -> Vec<UntypedResource> {
    let (mut needed, mut unread) = (Vec::new(), vec![level.scene.clone().into(), level.hud.clone().into()]);
    while let Some(file) = unread.pop() {
        if !needed.contains(&file) {
            unread.extend(used_assets(&file).into_iter().map(|(asset, _)| asset));
            needed.push(file);
        }
    }
    needed
}

fn field_problems(graph: &Graph) -> Vec<String> {
    let mut problems = Vec::new();
    for node in graph.linear_iter() {
        let mut check = |fields: &[FieldRef]| {
            let found = fields.iter().filter_map(|field| Some((field.name, field_problem(field, graph)?)));
            problems.extend(found.map(|(field, problem)| format!("{}.{field} {problem}", node.name())));
        };
        node.scripts().for_each(|script| script.fields_ref(&mut check));
        if is_ours(node) {
            node.fields_ref(&mut check);
        }
    }
    problems
}

fn is_ours(node: &dyn Reflect) -> bool {
    node.type_name().starts_with(env!("CARGO_CRATE_NAME"))
}

/// A field's value, or each value in its list.
fn list<'a, T: 'static>(field: &'a FieldRef) -> Option<&'a [T]> {
    let value = field.value.field_value_as_any_ref();
    let one = value.downcast_ref::<Field<T>>().map(|one| std::slice::from_ref(&**one));
    one.or(value.downcast_ref::<Field<Vec<T>>>().map(|many| many.as_slice()))
}

fn field_problem(field: &FieldRef, graph: &Graph) -> Option<String> {
    if let Some(handles) = list::<Handle<Node>>(field) {
        return handles.iter().any(|handle| !graph.is_valid_handle(*handle)).then(|| "points at no node".to_owned());
    }
    if let Some(prefabs) = list::<Option<ModelResource>>(field) {
        return (prefabs.is_empty() || prefabs.contains(&None)).then(|| "has no prefab".to_owned());
    }
    range_problem(field)
}

fn range_problem(field: &FieldRef) -> Option<String> {
    let (least, most) = (field.min_value? as f32, field.max_value? as f32);
    let whole = list::<u32>(field).map(|numbers| numbers.iter().map(|number| *number as f32).collect());
    let pair = list::<Vector2<f32>>(field).map(|pairs| pairs.iter().flatten().copied().collect());
    let numbers: Vec<f32> = whole.or(pair).or(list::<f32>(field).map(<[f32]>::to_vec))?;
    let outside = numbers.into_iter().find(|number| !(least..=most).contains(number))?;
    Some(format!("is {outside}, outside {least} to {most}"))
}

/// The handles in an interface's list of widgets that point at nothing.
fn empty_widgets(name: &str, value: &dyn Reflect, ui: &UserInterface, found: &mut Vec<String>) {
    let mut is_handle = false;
    value.downcast_ref::<crate::ui::Widget>(&mut |handle| {
        is_handle = handle.is_some();
        found.extend(
            handle.filter(|handle| !ui.is_valid_handle(**handle)).map(|_| format!("{name} points at no widget")),
        );
    });
    value.as_array(&mut |items| {
        let items =
            items.into_iter().flat_map(|items| (0..items.reflect_len()).filter_map(|at| items.reflect_index(at)));
        items.enumerate().for_each(|(at, item)| empty_widgets(&format!("{name}[{at}]"), item, ui, found));
    });
    if !is_handle {
        value.fields_ref(&mut |fields| {
            for field in fields {
                empty_widgets(&format!("{name}.{}", field.name), field.value.field_value_as_reflect(), ui, found);
            }
        });
    }
}

/// Each asset that a file names, with the `Node.field` that names it.
#[expect(clippy::mutable_key_type, reason = "the engine collects resources in a set, by their address")]
fn used_assets(file: &UntypedResource) -> Vec<(UntypedResource, String)> {
    let mut uses = Vec::new();
    let mut note = |name: &str, owner: &dyn Reflect| {
        owner.fields_ref(&mut |fields| {
            for field in fields {
                let mut assets = FxHashSet::default();
                collect_used_resources(field.value.field_value_as_reflect(), &mut assets);
                // What the engine's base node holds is the prefab that it came from, and its scripts.
                let field = if field.name == "base" || field.name == "resource" { "prefab" } else { field.name };
                uses.extend(assets.into_iter().map(|asset| (asset, format!("{name}.{field}"))));
            }
        })
    };
    if let Some(model) = file.try_cast::<Model>().filter(|model| model.is_ok()) {
        for node in model.data_ref().get_scene().graph.linear_iter() {
            node.scripts().for_each(|script| note(node.name(), script));
            note(node.name(), node);
        }
    } else if let Some(ui) = file.try_cast::<UserInterface>().filter(|ui| ui.is_ok()) {
        ui.data_ref().nodes().iter().for_each(|widget| note(widget.name(), widget));
    } else if let Some(material) = file.try_cast::<Material>().filter(|material| material.is_ok()) {
        note("Material", &*material.data_ref());
    }
    uses
}

/// Each `Node.field` of a file that names an asset which did not load.
fn broken_assets(file: &UntypedResource, resources: &ResourceManager) -> Vec<String> {
    let (mut uses, mut told) = (used_assets(file), FxHashSet::default());
    uses.retain(|(asset, _)| asset.is_failed_to_load() && told.insert(asset.key()));
    uses.into_iter().filter_map(|(asset, user)| Some(format!("{user}: {}", failure(&asset, resources)?))).collect()
}

fn failure(file: &UntypedResource, resources: &ResourceManager) -> Option<String> {
    let (path, cause) = match &file.lock().state {
        ResourceState::LoadError { path, error } => (path.clone(), error.to_string()),
        _ => return None,
    };
    Some(if path.as_os_str().is_empty() {
        format!("{} is missing", last_known_path(resources, file.resource_uuid()))
    } else {
        format!("{} cannot be loaded: {}", path.display(), cause.replace('\n', " "))
    })
}

/// Scenes name assets by id, and a scan of the folder cannot know a file that is gone. The
/// registry that FyroxEd last wrote still does.
fn last_known_path(resources: &ResourceManager, id: Uuid) -> String {
    let (io, file) = (resources.resource_io(), resources.state().resource_registry.lock().path().to_owned());
    // A folder on disk answers at once. Where loading is slower, the registry is never out of date.
    let registry = RegistryContainer::load_from_file(&file, &*io).now_or_never().and_then(Result::ok);
    let path = registry.and_then(|mut registry| registry.remove(&id));
    path.map_or(format!("the asset with id {id}"), |path| path.display().to_string())
}
