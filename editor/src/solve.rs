//! `editor solve`: searches for a level's proof, by playing the real scene through the real scripts.
//!
//! At each choice the game proposes some moves, the most promising first. The search takes the first, and keeps the
//! others as branches. To try a branch it plays the level again from the start, since physics cannot be copied.

use crate::{
    project::{Project, game_of_level, in_file},
    proof::{self, LONGEST_RUN},
    registry,
    source::{Player, Source},
};
use anyhow::{Context, Result, bail, ensure};
use fyrox::core::futures::executor::block_on;
use night_arcade::{
    GAMES, Game,
    app::Options,
    catalog::LevelIndex,
    levels::{Move, Next},
    replay::{Replay, VERSION},
    run::LevelId,
    script::prelude::*,
    validate::file_problems,
};
use std::path::Path;

/// An authored level draws nothing from it but its decoration.
const SEED: u64 = 1;

/// A way to begin the level.
#[derive(Clone)]
struct Branch {
    inputs: Vec<(u32, Action)>,
    /// The tick at which its last move is over.
    end: u32,
    /// How far it strays from the moves that promised most.
    doubt: usize,
}

impl Branch {
    fn with(&self, next: &Move, tick: u32, rank: usize) -> Self {
        let added = next
            .actions
            .iter()
            .map(|(delay, action)| (tick + delay, action.clone()));
        Self {
            inputs: self.inputs.iter().cloned().chain(added).collect(),
            end: tick + next.ticks,
            doubt: self.doubt + rank,
        }
    }
}

/// Solves each of a designer's own levels that has no proof that holds. `check` asks that of the chapters' levels.
pub fn all(project: &Project) -> Result<String> {
    let source = &project.source;
    let index = block_on(LevelIndex::read(project.resources().clone()));
    let levels = GAMES.into_iter().flat_map(|game| index.with_an_end(game));
    let mut report = String::new();
    for level in levels.filter(|level| level.chapter().is_none()) {
        let path = level.path();
        let kept = proof::read(source, path).ok().flatten();
        if kept.is_some_and(|kept| proof::play(source, level.game, path, kept).is_ok()) {
            continue;
        }
        if let Some(problem) = file_problems(path, &project.load(path), project.resources()).first()
        {
            bail!("{}", in_file(path, problem));
        }
        report += &(run(source, path)? + "\n");
    }
    Ok(report + "Each of your levels has a proof.")
}

pub fn run(source: &Source, level: &Path) -> Result<String> {
    let game = game_of_level(level)
        .with_context(|| format!("{} is not a level in a game's folder", level.display()))?;
    let mut arcade = source.arcade(Options {
        game: Some(game),
        level: Some(level.to_owned()),
        ..Options::default()
    })?;
    arcade.finish_loading()?;
    ensure!(
        arcade.shell.run.progress.is_some(),
        "{} is endless: no node has a Level script",
        level.display()
    );
    let mut inputs = search(game, &mut arcade).with_context(|| level.display().to_string())?;

    let run = &arcade.shell.run;
    inputs.retain(|(tick, _)| *tick < run.tick);
    let found = Replay {
        version: VERSION,
        game: game.id.to_owned(),
        seed: SEED,
        level: level
            .file_stem()
            .map(|name| name.to_string_lossy().into_owned()),
        outcome: Some(run.outcome()),
        level_id: registry::id_of(source, level).map(LevelId),
        inputs,
        ..Replay::default()
    };
    proof::play(source, game, level, found.clone())
        .context("the proof that was found does not hold")?;
    let earlier = proof::find(source, level).filter(|earlier| *earlier != proof::path_of(level));
    proof::make_room(source, level)?;
    earlier
        .iter()
        .try_for_each(|earlier| std::fs::remove_file(source.locate(earlier)))?;
    source.write(&proof::path_of(level), found.to_ron()?.as_bytes())?;
    Ok(format!(
        "{}: three stars in {:.1} s",
        proof::path_of(level).display(),
        run.tick as f32 * TICK
    ))
}

/// The inputs of a run with three stars, which the arcade has then just played.
pub fn search(game: &Game, arcade: &mut Player) -> Result<Vec<(u32, Action)>> {
    let mut open = vec![Branch {
        inputs: vec![(0, Action::Start)],
        end: 1,
        doubt: 0,
    }];
    let mut farthest = None;
    let mut stuck = String::new();
    let mut played = 0;
    // Among equals the latest, which lies deepest.
    while let Some(next) = (0..open.len()).rev().min_by_key(|index| open[*index].doubt) {
        let mut branch = open.remove(next);
        let earlier = open.len();
        let doubt = branch.doubt;
        let Some(cause) = play(game, arcade, &mut branch, &mut open)? else {
            return Ok(branch.inputs);
        };
        let done = arcade
            .shell
            .run
            .progress
            .as_ref()
            .map(|progress| progress.done);
        if done > farthest {
            // The way so far was right, so the search goes on from where it has led.
            farthest = done;
            stuck = cause;
            open[..earlier]
                .iter_mut()
                .for_each(|other| other.doubt += 1);
            open[earlier..]
                .iter_mut()
                .for_each(|other| other.doubt -= doubt);
        }
        played += arcade.shell.run.tick;
        if played > game.level_tools.search_ticks() {
            break;
        }
    }
    bail!("stuck at {stuck}")
}

/// Plays a branch, and on from it by the most promising moves. Returns why that missed three stars, if it did.
fn play(
    game: &Game,
    arcade: &mut Player,
    branch: &mut Branch,
    open: &mut Vec<Branch>,
) -> Result<Option<String>> {
    arcade.restart(SEED)?;
    let tools = game.level_tools;
    let mut fed = 0;
    while arcade.shell.run.phase != Phase::Over && arcade.shell.run.tick < LONGEST_RUN {
        let tick = arcade.shell.run.tick;
        match tick
            .checked_sub(branch.end)
            .map(|idle| tools.next(arcade.graph(), &arcade.shell.run, idle))
        {
            Some(Next::Stuck(place)) => return Ok(Some(place)),
            Some(Next::Try(moves)) => {
                let mut branches = moves
                    .iter()
                    .enumerate()
                    .map(|(rank, next)| branch.with(next, tick, rank));
                let first = branches.next().context("the game proposed no move")?;
                open.extend(branches);
                *branch = first;
            }
            Some(Next::Wait) | None => {}
        }
        for (_, action) in branch.inputs[fed..]
            .iter()
            .take_while(|(due, _)| *due <= tick)
        {
            arcade.shell.services.requests.push(action.clone());
            fed += 1;
        }
        arcade.tick()?;
    }
    let run = &arcade.shell.run;
    let seconds = arcade.shell.run.tick / 60;
    Ok(match run.stars() {
        3 => None,
        0 if run.phase == Phase::Over => Some(format!(
            "{seconds} s, where the run is lost ({})",
            run.cause
        )),
        0 => Some(format!("{seconds} s, and no level may be longer")),
        stars => Some(format!("the end, with {stars} of 3 stars")),
    })
}
