//! `editor rename`, `copy` and `delete`: a level together with its proof and its picture.

use crate::{
    file_names::stem,
    levels::{self, Titled},
    project::{Project, game_of_level},
    proof, registry,
    source::Source,
};
use anyhow::{Context, Result, ensure};
use fyrox::core::append_extension;
use night_arcade::Game;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Beside the data folder.
const BIN: &str = "deleted-levels";

fn game_of(level: &Path) -> Result<&'static Game> {
    game_of_level(level)
        .with_context(|| format!("{} is not a level in a game's folder", level.display()))
}

fn require_own(game: &Game, level: &Path) -> Result<()> {
    ensure!(
        level != game.standard_level(),
        "{} is the endless game, which {} needs",
        level.display(),
        game.name()
    );
    Ok(())
}

/// Where a level's scene and picture are, each followed by the files that go with it. Not all of them need exist.
fn assets(game: &Game, level: &Path) -> Vec<PathBuf> {
    [level.to_owned(), game.level_picture(&stem(level))]
        .into_iter()
        .flat_map(|file| {
            [
                file.clone(),
                append_extension(&file, "meta"),
                append_extension(&file, "options"),
            ]
        })
        .collect()
}

fn move_file(source: &Source, from: &Path, to: &Path) -> Result<()> {
    if !source.locate(from).exists() {
        return Ok(());
    }
    fs::rename(source.locate(from), source.locate(to)).with_context(|| from.display().to_string())
}

/// The level keeps its id, and so its stars and records.
pub fn rename(project: &Project, level: &Path, title: &str) -> Result<PathBuf> {
    let source = &project.source;
    let game = game_of(level)?;
    require_own(game, level)?;
    let renamed = Titled::new(project, game, title, Some(level))?;
    let mut listed = registry::read(source)?;
    source.write(level, &renamed.scene(project, level, None)?)?;
    if renamed.path == level {
        return Ok(renamed.path);
    }
    proof::make_room(source, &renamed.path)?;
    let kept = proof::find(source, level);
    for (from, to) in assets(game, level).iter().zip(assets(game, &renamed.path)) {
        move_file(source, from, &to)?;
        listed.retain(|_, path| *path != to);
        listed
            .values_mut()
            .filter(|path| *path == from)
            .for_each(|path| path.clone_from(&to));
    }
    registry::write(source, &listed)?;
    if let Some(kept) = kept {
        move_file(source, &kept, &proof::path_of(&renamed.path))?;
        proof::copy(
            source,
            &proof::path_of(&renamed.path),
            source,
            &renamed.path,
        )?;
    }
    Ok(renamed.path)
}

/// The copy is a designer's own level, in no chapter.
pub fn copy(project: &Project, level: &Path, title: &str) -> Result<PathBuf> {
    let source = &project.source;
    let game = game_of(level)?;
    let copy = Titled::new(project, game, title, None)?;
    levels::add(source, &copy.path, &copy.scene(project, level, Some(0))?)?;
    if let Ok(picture) = fs::read(source.locate(&game.level_picture(&stem(level)))) {
        levels::save_picture(source, game, &copy.name, &picture)?;
    }
    if let Some(kept) = proof::find(source, level) {
        proof::copy(source, &kept, source, &copy.path)?;
    }
    Ok(copy.path)
}

/// Moves its files into a folder that `editor bring` can take them back from, and returns that.
pub fn delete(source: &Source, level: &Path) -> Result<PathBuf> {
    let game = game_of(level)?;
    require_own(game, level)?;
    let mut listed = registry::read(source)?;
    let folder = |number| {
        source
            .data
            .with_file_name(BIN)
            .join(format!("{}-{number}", stem(level)))
    };
    let bin = (1..)
        .map(folder)
        .find(|folder| !folder.exists())
        .unwrap_or_default();
    let mut files = assets(game, level);
    files.extend(proof::find(source, level));
    files.retain(|file| source.locate(file).exists());
    // Copied, because a linked folder may be on another disk.
    for file in &files {
        let to = bin.join(file);
        fs::create_dir_all(to.with_file_name(""))
            .and_then(|()| fs::copy(source.locate(file), &to))
            .with_context(|| to.display().to_string())?;
    }
    for file in &files {
        fs::remove_file(source.locate(file)).with_context(|| file.display().to_string())?;
    }
    listed.retain(|_, path| !files.contains(path));
    registry::write(source, &listed)?;
    Ok(bin)
}
