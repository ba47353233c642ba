//! Assets' ids: the `.meta` file beside each, and the registry that lists them all.

use crate::source::Source;
use anyhow::{Context, Result};
use fyrox::{
    asset::{
        io::FsResourceIo,
        metadata::ResourceMetadata,
        registry::{RegistryContainer, RegistryContainerExt},
    },
    core::{append_extension, replace_slashes, uuid::Uuid},
};
use night_arcade::is_leftover;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

pub const REGISTRY: &str = "data/resources.registry";

pub fn read(source: &Source) -> Result<RegistryContainer> {
    let text = source.text(REGISTRY.as_ref())?;
    ron::from_str(&text).context(REGISTRY)
}

/// The id in an asset's `.meta` file.
pub fn id_of(source: &Source, path: &Path) -> Option<Uuid> {
    let text = source.text(&append_extension(path, "meta")).ok()?;
    Some(ron::from_str::<ResourceMetadata>(&text).ok()?.resource_id)
}

/// Gives an asset a new id, and lists it.
pub fn register(source: &Source, path: &Path) -> Result<()> {
    register_as(source, path, Uuid::new_v4())
}

pub fn register_as(source: &Source, path: &Path, resource_id: Uuid) -> Result<()> {
    let meta = ResourceMetadata { resource_id };
    let mut listed = read(source)?;
    source.write(
        &append_extension(path, "meta"),
        ron::ser::to_string_pretty(&meta, Default::default())?.as_bytes(),
    )?;
    listed.retain(|_, other| other != path);
    listed.insert(meta.resource_id, path.to_owned());
    write(source, &listed)
}

pub fn write(source: &Source, listed: &RegistryContainer) -> Result<()> {
    listed
        .save_sync(&source.locate(REGISTRY.as_ref()), &FsResourceIo)
        .map_err(|error| anyhow::anyhow!("{REGISTRY}: {error}"))
}

/// The resource path of every file in the data folder, in order.
pub fn files(source: &Source) -> Vec<PathBuf> {
    let found = WalkDir::new(&source.data)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|file| file.file_type().is_file());
    let paths = found.filter_map(|file| {
        Some(replace_slashes(
            Path::new("data").join(file.path().strip_prefix(&source.data).ok()?),
        ))
    });
    paths.filter(|path| !is_leftover(path)).collect()
}

/// Each asset that was copied along with its `.meta` file, after the one that it was copied from.
pub fn copies(source: &Source) -> Vec<[PathBuf; 2]> {
    let listed = read(source).unwrap_or_default();
    let mut owners = BTreeMap::<Uuid, Vec<PathBuf>>::new();
    for path in files(source) {
        if let Some(id) = id_of(source, &path) {
            owners.entry(id).or_default().push(path);
        }
    }
    let mut pairs = Vec::new();
    for (id, mut paths) in owners {
        paths.sort_by_key(|path| listed.get(&id) != Some(path));
        pairs.extend(
            paths[1..]
                .iter()
                .map(|copy| [paths[0].clone(), copy.clone()]),
        );
    }
    pairs
}
