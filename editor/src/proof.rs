//! A level's proof: a replay beside it that earns three stars within human limits.

use crate::{file_names::stem, registry, source::Source};
use anyhow::{Context, Result, bail, ensure};
use night_arcade::{
    Game,
    app::Options,
    has_extension,
    levels::{LONGEST_LEVEL, LevelInfo, PRESS_TICKS},
    platform::Files,
    records::parse_replay,
    replay::{Playback, Replay},
    run::LevelId,
    script::prelude::*,
    session::Driver,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// In ticks.
pub const LONGEST_RUN: u32 = LONGEST_LEVEL * 60;

pub fn path_of(level: &Path) -> PathBuf {
    level.with_extension("proof.ron")
}

fn read_file(source: &Source, proof: &Path) -> Result<Replay> {
    let read = || parse_replay(&fs::read(source.locate(proof))?);
    read().with_context(|| proof.display().to_string())
}

/// The id of the level that a proof was found for, if it says.
fn owner(source: &Source, proof: &Path) -> Option<LevelId> {
    read_file(source, proof).ok()?.level_id
}

fn beside(source: &Source, level: &Path) -> Vec<PathBuf> {
    source.list(level.parent().unwrap_or(level))
}

/// A level's proof, which still has the old name if the level has been renamed.
pub fn find(source: &Source, level: &Path) -> Option<PathBuf> {
    let id = registry::id_of(source, level).map(LevelId);
    let named = path_of(level);
    if source.locate(&named).exists()
        && owner(source, &named)
            .zip(id)
            .is_none_or(|(owner, id)| owner == id)
    {
        return Some(named);
    }
    let mut proofs = beside(source, level)
        .into_iter()
        .filter(|file| file.to_string_lossy().ends_with(".proof.ron"));
    proofs.find(|proof| id.is_some() && owner(source, proof) == id)
}

pub fn read(source: &Source, level: &Path) -> Result<Option<Replay>> {
    find(source, level)
        .map(|proof| read_file(source, &proof))
        .transpose()
}

/// Writes a proof as that of a `level`, which may be in another data folder. A damaged one is left out.
pub fn copy(from: &Source, proof: &Path, to: &Source, level: &Path) -> Result<()> {
    let Ok(replay) = read_file(from, proof) else {
        return Ok(());
    };
    let copy = Replay {
        level: Some(stem(level)),
        level_id: registry::id_of(to, level).map(LevelId),
        ..replay
    };
    to.write(&path_of(level), copy.to_ron()?.as_bytes())
}

/// Frees the name of a level's proof. What is there goes to the renamed level that it belongs to, or else away.
pub fn make_room(source: &Source, level: &Path) -> Result<()> {
    let proof = path_of(level);
    if !source.locate(&proof).exists() {
        return Ok(());
    }
    let mut others = beside(source, level)
        .into_iter()
        .filter(|other| has_extension(other, "rgs") && other != level);
    let moved = match others.find(|other| find(source, other).as_ref() == Some(&proof)) {
        Some(renamed) => fs::rename(source.locate(&proof), source.locate(&path_of(&renamed))),
        None => fs::remove_file(source.locate(&proof)),
    };
    moved.with_context(|| proof.display().to_string())
}

/// Fails unless the proof holds. Returns the way that it takes through the level.
pub fn play(
    source: &Source,
    game: &'static Game,
    level: &Path,
    proof: Replay,
) -> Result<Vec<Vector2<f32>>> {
    ensure!(proof.tuning.is_empty(), "it has settings of its own");
    ensure!(proof.start_node.is_none(), "it begins in mid-level");
    if let Some((tick, _)) = proof
        .inputs
        .iter()
        .find(|(_, action)| matches!(action, Action::Tune(..) | Action::Untune(_)))
    {
        bail!("tick {tick} changes a setting");
    }
    let too_fast = first_press_too_soon(&proof);
    let driver = Driver::Replay(Playback::new(proof));
    let mut arcade = source.arcade(Options {
        game: Some(game),
        level: Some(level.to_owned()),
        driver,
        ..Options::default()
    })?;
    arcade.finish_loading()?;
    // A designer's own level may have come with a person's run, in which a dragging finger steers on every tick.
    let is_shipped = LevelInfo::of(arcade.graph()).is_ok_and(|info| *info.chapter > 0);
    if let Some(tick) = too_fast.filter(|_| is_shipped) {
        bail!("tick {tick} asks for more than six presses a second");
    }
    let mut trail = Vec::new();
    for _ in 0..LONGEST_RUN {
        arcade.tick()?;
        trail.extend(game.level_tools.trail(arcade.graph(), &arcade.shell.run));
        if arcade.shell.finished() {
            break;
        }
    }
    let run = &arcade.shell.run;
    let seconds = arcade.shell.run.tick / 60;
    match (run.stars(), run.phase) {
        (3, _) => Ok(trail),
        (0, Phase::Over) => bail!("it loses after {seconds} s ({})", run.cause),
        (0, _) => bail!("it never ends"),
        (stars, _) => bail!("it earns {stars} of 3 stars"),
    }
}

fn first_press_too_soon(proof: &Replay) -> Option<u32> {
    let is_press =
        |action: &Action| !matches!(action, Action::Start | Action::Aim(_) | Action::Steer(0.0));
    let presses = proof
        .inputs
        .iter()
        .filter(|(_, action)| is_press(action))
        .map(|(tick, _)| *tick);
    let mut pairs = presses.clone().zip(presses.skip(1));
    pairs
        .find(|(last, next)| next - last < PRESS_TICKS)
        .map(|(_, next)| next)
}
