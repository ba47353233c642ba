//! `editor bring`: copies a designer's own levels from another kit, with all that they need and this one lacks.

use crate::{
    file_names::stem,
    levels::{self, namesake},
    project::{Project, game_of_level},
    proof, registry,
    source::Source,
};
use anyhow::{Context, Result, ensure};
use fyrox::core::{append_extension, uuid::Uuid};
use night_arcade::run::LevelId;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// `from` is a kit, a checkout or a data folder. Nothing in it is changed, and no file here is replaced.
pub fn run(project: &Project, from: &Path) -> Result<String> {
    let inner = from.join("data");
    let old = Source::of_any_folder(if inner.is_dir() { &inner } else { from })?;
    let files = registry::files(&old);
    let levels: Vec<_> = files
        .iter()
        .filter(|file| game_of_level(file).is_some())
        .collect();
    ensure!(
        !levels.is_empty(),
        "{} holds no level; name a kit, its data folder, or one of the folders in deleted-levels",
        from.display()
    );

    let source = &project.source;
    let here = registry::read(source)?;
    let ids = files
        .iter()
        .filter_map(|file| Some((registry::id_of(&old, file)?, file.clone())));
    let mut lacking: BTreeMap<_, _> = ids.filter(|(id, _)| !here.contains_key(id)).collect();
    let mut report = Vec::new();
    for level in levels {
        // The id that the game gives a level with no `.meta` file.
        let id = registry::id_of(&old, level)
            .unwrap_or(LevelId::of_name(&level.with_extension("").to_string_lossy()).0);
        match here.get(&id) {
            None => {
                lacking.remove(&id);
                bring_needs(&old, level, &mut lacking, source)?;
                let path = bring_level(&old, level, id, project)?;
                report.push(format!("Brought {}", levels::within_data(&path)));
            }
            Some(own) if fs::read(old.locate(level)).ok() != fs::read(source.locate(own)).ok() => {
                report.push(format!(
                    "Kept this kit's {}, which differs",
                    levels::within_data(own)
                ));
            }
            Some(_) => {}
        }
    }
    report.sort();
    if !report.iter().any(|line| line.starts_with("Brought")) {
        report.insert(0, "It has no level that this kit lacks.".to_owned());
    }
    Ok(report.join("\n"))
}

fn bring_level(old: &Source, level: &Path, id: Uuid, project: &Project) -> Result<PathBuf> {
    let source = &project.source;
    let game = game_of_level(level).context("it is no level")?;
    let name = numbered(&stem(level), |name| namesake(project, game, name).is_none());
    let path = game.level(&name)?;
    proof::make_room(source, &path)?;
    copy_asset(old, level, id, source, &path)?;
    if let Ok(picture) = fs::read(old.locate(&game.level_picture(&stem(level)))) {
        levels::save_picture(source, game, &name, &picture)?;
    }
    if let Some(kept) = proof::find(old, level) {
        proof::copy(old, &kept, source, &path)?;
    }
    Ok(path)
}

/// Files name each other by id, so an asset can take another name.
fn bring_needs(
    old: &Source,
    file: &Path,
    lacking: &mut BTreeMap<Uuid, PathBuf>,
    source: &Source,
) -> Result<()> {
    let bytes = fs::read(old.locate(file)).with_context(|| file.display().to_string())?;
    let text = String::from_utf8_lossy(&bytes);
    let named = text
        .split("<uuid:")
        .filter_map(|rest| rest.get(..36)?.parse::<Uuid>().ok());
    for id in named {
        let Some(asset) = lacking.remove(&id) else {
            continue;
        };
        bring_needs(old, &asset, lacking, source)?;
        let extension = asset.extension().unwrap_or_default().to_string_lossy();
        let with_name = |name: &str| append_extension(asset.with_file_name(name), &extension);
        let name = numbered(&stem(&asset), |name| {
            !source.locate(&with_name(name)).exists()
        });
        copy_asset(old, &asset, id, source, &with_name(&name))?;
    }
    Ok(())
}

/// The first of `name`, `name_2` and so on that is free.
fn numbered(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let others = (2..).map(|number| format!("{name}_{number}"));
    let mut all = std::iter::once(name.to_owned()).chain(others);
    all.find(|name| is_free(name)).unwrap_or_default()
}

fn copy_asset(old: &Source, from: &Path, id: Uuid, source: &Source, to: &Path) -> Result<()> {
    let bytes = fs::read(old.locate(from)).with_context(|| from.display().to_string())?;
    fs::create_dir_all(source.locate(to).with_file_name(""))?;
    source.write(to, &bytes)?;
    if let Ok(options) = fs::read(old.locate(&append_extension(from, "options"))) {
        source.write(&append_extension(to, "options"), &options)?;
    }
    registry::register_as(source, to, id)
}
