//! Proves on a copy of the project that `new-game` and `new-piece` extend it.

use crate::{new_game, new_piece, project_copy, setup};
use anyhow::Result;
use xshell::{Shell, cmd};

/// A new game and a new piece in each of the others pass the lints and every test of the desktop, `editor check` among them.
pub fn new_game(sh: &Shell) -> Result<()> {
    let project = project_copy::fresh(sh)?;
    new_game::run(&project, "star-chase")?;
    for game in new_piece::GAMES {
        new_piece::run(&project, game, "fire-ball")?;
    }
    let _folder = sh.push_dir(project);
    let _target = sh.push_env("CARGO_TARGET_DIR", setup::target_dir());
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(
        sh,
        "cargo clippy --workspace --exclude xtask --all-targets --all-features -- -D warnings"
    )
    .run()?;
    Ok(cmd!(sh, "cargo test --workspace --exclude xtask --no-fail-fast").run()?)
}
