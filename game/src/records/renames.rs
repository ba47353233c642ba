//! Keeps a level's records with the level, whatever its file is called.

use super::kept_replays;
use crate::{
    GAMES,
    catalog::{LevelIndex, ListedLevel},
    run::LevelId,
    save::{Save, SaveFile, Saves},
};
use anyhow::Result;

/// A level whose records are under another name than it has now, or have no id yet.
#[derive(Clone)]
struct Rename {
    game: &'static str,
    id: LevelId,
    old_name: String,
    name: String,
}

impl Rename {
    fn of(level: &ListedLevel, save: &Save) -> Option<Self> {
        let stored = save
            .games
            .get(level.game.id)?
            .level(level.id, &level.name)?;
        let is_outdated = stored.id.is_none() || stored.name != level.name;
        is_outdated.then(|| Self {
            game: level.game.id,
            id: level.id,
            old_name: stored.name.clone(),
            name: level.name.clone(),
        })
    }
}

pub fn follow_renames(levels: &LevelIndex, saves: &mut Saves) {
    let all = GAMES.into_iter().flat_map(|game| levels.of(game));
    let renames: Vec<_> = all
        .filter_map(|level| Rename::of(level, saves.get()))
        .collect();
    if renames.is_empty() {
        return;
    }
    let for_replays = renames.clone();
    saves.change_later(move |save| {
        for Rename { game, id, name, .. } in &renames {
            save.game_mut(game)
                .level_mut(Some(*id), name)
                .name
                .clone_from(name);
        }
    });
    saves.later(move |file| move_replays(&for_replays, file));
    saves.flush();
}

/// All are read before any is written, since two levels may have traded names.
fn move_replays(renames: &[Rename], file: &SaveFile) -> Result<()> {
    let storage = file.storage();
    let mut moving = Vec::new();
    for Rename {
        game,
        id,
        old_name,
        name,
    } in renames
    {
        let from = kept_replays::level_file(game, old_name);
        let kept = kept_replays::read(storage, &from)
            .filter(|kept| kept.level_id.is_none_or(|own| own == *id));
        if let Some(mut replay) = kept {
            replay.level = Some(name.clone());
            replay.level_id = Some(*id);
            moving.push((from, kept_replays::level_file(game, name), replay));
        }
    }
    for (_, to, replay) in &moving {
        storage.write(to, replay.to_one_line()?.as_bytes())?;
    }
    for (from, ..) in &moving {
        if moving.iter().all(|(_, to, _)| to != from) {
            storage.remove(from)?;
        }
    }
    Ok(())
}
