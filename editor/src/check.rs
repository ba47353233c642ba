//! `editor check`: every problem in the data folder.

use crate::{
    file_names, media,
    project::{Project, UNWRITABLE, game_of_level, in_file, is_editable},
    proof,
    registry::{self, REGISTRY},
    shaders,
};
use anyhow::{Result, ensure};
use fyrox::{asset::registry::RegistryContainer, gui::font::Font, resource::model::Model};
use night_arcade::{
    GAMES, Game, has_extension, is_leftover,
    levels::LevelInfo,
    script::prelude::*,
    validate::file_problems,
    validate::{gathered, level_field_problems},
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// Levels' titles and hints are shown in it.
pub const FONT: &str = "data/shared/fonts/nunito_bold.ttf";

/// What is wrong with one file, and where its proof leads if it is a level that has one.
#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    /// What looks like a mistake, though the level's proof wins in spite of it.
    pub warnings: Vec<Problem>,
    pub trail: Vec<Vector2<f32>>,
}

pub fn run(project: &Project) -> Result<String> {
    let (problems, files) = all_problems(project);
    problems.iter().for_each(|problem| println!("{problem}"));
    ensure!(
        problems.is_empty(),
        "{} problem{}",
        problems.len(),
        if problems.len() == 1 { "" } else { "s" }
    );
    Ok(format!("{files} files have no problems."))
}

/// With the number of files that were checked.
pub fn all_problems(project: &Project) -> (Vec<String>, usize) {
    let scanned = project
        .resources()
        .state()
        .resource_registry
        .lock()
        .inner()
        .clone();
    let mut files: BTreeSet<PathBuf> = GAMES
        .iter()
        .flat_map(|game| ["level.rgs", "hud.ui"].map(|file| game.path(file)))
        .collect();
    let is_checked = |path: &&PathBuf| {
        is_editable(path) || has_extension(path, "material") || has_extension(path, "shader")
    };
    files.extend(scanned.values().filter(is_checked).cloned());

    let same_id = |[first, copy]: [PathBuf; 2]| {
        format!(
            "{} has the same id as {}; `editor resave` gives it a new one",
            copy.display(),
            first.display()
        )
    };
    let mut problems: Vec<_> = registry::copies(&project.source)
        .into_iter()
        .map(same_id)
        .collect();
    if problems.is_empty() {
        problems =
            stale_registry(project, &scanned).unwrap_or_else(|error| vec![format!("{error:#}")]);
    }
    problems.extend(files.iter().flat_map(|path| {
        examine(project, path)
            .problems
            .into_iter()
            .map(|problem| in_file(path, &problem))
    }));
    let on_disk = registry::files(&project.source);
    problems.extend(file_names::problems(&on_disk));
    problems.extend(
        on_disk
            .iter()
            .filter_map(|path| media::problem(project, path)),
    );
    (problems, files.len())
}

