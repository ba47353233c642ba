//! Whether a level can be played.

use super::{fields::field_problems, pieces::piece_problems};
use crate::{
    Game, Problem, catalog::game_owning, engine::*, levels::LevelInfo, script::fields::values,
};
use anyhow::{Result, bail};
use fyrox::{asset::manager::ResourceManager, resource::model::Model};
use std::path::Path;

/// Each script field of a level that is a bad handle or a number outside its range, with its node.
pub fn level_field_problems(scene: &Scene) -> Vec<Problem> {
    let mut problems = field_problems(&scene.graph);
    if !scene
        .graph
        .linear_iter()
        .any(|node| node.has_scripts_assigned())
    {
        problems.push(Problem::of_file(
            "no node has a script, so this is not a level",
        ));
    }
    problems
}

/// The fields that are wrong by themselves, or if there are none, those that are impossible together.
fn level_problems(game: &Game, scene: &Scene) -> Vec<Problem> {
    let found = level_field_problems(scene);
    if found.is_empty() {
        (game.conflicts)(&gathered(game, scene).graph)
    } else {
        found
    }
}

/// A copy of a level with each piece where the rules look for it.
pub fn gathered(game: &Game, level: &Scene) -> Scene {
    let mut copy = level.clone();
    game.level_tools.gather(&mut copy.graph);
    copy
}

/// Fails with the first problem in a level, or in a prefab that its scripts spawn.
pub fn require_playable(
    game: &Game,
    level_path: &Path,
    level: &ModelResource,
    resources: &ResourceManager,
) -> Result<()> {
    let mut files = vec![level.clone()];
    let mut next = 0;
    while let Some(file) = files.get(next).cloned() {
        let path = resources
            .resource_path(&file)
            .filter(|_| next > 0)
            .unwrap_or_else(|| level_path.to_owned());
        let state = file.state();
        let Some(scene) = state.data_ref().map(Model::get_scene) else {
            bail!("{}: it did not load", path.display())
        };
        let problems = if next == 0 {
            level_problems(game, scene)
        } else {
            field_problems(&scene.graph)
        };
        if let Some(problem) = problems.first() {
            bail!("{}: {problem}", path.display());
        }
        for script in scene.graph.linear_iter().flat_map(|node| node.scripts()) {
            script.fields_ref(&mut |fields| {
                for prefab in fields
                    .iter()
                    .filter_map(values::<Option<ModelResource>>)
                    .flatten()
                    .flatten()
                {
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
pub fn scene_problems(path: &Path, scene: &Scene) -> Vec<Problem> {
    let game = game_owning(path).filter(|game| {
        path.parent()
            .is_some_and(|folder| folder.ends_with(game.folder))
    });
    let Some(game) = game else {
        return field_problems(&scene.graph);
    };
    let mut found = level_problems(game, scene);
    // The loader lets these pass: the level still runs, and a designer may want to try it.
    if found.is_empty() {
        found = game.level_tools.dead_ends(&gathered(game, scene).graph);
    }
    [
        LevelInfo::problems(&scene.graph),
        piece_problems(game, &scene.graph),
        found,
    ]
    .concat()
}
