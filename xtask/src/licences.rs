//! The licences that go with a build: ours, the fonts' and those of every crate in it.

use crate::{assets, root, setup};
use anyhow::Result;
use std::{collections::BTreeMap, fmt::Write, fs, path::Path};
use xshell::{Shell, cmd};

/// One text for the packages, which spaces part. In it a licence that several crates share stands once.
pub fn text(sh: &Shell, packages: &str, target: &str) -> Result<String> {
    let mut text = format!("NIGHT ARCADE\n\n{}", sh.read_file(root().join("LICENSE"))?);
    for font in assets::files(&root().join("data"))?
        .iter()
        .filter(|path| is_licence(path))
    {
        write!(
            text,
            "\n\nFONT: {}\n\n{}",
            assets::relative(font, &root())?,
            sh.read_file(font)?
        )?;
    }
    let chosen = packages.split(' ').flat_map(|package| ["-p", package]);
    let used = cmd!(
        sh,
        "cargo tree --locked {chosen...} --target {target} -e normal,no-proc-macro --prefix none"
    );
    let used = used.quiet().read()?;
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for package in setup::crates(sh, target)? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null()
            || !used
                .lines()
                .any(|line| line.trim_end_matches(" (*)") == name)
        {
            continue;
        }
        let mut files = sh.read_dir(Path::new(field("manifest_path")).with_file_name(""))?;
        files.retain(|path| path.is_file() && is_licence(path));
        let mut texts = files
            .iter()
            .map(|path| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned()))
            .collect::<Result<Vec<_>>>()?;
        if texts.is_empty() {
            texts.push("Each of these is under the licence named beside it, whose text is with its source.".to_owned());
        }
        for text in texts {
            let text = text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
            users.entry(text).or_default().push(format!(
                "{name}, {}, {}",
                field("license"),
                field("repository")
            ));
        }
    }
    for (licence, crates) in users {
        write!(text, "\n\nCRATES:\n{}\n\n{licence}", crates.join("\n"))?;
    }
    Ok(text)
}

fn is_licence(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    ["license", "licence", "copying", "notice"]
        .iter()
        .any(|word| name.contains(word))
        && !name.ends_with(".meta")
}
