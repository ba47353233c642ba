//! `cargo xtask test`: every lint and test, the quickest first.

use crate::setup::{self, ANDROID, WEB};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell) -> Result<()> {
    setup::packages(sh, &[setup::TO_BUILD, setup::TO_PLAY, setup::TO_TEST])?;
    if cmd!(sh, "cargo clippy --version").run().and(cmd!(sh, "cargo fmt --version").run()).is_err() {
        cmd!(sh, "rustup component add clippy rustfmt").run()?;
    }
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "shellcheck .ci/run").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    for (package, target) in [("executor-wasm", WEB), ("executor-android", ANDROID)] {
        let arguments = ["clippy", "--locked", "--package", package, "--target", target, "--", "-D", "warnings"];
        setup::cross_cargo(sh, target)?.args(arguments).run()?;
    }
    Ok(cmd!(sh, "cargo test --locked --workspace -- --include-ignored").run()?)
}
