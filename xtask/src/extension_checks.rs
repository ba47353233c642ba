//! Proves on a copy of the project that it can be extended: by `new-game`, and by code written for the first release.

use crate::{
    new_game,
    project_copy::{self, edit},
    setup,
};
use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The commit of the first release.
const RELEASE: &str = "09212fb";

/// A new game passes the lints and every test of the desktop, `editor check` among them.
pub fn new_game(sh: &Shell) -> Result<()> {
    let project = project_copy::fresh(sh)?;
    new_game::run(&project, "star-chase")?;
    let (_folder, _target) = (sh.push_dir(project), sh.push_env("CARGO_TARGET_DIR", setup::target_dir()));
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --exclude xtask --all-targets --all-features -- -D warnings").run()?;
    Ok(cmd!(sh, "cargo test --workspace --exclude xtask --no-fail-fast").run()?)
}

/// The release's executor, editor, tests and benchmarks compile against today's game crate, and so do a script and a
/// fourth game that follow its manual.
pub fn released(sh: &Shell) -> Result<()> {
    let project = project_copy::fresh(sh)?;
    let parts = ["executor", "editor", "game/tests", "game/benches"];
    parts.iter().try_for_each(|part| sh.remove_path(project.join(part)))?;
    for (tree, to) in
        parts.map(|part| (part, part)).into_iter().chain([("game/src/gem_catcher", "game/src/star_catcher")])
    {
        let archive = cmd!(sh, "git archive {RELEASE}:{tree}").output()?.stdout;
        let folder = sh.create_dir(project.join(to))?;
        cmd!(sh, "tar --extract --touch --directory {folder}").stdin(archive).run()?;
    }
    // The release had no such benchmark.
    edit(&project.join("game/Cargo.toml"), "[[bench]]\nname = \"levels\"\nharness = false\n", "")?;
    let manual = cmd!(sh, "git show {RELEASE}:docs/programming.md").read()?;
    let script =
        manual.split("```rust").nth(1).and_then(|rest| rest.split("```").next()).context("the manual has no script")?;
    sh.write_file(project.join("game/src/moon_flap/spin.rs"), script)?;
    let (game, lib) = (project.join("game/src/moon_flap/mod.rs"), project.join("game/src/lib.rs"));
    edit(&game, "mod towers;", "mod towers;\nmod spin;")?;
    edit(&game, ".script_constructors", r#".script_constructors.add::<spin::Spin>("Moon Flap: Spin")"#)?;
    edit(&lib, "pub mod moon_flap;", "pub mod moon_flap;\npub mod star_catcher;")?;
    let (_folder, _target) = (sh.push_dir(project), sh.push_env("CARGO_TARGET_DIR", setup::target_dir()));
    Ok(cmd!(sh, "cargo check --workspace --exclude xtask --all-targets --all-features").run()?)
}
