//! `cargo xtask new-piece GAME NAME`: copies a piece from `xtask/piece-templates` into a game.

use crate::{
    assets,
    template::{self, Name, fresh_ids},
};
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use std::path::Path;
use xshell::{Shell, cmd};

const TEMPLATES: &str = "xtask/piece-templates";
pub const GAMES: [&str; 3] = ["moon-flap", "gem-catcher", "zenith-cube"];

/// Returns the path of its script. Nothing is written unless the name is free.
pub fn run(project: &Path, game: &str, typed: &str) -> Result<String> {
    let sh = Shell::new()?;
    sh.change_dir(project);
    let game = Name::parse(game)?.folder;
    let name = Name::parse(typed)?.folder;
    let script = format!("game/src/{game}/pieces/{name}.rs");
    let test = format!("game/tests/arcade/{game}/{name}.rs");

    let templates = project.join(TEMPLATES);
    let files = [
        assets::files(&templates.join("art"))?,
        assets::files(&templates.join(&game))?,
    ]
    .concat();
    let mut copies = Vec::new();
    for file in &files {
        let own = file.file_name().unwrap_or_default().to_string_lossy();
        let (part, extension) = own.split_once('.').context("a template has no extension")?;
        let to = match part {
            "script" => script.clone(),
            "test" => test.clone(),
            folder => format!("data/{game}/{folder}/{name}.{extension}"),
        };
        ensure!(
            !sh.path_exists(&to),
            "{to} already exists; choose another name"
        );
        copies.push((file.clone(), to));
    }
    let words: Vec<_> = name.split('_').map(capitalised).collect();
    let type_name = words.concat();
    let spaced = name.replace('_', " ");
    let label = capitalised(&spaced);
    let is_used = Regex::new(&format!(r"\b({type_name}|{name}::KIND)\b"))?;
    let pieces = format!("game/src/{game}/pieces/mod.rs");
    // Zenith Cube has its list in a file apart.
    let list = Some(format!("game/src/{game}/pieces/list.rs")).filter(|list| sh.path_exists(list));
    let list = list.unwrap_or(pieces.clone());
    let code = sh.read_file(templates.join(&game).join("script.rs"))? + &sh.read_file(&list)?;
    ensure!(
        !is_used.is_match(&code),
        "the game's code has a {type_name} already; choose another name"
    );

    let mut changes = fresh_ids(&sh, &files)?;
    let names = [
        ("template_piece", &name),
        ("TemplatePiece", &type_name),
        ("Template piece", &label),
        ("template piece", &spaced),
    ];
    changes.extend(names.map(|(old, new)| (old.to_owned(), new.clone())));
    template::copy(&sh, &copies, &changes)?;
    let path = if list == pieces {
        name.clone()
    } else {
        format!("super::{name}")
    };
    let listed = Regex::new(r"(?s)(const PIECES.*?)\];")?
        .replace(
            &sh.read_file(&list)?,
            format!("${{1}}    {path}::KIND,\n];"),
        )
        .into_owned();
    sh.write_file(&list, listed)?;
    let tests = format!("game/tests/arcade/{game}/mod.rs");
    for module in [&pieces, &tests] {
        let declared = Regex::new("(?m)^mod ")?
            .replace(&sh.read_file(module)?, format!("mod {name};\nmod "))
            .into_owned();
        sh.write_file(module, declared)?;
    }
    cmd!(sh, "rustfmt --edition 2024 {pieces} {tests}")
        .quiet()
        .run()?;
    Ok(script)
}

fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at(word.len().min(1));
    first.to_uppercase() + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project_copy;

    #[test]
    fn a_piece_is_listed_and_registered_and_a_name_that_is_taken_writes_nothing() {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        project_copy::copy_to(&sh, folder.path()).unwrap();
        sh.change_dir(folder.path());
        for game in GAMES {
            let script = run(folder.path(), game, "Fire Ball").unwrap();
            assert!(
                sh.read_file(script)
                    .unwrap()
                    .contains("pub struct FireBall")
            );
            let prefab = format!("data/{}/prefabs/fire_ball.rgs", game.replace('-', "_"));
            assert!(sh.read_file(template::REGISTRY).unwrap().contains(&prefab));
        }
        let list = sh.read_file("game/src/moon_flap/pieces/mod.rs").unwrap();
        assert!(list.contains("    fire_ball::KIND,\n];"), "{list}");

        let before = assets::files(folder.path()).unwrap();
        for (name, cause) in [
            ("owl", "already exists"),
            ("world", "already exists"),
            ("circle", "has a Circle already"),
            ("match", "a word of Rust's"),
        ] {
            let error = run(folder.path(), "moon-flap", name)
                .unwrap_err()
                .to_string();
            assert!(error.contains(cause), "{name}: {error}");
        }
        assert_eq!(assets::files(folder.path()).unwrap(), before);
    }
}
