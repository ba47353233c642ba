//! `cargo xtask bench`: the performance tables, from release builds.

use crate::{screen::Screen, setup, web};
use anyhow::Result;
use xshell::{Shell, cmd};
use xtask_start::packages;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    /// Ticks, with no window
    Ticks,
    /// Frames in a window, with both renderers
    Frames,
    /// Ticks and draw calls of every level, played by its proof
    Levels,
    /// Loading, ticks, `check` and `solve` at ten times a shipped level, as the kit's development builds run them
    Scale,
    /// Frames and download in Chromium
    Web,
    /// Memory and nodes over thirty minutes of play, sped up
    Soak,
}

pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    packages::install(&[packages::TO_BUILD, packages::TO_PLAY, &["xvfb"]])?;
    let bench = |name: &str| {
        cmd!(
            sh,
            "cargo bench --quiet --locked --package night_arcade --bench {name}"
        )
    };
    let in_window = |name: &str| -> Result<()> {
        let unseen = cfg!(target_os = "linux") && sh.var_os("DISPLAY").is_none();
        let screen = unseen.then(|| Screen::open("400x900")).transpose()?;
        Ok(bench(name)
            .envs(screen.as_ref().map(|screen| ("DISPLAY", &screen.display)))
            .run()?)
    };
    for part in parts {
        match part {
            Part::Ticks => bench("tick").run()?,
            Part::Frames => in_window("frames")?,
            Part::Levels => in_window("levels")?,
            Part::Scale => {
                let options = ["--quiet", "--locked", "--profile", "dev"];
                cmd!(
                    sh,
                    "cargo bench {options...} --workspace --exclude xtask --bench scale"
                )
                .run()?
            }
            Part::Soak => in_window("soak")?,
            Part::Web => {
                setup::browser(sh)?;
                web::build(sh, web::Effort::Smallest)?;
                cmd!(sh, "npm run --silent bench --prefix executor-wasm").run()?;
            }
        }
    }
    Ok(())
}
