//! `editor import`: a code as a new level, with its proof.

use crate::{
    check, file_names,
    levels::{self, TEMPLATE, Titled},
    project::{Project, in_file, scene_text},
    proof, registry, solve,
};
use anyhow::Result;
use night_arcade::{
    blueprint::{Blueprint, with_own_scenery},
    code::SharedLevel,
    levels::{LevelInfo, StarMarks},
    replay::Replay,
    run::LevelId,
};
use std::path::PathBuf;

/// For a level whose own has nothing that a file or a font can hold.
const PLAIN_TITLE: &str = "Shared level";

pub struct Imported {
    pub path: PathBuf,
    /// What `check` has to say of it. A player may have won a level in spite of a mistake.
    pub problems: Vec<String>,
}

pub fn run(project: &Project, text: &str) -> Result<Imported> {
    let shared = SharedLevel::read(text)?;
    let game = shared.game;
    let kit = project.kit(game)?;
    kit.check_values(&shared.blueprint)?;
    let level = free_title(project, &shared)?;
    let marks = shared.blueprint.marks;
    let blueprint = Blueprint {
        title: level.title.clone(),
        hint: check::writable(project, &shared.blueprint.hint),
        // A maker who caught nothing has set marks of 0, which a scene may not have.
        marks: StarMarks {
            two_stars: marks.two_stars.max(1),
            three_stars: marks.three_stars.max(1),
            ..marks
        },
        ..with_own_scenery(&shared.blueprint, game, project.resources())
    };
    for file in kit.scenery_files(&blueprint)? {
        project.load_whole(&file)?;
    }
    let source = &project.source;
    levels::add(
        source,
        &level.path,
        &scene_text(&mut kit.build(&blueprint)?.scene)?,
    )?;
    let picture = std::fs::read(source.locate(&game.level_picture(TEMPLATE)))?;
    levels::save_picture(source, game, &level.name, &picture)?;

    let run = Replay {
        level: Some(level.name),
        level_id: registry::id_of(source, &level.path).map(LevelId),
        ..shared.replay()
    };
    let mut problems = Vec::new();
    // A run that was sent back may have fewer stars than a proof needs.
    if proof::play(source, game, &level.path, run.clone()).is_ok() {
        source.write(&proof::path_of(&level.path), run.to_ron()?.as_bytes())?;
    } else if let Err(error) = solve::run(source, &level.path) {
        problems.push(format!("{error:#}; it has no proof"));
    }
    let found = check::examine(&Project::open(source)?, &level.path).problems;
    problems.extend(found.iter().map(|problem| in_file(&level.path, problem)));
    Ok(Imported {
        path: level.path,
        problems,
    })
}

/// The level's own, with a number if another level has that.
fn free_title(project: &Project, shared: &SharedLevel) -> Result<Titled> {
    let mut own = check::writable(project, &shared.blueprint.title);
    if file_names::for_title(&own).is_none() {
        own = PLAIN_TITLE.to_owned();
    }
    let mut title = own.clone();
    for number in 2.. {
        let name = file_names::for_title(&title).unwrap_or_default();
        if levels::namesake(project, shared.game, &name).is_none() {
            break;
        }
        let ending = format!(" {number}");
        title = own
            .chars()
            .take(LevelInfo::LONGEST_TITLE - ending.len())
            .collect::<String>()
            + &ending;
    }
    Titled::new(project, shared.game, &title, None)
}