pub fn examine(project: &Project, path: &Path) -> Findings {
    let file = project.load(path);
    let mut found = Findings {
        problems: file_problems(path, &file, project.resources()),
        ..Findings::default()
    };
    if has_extension(path, "shader") {
        for problem in &mut found.problems {
            if let Some(cause) = shaders::bad_ron(&problem.text) {
                problem.text = cause;
            }
        }
        let text = project.source.text(path).unwrap_or_default();
        found
            .problems
            .extend(shaders::typos(&text).into_iter().map(Problem::of_file));
    }
    let level = file
        .try_cast::<Model>()
        .filter(|level| level.is_ok())
        .zip(game_of_level(path));
    let Some((level, game)) = level else {
        return found;
    };
    let info = level
        .data_ref()
        .get_scene()
        .graph
        .first::<LevelInfo>()
        .map(|(node, info)| (node.name_owned(), info.clone()));
    let unwritable = |text: &str| {
        missing_letters(project, text)
            .map(|letters| format!("has letters that no bundled font has: {letters}"))
    };
    let Some((node, info)) = info else {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        found
            .problems
            .extend(unwritable(&name).map(|text| Problem::of_file(format!("its name {text}"))));
        return found;
    };
    // A person may have won their own level where the checks see no way, and then the proof has the last word.
    let is_only_doubted =
        || *info.chapter == 0 && first_sure_problem(game, &level, &found.problems).is_none();
    if found.problems.is_empty() || is_only_doubted() {
        let play = |kept| proof::play(&project.source, game, path, kept);
        match proof::read(&project.source, path).and_then(|kept| kept.map(play).transpose()) {
            Ok(Some(trail)) => {
                found = Findings {
                    problems: Vec::new(),
                    warnings: found.problems,
                    trail,
                }
            }
            Ok(None) if *info.chapter == 0 => {}
            Ok(None) => found.problems.push(Problem::new(
                &node,
                "chapter",
                "ships it, but it has no proof; solve it",
            )),
            Err(_) if !found.problems.is_empty() => {}
            Err(error) => found.problems.push(Problem::of_node(
                &node,
                format!("its proof does not hold: {error:#}; solve it again"),
            )),
        }
    }
    for (field, text) in [("title", &info.title), ("hint", &info.hint)] {
        found
            .problems
            .extend(unwritable(text).map(|text| Problem::new(&node, field, text)));
    }
    found
}

/// Of a level's `problems`, the first that no proof could disprove.
pub fn first_sure_problem<'a>(
    game: &Game,
    level: &ModelResource,
    problems: &'a [Problem],
) -> Option<&'a Problem> {
    let doubts = doubts(game, level);
    problems.iter().find(|problem| !doubts.contains(problem))
}

/// The places at which a level may not be won with three stars. Its marks are no matter of doubt.
fn doubts(game: &Game, level: &ModelResource) -> Vec<Problem> {
    let scene = level.data_ref().get_scene().clone();
    if !level_field_problems(&scene).is_empty() {
        return Vec::new();
    }
    let graph = gathered(game, &scene).graph;
    let is_playable = (game.conflicts)(&graph).is_empty();
    let mut found = if is_playable {
        game.level_tools.dead_ends(&graph)
    } else {
        Vec::new()
    };
    found.retain(|problem| {
        problem
            .field
            .as_ref()
            .is_none_or(|field| !field.ends_with("_stars"))
    });
    found
}

/// Without the letters that no bundled font has, or that a scene cannot hold.
pub fn writable(project: &Project, text: &str) -> String {
    let missing = missing_letters(project, text).unwrap_or_default();
    text.replace(
        |letter| letter == UNWRITABLE || missing.contains(letter),
        "",
    )
}

fn missing_letters(project: &Project, text: &str) -> Option<String> {
    let font = project
        .load(FONT.as_ref())
        .try_cast::<Font>()
        .filter(|font| font.is_ok())?;
    let font = font.data_ref();
    let glyphs = font.inner.as_ref()?;
    Some(
        text.chars()
            .filter(|letter| !glyphs.has_glyph(*letter))
            .collect::<String>(),
    )
    .filter(|letters| !letters.is_empty())
}

/// The desktop scans the folder, but the web and Android know only what the registry lists.
fn stale_registry(project: &Project, scanned: &RegistryContainer) -> Result<Vec<String>> {
    let listed = registry::read(&project.source)?;
    let unlisted = scanned
        .iter()
        .filter(|(id, path)| listed.get(id) != Some(path))
        .map(|(_, path)| ("lacks", path));
    let gone = listed
        .values()
        .filter(|path| !is_leftover(path) && !scanned.values().any(|found| found == *path));
    let advice = "run `editor resave`, or open the project in FyroxEd";
    Ok(unlisted
        .chain(gone.map(|path| ("still lists", path)))
        .map(|(fault, path)| {
            format!(
                "{REGISTRY} is stale: it {fault} {}; {advice}",
                path.display()
            )
        })
        .collect())
}
