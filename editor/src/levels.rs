//! `editor levels` and `editor new`.

use crate::{
    project::{Project, scene_text},
    proof, registry,
};
use anyhow::{Context, Result, ensure};
use fyrox::core::{append_extension, futures::executor::block_on};
use night_arcade::{Game, catalog::LevelIndex, levels::LevelInfo, script::prelude::*};
use serde_json::json;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each game keeps a small level of this name among its prefabs, and a picture of it.
const TEMPLATE: &str = "new_level";

pub fn within_data(path: &Path) -> String {
    path.strip_prefix("data")
        .unwrap_or(path)
        .to_string_lossy()
        .replace('\\', "/")
}

pub fn list(project: &Project, games: &[&'static Game]) -> Result<String> {
    let mut all = Vec::new();
    let index = block_on(LevelIndex::read(project.resources().clone()));
    for game in games {
        for level in index.of(game).filter(|level| !level.is_standard()) {
            let proof = proof::find(&project.source, level.path());
            all.push(json!({
                "game": game.id,
                "name": level.name,
                "file": within_data(level.path()),
                "title": level.title(),
                "chapter": level.chapter(),
                "finite": level.info.is_some(),
                "proof": proof.as_deref().map(within_data),
            }));
        }
    }
    Ok(serde_json::to_string_pretty(&all)?)
}

/// Writes a copy of the game's template, and returns its resource path.
pub fn new(project: &Project, game: &Game, title: &str) -> Result<PathBuf> {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    let letters = title.chars().count();
    let most = LevelInfo::LONGEST_TITLE;
    ensure!(
        letters <= most,
        "the title has {letters} letters, and {most} fit"
    );
    let name =
        file_name(&title).with_context(|| format!("the title {title:?} has no letter or digit"))?;
    let source = &project.source;
    let path = game.level(&name)?;
    let is_taken = |level: &&PathBuf| {
        level
            .file_stem()
            .and_then(|stem| file_name(&stem.to_string_lossy()))
            .as_ref()
            == Some(&name)
    };
    let taken = game
        .levels(project.resources())
        .iter()
        .find(is_taken)
        .cloned();
    ensure!(
        taken.is_none(),
        "{} exists already; choose another title",
        taken.unwrap_or_default().display()
    );

    let mut scene = project.load_for_editing(&game.path(&format!("prefabs/{TEMPLATE}.rgs")))?;
    let node = scene
        .graph
        .first::<LevelInfo>()
        .context("the template has no Level script")?
        .0
        .handle();
    scene.graph[node]
        .try_get_script_mut::<LevelInfo>()
        .into_iter()
        .for_each(|info| *info.title = title.clone());
    registry::read(source)?;
    proof::make_room(source, &path)?;
    source.write(&path, &scene_text(&mut scene)?)?;
    registry::register(source, &path)?;
    let picture = game.level_picture(TEMPLATE);
    save_picture(
        source,
        game,
        &name,
        &fs::read(source.locate(&picture)).with_context(|| picture.display().to_string())?,
    )?;
    Ok(path)
}

/// Writes the JPEG that the level select shows for a level.
pub fn save_picture(
    source: &crate::source::Source,
    game: &Game,
    name: &str,
    jpeg: &[u8],
) -> Result<()> {
    let path = game.level_picture(name);
    fs::create_dir_all(source.locate(&game.path("pictures")))?;
    if !source.locate(&append_extension(&path, "meta")).exists() {
        registry::register(source, &path)?;
    }
    source.write(&path, jpeg)
}

/// "Owl's Nest!" is kept as `owls_nest`.
fn file_name(title: &str) -> Option<String> {
    let lower = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = lower
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    (!words.is_empty()).then(|| words.join("_"))
}
