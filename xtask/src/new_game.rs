//! `cargo xtask new-game NAME`: copies the small game in `xtask/template` into the project.

use crate::{
    assets,
    template::{self, Name, fresh_ids},
};
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use std::path::Path;
use xshell::{Shell, cmd};

const TEMPLATE: &str = "xtask/template";
const LIB: &str = "game/src/lib.rs";

/// Returns the game's id. Nothing is written unless the name is free.
pub fn run(project: &Path, typed: &str) -> Result<String> {
    let sh = Shell::new()?;
    let name = Name::parse(typed)?;
    sh.change_dir(project);
    let code = format!("game/src/{}", name.folder);
    let data = format!("data/{}", name.folder);
    for taken in [&code, &format!("{code}.rs"), &data] {
        ensure!(
            !sh.path_exists(taken),
            "{taken} already exists; choose another name"
        );
    }
    let lib = list_game(&sh.read_file(LIB)?, &name.folder)?;

    let template = project.join(TEMPLATE);
    let files = assets::files(&template)?;
    let mut changes = fresh_ids(&sh, &files)?;
    changes.extend(
        [
            ("template-game", &name.id),
            ("template_game", &name.folder),
            ("TEMPLATE GAME", &name.title),
        ]
        .map(|(old, new)| (old.to_owned(), new.clone())),
    );
    changes.push((as_widget_text("TEMPLATE GAME"), as_widget_text(&name.title)));
    let mut copies = Vec::new();
    for file in &files {
        let to = match assets::relative(file, &template)?.split_once('/') {
            Some(("code", rest)) => format!("{code}/{rest}"),
            Some(("data", rest)) => format!("{data}/{rest}"),
            _ => format!("executor/tests/pictures/{}-play.png", name.id),
        };
        copies.push((file.clone(), to));
    }
    template::copy(&sh, &copies, &changes)?;
    sh.write_file(LIB, lib)?;
    cmd!(sh, "rustfmt --edition 2024 {LIB}").quiet().run()?;
    Ok(name.id)
}

/// A text as a `.ui` file holds it: a list of code points.
fn as_widget_text(text: &str) -> String {
    let items: String = text
        .chars()
        .enumerate()
        .map(|(at, letter)| format!("Item{at}<u32:{}>", u32::from(letter)))
        .collect();
    format!("Length<u32:{}>{items}", text.chars().count())
}

/// The text of `lib.rs`, with the module declared and its game at the end of `GAMES`.
fn list_game(lib: &str, module: &str) -> Result<String> {
    let list = Regex::new(r"(?s)GAMES: \[&Game; \d+\] =\s*\[(.*?)\];")?;
    let found = list
        .captures(lib)
        .with_context(|| format!("{LIB} has no list named GAMES"))?;
    let mut games: Vec<_> = found[1]
        .split(',')
        .map(|game| game.trim().to_owned())
        .filter(|game| !game.is_empty())
        .collect();
    let sibling = games
        .first()
        .and_then(|game| game.strip_prefix('&')?.split("::").next())
        .context("GAMES is empty")?;
    let sibling = format!("pub mod {sibling};");
    games.push(format!("&{module}::GAME"));
    let listed = list.replace(
        lib,
        format!("GAMES: [&Game; {}] = [{}];", games.len(), games.join(", ")),
    );
    Ok(listed.replacen(&sibling, &format!("{sibling}\npub mod {module};"), 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{project_copy, template::REGISTRY};
    use std::collections::BTreeSet;

    fn copy() -> (Shell, xshell::TempDir) {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        project_copy::copy_to(&sh, folder.path()).unwrap();
        sh.change_dir(folder.path());
        (sh, folder)
    }

    #[test]
    fn two_new_games_are_listed_and_registered_and_share_no_id() {
        let (sh, folder) = copy();
        assert_eq!(run(folder.path(), "Comet Tail").unwrap(), "comet-tail");
        run(folder.path(), "owl").unwrap();
        let lib = sh.read_file(LIB).unwrap();
        for line in [
            "pub mod comet_tail;",
            "pub mod owl;",
            "&comet_tail::GAME",
            "&owl::GAME",
        ] {
            assert!(lib.contains(line), "{line}");
        }
        let files: Vec<_> = ["game/src", "data"]
            .iter()
            .flat_map(|part| assets::files(&folder.path().join(part)).unwrap())
            .collect();
        let ids: Vec<_> = fresh_ids(&sh, &files)
            .unwrap()
            .into_iter()
            .map(|(declared, _)| declared)
            .collect();
        assert_eq!(ids.len(), ids.iter().collect::<BTreeSet<_>>().len());
        let meta = sh.read_file("data/owl/level.rgs.meta").unwrap();
        let entry = format!(
            "{:?}: \"data/owl/level.rgs\"",
            assets::id_in_meta(&meta).unwrap()
        );
        assert!(sh.read_file(REGISTRY).unwrap().contains(&entry));
        assert!(
            sh.read_file("data/comet_tail/card.ui")
                .unwrap()
                .contains(&as_widget_text("COMET TAIL"))
        );
    }

    #[test]
    fn a_bad_name_is_refused_with_its_cause_and_nothing_is_written() {
        let (sh, folder) = copy();
        let before = (
            assets::files(folder.path()).unwrap(),
            sh.read_file(LIB).unwrap(),
        );
        for (name, cause) in [
            ("", "begin with a letter"),
            ("2048", "begin with a letter"),
            ("../up", "letters a to z"),
            ("a very long name indeed", "limit of 14"),
            ("loop", "a word of Rust's"),
            ("Moon Flap", "game/src/moon_flap already exists"),
            ("guides", "game/src/guides.rs already exists"),
            ("shared", "data/shared already exists"),
        ] {
            assert!(
                run(folder.path(), name)
                    .unwrap_err()
                    .to_string()
                    .contains(cause),
                "{name}"
            );
        }
        assert!(
            (
                assets::files(folder.path()).unwrap(),
                sh.read_file(LIB).unwrap()
            ) == before
        );
    }
}
