//! `editor levels` and `editor new`.

use crate::{
    file_names,
    project::{Project, game_of_level, require_writable, scene_text},
    proof, registry,
    source::Source,
};
use anyhow::{Context, Result, bail, ensure};
use fyrox::core::{append_extension, futures::executor::block_on};
use night_arcade::{
    Game, catalog::LevelIndex, levels::LevelInfo, platform::Files, script::prelude::*,
};
use serde_json::json;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each game keeps a small level of this name among its prefabs, and a picture of it.
pub const TEMPLATE: &str = "new_level";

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

/// A title, and the file that a level of that title is kept in.
pub struct Titled {
    pub title: String,
    pub name: String,
    pub path: PathBuf,
}

impl Titled {
    /// Fails if the title does not fit, or if any level but `own` has its file.
    pub fn new(project: &Project, game: &Game, typed: &str, own: Option<&Path>) -> Result<Self> {
        let title = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        require_writable(&title)?;
        let letters = title.chars().count();
        let most = LevelInfo::LONGEST_TITLE;
        ensure!(
            letters <= most,
            "the title has {letters} letters, and {most} fit"
        );
        let name = file_names::for_title(&title)
            .with_context(|| format!("the title {title:?} has no letter or digit"))?;
        if let Some(taken) = namesake(project, game, &name).filter(|taken| Some(&**taken) != own) {
            bail!("{} exists already; choose another title", taken.display());
        }
        Ok(Self {
            path: game.level(&name)?,
            title,
            name,
        })
    }

    /// A scene's text, with this title and any other `chapter` in its Level script. An endless level has none.
    pub fn scene(&self, project: &Project, from: &Path, chapter: Option<u32>) -> Result<Vec<u8>> {
        let mut scene = project.load_for_editing(from)?;
        if let Ok((_, info)) = scene.graph.first_mut::<LevelInfo>() {
            *info.title = self.title.clone();
            *info.chapter = chapter.unwrap_or(*info.chapter);
        }
        scene_text(&mut scene)
    }
}

/// The level whose name is too like this one.
pub fn namesake(project: &Project, game: &Game, name: &str) -> Option<PathBuf> {
    let wanted = file_names::for_title(name);
    let mut files = project.source.list(&game.path("")).into_iter();
    files.find(|file| {
        game_of_level(file).is_some() && file_names::for_title(&file_names::stem(file)) == wanted
    })
}

/// Writes a copy of the game's template, and returns its resource path.
pub fn new(project: &Project, game: &Game, title: &str) -> Result<PathBuf> {
    let level = Titled::new(project, game, title, None)?;
    let source = &project.source;
    let scene = level.scene(project, &game.prefab(TEMPLATE), None)?;
    let picture = game.level_picture(TEMPLATE);
    let picture =
        fs::read(source.locate(&picture)).with_context(|| picture.display().to_string())?;
    add(source, &level.path, &scene)?;
    save_picture(source, game, &level.name, &picture)?;
    Ok(level.path)
}

/// Writes a level that has an id of its own, and so no stars, records or proof.
pub fn add(source: &Source, path: &Path, scene: &[u8]) -> Result<()> {
    registry::read(source)?;
    proof::make_room(source, path)?;
    source.write(path, scene)?;
    registry::register(source, path)
}

/// Writes the JPEG that the level select shows for a level.
pub fn save_picture(source: &Source, game: &Game, name: &str, jpeg: &[u8]) -> Result<()> {
    let path = game.level_picture(name);
    fs::create_dir_all(source.locate(&game.path("pictures")))?;
    if !source.locate(&append_extension(&path, "meta")).exists() {
        registry::register(source, &path)?;
    }
    source.write(&path, jpeg)
}

/// Of the designer's own levels, the one that was saved last.
pub fn last_saved(source: &Source) -> Option<PathBuf> {
    let is_own = |file: &PathBuf| {
        let text = source.text(file).unwrap_or_default();
        LevelInfo::in_file(text.as_bytes()).is_some_and(|info| *info.chapter == 0)
    };
    let saved_at = |file: &PathBuf| source.locate(file).metadata().ok()?.modified().ok();
    let files = registry::files(source).into_iter();
    let levels = files.filter(|file| game_of_level(file).is_some());
    levels.filter(is_own).max_by_key(saved_at)
}
