//! Proves on a copy of the project that `new-game` extends it.

use crate::{new_game, project_copy, setup};
use anyhow::Result;
use xshell::{Shell, cmd};

/// A new game passes the lints and every test of the desktop, `editor check` among them.
pub fn new_game(sh: &Shell) -> Result<()> {
    let project = project_copy::fresh(sh)?;
    new_game::run(&project, "star-chase")?;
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
