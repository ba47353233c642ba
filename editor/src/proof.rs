//! A level's proof: a replay beside it that earns three stars within human limits.

use crate::source::Source;
use anyhow::{Context, Result, bail, ensure};
use night_arcade::{
    Game,
    app::Options,
    levels::PRESS_TICKS,
    records::parse_replay,
    replay::{Playback, Replay},
    script::prelude::*,
    session::Driver,
};
use std::path::{Path, PathBuf};

/// No level may take longer than these ten minutes.
pub const LONGEST_RUN: u32 = 10 * 60 * 60;

pub fn path_of(level: &Path) -> PathBuf {
    level.with_extension("proof.ron")
}

pub fn read(source: &Source, level: &Path) -> Result<Option<Replay>> {
    let (path, file) = (path_of(level), source.locate(&path_of(level)));
    let read = || parse_replay(&std::fs::read(&file)?);
    file.exists().then(|| read().with_context(|| path.display().to_string())).transpose()
}

/// Fails unless the proof holds. Returns the way that it takes through the level.
pub fn play(source: &Source, game: &'static Game, level: &Path, proof: Replay) -> Result<Vec<Vector2<f32>>> {
    ensure!(proof.tuning.is_empty(), "it has settings of its own");
    let mut last_press = None;
    for (tick, action) in &proof.inputs {
        match action {
            Action::Tune(..) if action.as_own().is_none() => bail!("tick {tick} changes a setting"),
            Action::Start | Action::Aim(_) | Action::Steer(0.0) => {}
            _ => ensure!(
                last_press.replace(*tick).is_none_or(|last| tick - last >= PRESS_TICKS),
                "tick {tick} asks for more than six presses a second"
            ),
        }
    }
    let driver = Driver::Replay(Playback::new(proof));
    let mut arcade =
        source.arcade(Options { game: Some(game), level: Some(level.to_owned()), driver, ..Options::default() })?;
    arcade.finish_loading()?;
    let mut trail = Vec::new();
    for _ in 0..LONGEST_RUN {
        arcade.tick()?;
        trail.extend(game.level_tools().trail(arcade.graph(), &arcade.shell.run));
        if arcade.shell.finished() {
            break;
        }
    }
    let (run, seconds) = (&arcade.shell.run, arcade.shell.run.tick / 60);
    match (run.stars(), run.phase) {
        (3, _) => Ok(trail),
        (0, Phase::Over) => bail!("it loses after {seconds} s ({})", run.cause),
        (0, _) => bail!("it never ends"),
        (stars, _) => bail!("it earns {stars} of 3 stars"),
    }
}
