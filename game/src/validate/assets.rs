//! Assets that are missing or did not load, and who asked for them.

use crate::{Problem, catalog::game_owning, engine::*, has_extension};
use anyhow::{Result, bail};
use fyrox::{
    asset::{
        collect_used_resources,
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt},
        state::ResourceState,
        untyped::UntypedResource,
    },
    core::futures::FutureExt,
    fxhash::FxHashSet,
    gui::UserInterface,
    material::Material,
    resource::model::Model,
};
use std::path::Path;

/// Fails with the first file that did not load, and the node and field that asked for it. With `roots`,
/// only those files and the ones that they need count.
pub fn require_loaded(
    resources: &ResourceManager,
    roots: Option<Vec<UntypedResource>>,
) -> Result<()> {
    let mut all = resources.state().resources();
    if let Some(roots) = roots.filter(|_| all.iter().any(UntypedResource::is_failed_to_load)) {
        all = needed_by(roots);
    }
    let Some(cause) = all.iter().find_map(|file| failure(file, resources)) else {
        return Ok(());
    };
    for file in &all {
        if let (Some(path), Some(problem)) = (
            resources.resource_path(file),
            broken_assets(file, resources).first(),
        ) {
            bail!("{}: {problem}", path.display());
        }
    }
    bail!("{cause}")
}

fn needed_by(mut unread: Vec<UntypedResource>) -> Vec<UntypedResource> {
    let mut needed = Vec::new();
    while let Some(file) = unread.pop() {
        if !needed.contains(&file) {
            unread.extend(used_assets(&file).into_iter().map(|(asset, _)| asset));
            needed.push(file);
        }
    }
    needed
}

/// Each asset that a file names, with the node and the field that name it.
#[expect(
    clippy::mutable_key_type,
    reason = "the engine collects resources in a set, by their address"
)]
fn used_assets(file: &UntypedResource) -> Vec<(UntypedResource, (String, String))> {
    let mut uses = Vec::new();
    let mut note = |name: &str, owner: &dyn Reflect| {
        owner.fields_ref(&mut |fields| {
            for field in fields {
                let mut assets = FxHashSet::default();
                collect_used_resources(field.value.field_value_as_reflect(), &mut assets);
                // What the engine's base node holds is the prefab that it came from, and its scripts.
                let field = if field.name == "base" || field.name == "resource" {
                    "prefab"
                } else {
                    field.name
                };
                uses.extend(
                    assets
                        .into_iter()
                        .map(|asset| (asset, (name.to_owned(), field.to_owned()))),
                );
            }
        })
    };
    if let Some(model) = file.try_cast::<Model>().filter(|model| model.is_ok()) {
        for node in model.data_ref().get_scene().graph.linear_iter() {
            node.scripts().for_each(|script| note(node.name(), script));
            note(node.name(), node);
        }
    } else if let Some(ui) = file.try_cast::<UserInterface>().filter(|ui| ui.is_ok()) {
        ui.data_ref()
            .nodes()
            .iter()
            .for_each(|widget| note(widget.name(), widget));
    } else if let Some(material) = file
        .try_cast::<Material>()
        .filter(|material| material.is_ok())
    {
        note("Material", &*material.data_ref());
    }
    uses
}

/// Each `Node.field` of a file that names an asset which did not load.
pub fn broken_assets(file: &UntypedResource, resources: &ResourceManager) -> Vec<Problem> {
    let mut uses = used_assets(file);
    let mut told = FxHashSet::default();
    uses.retain(|(asset, _)| asset.is_failed_to_load() && told.insert(asset.key()));
    let problem = |(asset, (node, field)): (UntypedResource, (String, String))| {
        Some(Problem::new(
            &node,
            &field,
            format!("needs a file: {}", failure(&asset, resources)?),
        ))
    };
    uses.into_iter().filter_map(problem).collect()
}

/// Each prefab that a game's scene has from another game's folder. The web build would not even download it.
pub fn foreign_prefabs(path: &Path, graph: &Graph, resources: &ResourceManager) -> Vec<Problem> {
    let Some(game) = game_owning(path) else {
        return Vec::new();
    };
    let instances = graph
        .linear_iter()
        .filter(|node| node.is_resource_instance_root());
    instances
        .filter_map(|node| {
            let prefab = resources.resource_path(&node.resource()?)?;
            let owner = game_owning(&prefab).filter(|owner| owner.id != game.id)?;
            let text = format!("is {}, which belongs to {}", prefab.display(), owner.name());
            Some(Problem::new(node.name(), "prefab", text))
        })
        .collect()
}

/// What is wrong with a picture or a sound whose name shows that the engine cannot read it.
pub fn unreadable_kind(path: &Path) -> Option<&'static str> {
    let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| has_extension(path, kind));
    if is_one_of(&["webp", "avif", "heic", "exr"]) {
        Some("is a kind of picture that the engine does not read; save it as PNG or JPEG")
    } else if is_one_of(&["mp3", "m4a", "aac", "flac", "opus"]) {
        Some("is a kind of sound that the engine does not read; save it as Ogg Vorbis or WAV")
    } else {
        None
    }
}

/// Why a file did not load, if it did not.
pub fn failure(file: &UntypedResource, resources: &ResourceManager) -> Option<String> {
    let (path, cause) = match &file.lock().state {
        ResourceState::LoadError { path, error } => (path.clone(), error.to_string()),
        _ => return None,
    };
    Some(if path.as_os_str().is_empty() {
        let path = last_known_path(resources, file.resource_uuid());
        format!(
            "{path} {}",
            unreadable_kind(path.as_ref()).unwrap_or("is missing")
        )
    } else {
        format!(
            "{} cannot be loaded: {}",
            path.display(),
            without_wrapping(&cause).replace('\n', " ")
        )
    })
}

/// The engine prints an error of reading a file with all of its types round it, and a backtrace below it.
fn without_wrapping(cause: &str) -> &str {
    let inner = cause
        .split_once("kind: Other, error: ")
        .and_then(|(_, rest)| rest.rsplit_once(" }"));
    inner
        .and_then(|(text, _)| text.lines().next())
        .unwrap_or(cause)
}

/// Scenes name assets by id, and a scan of the folder cannot know a file that is gone. The
/// registry that FyroxEd last wrote still does.
fn last_known_path(resources: &ResourceManager, id: Uuid) -> String {
    let io = resources.resource_io();
    let file = resources.state().resource_registry.lock().path().to_owned();
    // A folder on disk answers at once. Where loading is slower, the registry is never out of date.
    let registry = RegistryContainer::load_from_file(&file, &*io)
        .now_or_never()
        .and_then(Result::ok);
    let path = registry.and_then(|mut registry| registry.remove(&id));
    path.map_or(format!("the asset with id {id}"), |path| {
        path.display().to_string()
    })
}
