//! `editor check`: every problem in the data folder.

use crate::project::Project;
use anyhow::{Context, Result, ensure};
use fyrox::asset::registry::RegistryContainer;
use night_arcade::{GAMES, validate::file_problems};
use std::{collections::BTreeSet, fs, path::PathBuf};

const REGISTRY: &str = "data/resources.registry";

pub fn run(project: &Project) -> Result<String> {
    let scanned = project.resources().state().resource_registry.lock().inner().clone();
    let mut files: BTreeSet<PathBuf> =
        GAMES.iter().flat_map(|game| ["level.rgs", "hud.ui"].map(|file| game.path(file))).collect();
    let checked =
        |path: &&PathBuf| path.extension().is_some_and(|kind| kind == "rgs" || kind == "ui" || kind == "material");
    files.extend(scanned.values().filter(checked).cloned());

    let mut problems = stale_registry(project, &scanned).unwrap_or_else(|error| vec![format!("{error:#}")]);
    for path in &files {
        problems.extend(file_problems(path, &project.load(path), project.resources()));
    }
    problems.iter().for_each(|problem| println!("{problem}"));
    ensure!(problems.is_empty(), "{} problem{}", problems.len(), if problems.len() == 1 { "" } else { "s" });
    Ok(format!("{} files have no problems.", files.len()))
}

/// The desktop scans the folder, but the web and Android know only what the registry lists.
fn stale_registry(project: &Project, scanned: &RegistryContainer) -> Result<Vec<String>> {
    let text = fs::read_to_string(project.on_disk(REGISTRY.as_ref())?).context(REGISTRY)?;
    let listed: RegistryContainer = ron::from_str(text.trim_start_matches('\u{feff}')).context(REGISTRY)?;
    let unlisted = scanned.iter().filter(|(id, path)| listed.get(id) != Some(path)).map(|(_, path)| ("lacks", path));
    let gone =
        listed.values().filter(|path| !scanned.values().any(|found| found == *path)).map(|path| ("still lists", path));
    let advice = "run `editor resave`, or open the project in FyroxEd";
    Ok(unlisted
        .chain(gone)
        .map(|(fault, path)| format!("{REGISTRY} is stale: it {fault} {}; {advice}", path.display()))
        .collect())
}
