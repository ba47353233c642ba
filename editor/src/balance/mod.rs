//! `editor balance`: how a level treats three kinds of player.

mod charts;
mod page;

use crate::{
    project::Project,
    source::{Player, Source},
};
use anyhow::{Context, Result, anyhow};
use fyrox::core::futures::executor::block_on;
use indicatif::{ProgressBar, ProgressStyle};
use night_arcade::{
    Game, TICK,
    app::Options,
    catalog::LevelIndex,
    platform::Headless,
    replay::Fingerprint,
    run::Phase,
    session::{Driver, fingerprint},
};
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::Path,
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

const PLAYERS: [&str; 3] = ["Novice", "Average", "Expert"];

#[derive(Serialize, Deserialize)]
struct Survey {
    /// The level's values when it was made.
    tuning: Fingerprint,
    /// By player, each in the order of its seeds.
    runs: [Vec<BotRun>; 3],
}

#[derive(Serialize, Deserialize)]
struct BotRun {
    seed: u32,
    score: u32,
    seconds: f32,
    cause: String,
    /// It was won, or stopped by the clock.
    survived: bool,
}

pub fn run(
    source: &Source,
    game: &'static Game,
    level: &str,
    runs: u32,
    out: &Path,
) -> Result<String> {
    fs::create_dir_all(out).with_context(|| out.display().to_string())?;
    let survey = survey(source, game, level, runs)?;
    let name = if level == "level" {
        game.id.to_owned()
    } else {
        format!("{}-{level}", game.id)
    };
    let figures = out.join(format!("{name}.ron"));
    let report = out.join(format!("{name}.html"));
    // Figures that cannot be read leave nothing to compare with, and that is all.
    let previous = fs::read_to_string(&figures)
        .ok()
        .and_then(|text| ron::from_str::<Survey>(&text).ok());
    if report.exists() {
        fs::rename(&report, out.join(format!("{name}.previous.html")))?;
    }
    fs::write(
        &report,
        page::html(&name, game.survey.1, &survey, previous.as_ref())?,
    )?;
    fs::write(figures, ron::to_string(&survey)?)?;
    Ok(format!(
        "{}{}",
        page::summary(&survey, previous.as_ref()),
        report.display()
    ))
}

/// A Markdown table of the levels that have an end.
pub fn wins(project: &Project, game: &'static Game, runs: u32) -> Result<String> {
    let mut table = format!(
        "| Chapter | Level | Seconds | {} |\n|{}\n",
        PLAYERS.join(" | "),
        " --- |".repeat(6)
    );
    let levels = block_on(LevelIndex::read(project.resources().clone()));
    for level in levels.with_an_end(game) {
        let survey = survey(&project.source, game, &level.name, runs)?;
        let shares = survey
            .runs
            .each_ref()
            .map(|all| 100 * all.iter().filter(|run| run.survived).count() / all.len());
        let longest = survey
            .runs
            .iter()
            .flatten()
            .map(|run| run.seconds)
            .fold(0.0, f32::max);
        let chapter = level
            .chapter()
            .map(|number| number.to_string())
            .unwrap_or_default();
        let title = level.title();
        table += &format!(
            "| {chapter} | {title} | {longest:.0} |{}\n",
            shares.map(|share| format!(" {share}% |")).concat()
        );
    }
    Ok(table)
}

/// Each core takes the next run that nobody has played. A run depends only on its seed and its player.
fn survey(source: &Source, game: &'static Game, level: &str, runs: u32) -> Result<Survey> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} runs, {eta} left")?;
    let next = AtomicU32::new(0);
    let progress = ProgressBar::new(u64::from(runs) * 3).with_style(style);
    let open = |player: usize| -> Result<Player> {
        let driver = Driver::Bot([game.novice, game.autopilot, game.expert][player]);
        let options = Options {
            game: Some(game),
            level: Some(game.level(level)?),
            driver,
            ..Options::default()
        };
        let mut arcade = source.arcade(options)?;
        arcade.finish_loading().map(|()| arcade)
    };
    let tuning = fingerprint(
        game,
        &open(0)?.engine.resource_manager.request(game.level(level)?),
    );
    let work = || -> Result<Vec<(usize, BotRun)>> {
        let mut arcades = [open(0)?, open(1)?, open(2)?];
        let mut played = Vec::new();
        for job in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|job| *job < runs * 3)
        {
            // The longest runs first, so that no core is left with one at the end.
            let player = 2 - (job / runs) as usize;
            played.push((
                player,
                play(&mut arcades[player], job % runs + 1, game.survey.1)?,
            ));
            progress.inc(1);
        }
        Ok(played)
    };
    let mut survey = Survey {
        tuning,
        runs: Default::default(),
    };
    thread::scope(|scope| -> Result<()> {
        let workers: Vec<_> = (0..thread::available_parallelism()?.get())
            .map(|_| scope.spawn(work))
            .collect();
        for worker in workers {
            let played = worker.join().map_err(|_| anyhow!("a run panicked"))??;
            played
                .into_iter()
                .for_each(|(player, outcome)| survey.runs[player].push(outcome));
        }
        Ok(())
    })?;
    progress.finish_and_clear();
    survey
        .runs
        .iter_mut()
        .for_each(|runs| runs.sort_by_key(|outcome| outcome.seed));
    Ok(survey)
}

fn play(arcade: &mut Headless, seed: u32, most_seconds: u32) -> Result<BotRun> {
    arcade.restart(seed.into())?;
    while arcade.shell.run.phase != Phase::Over && arcade.shell.run.tick < most_seconds * 60 {
        arcade.tick()?;
    }
    let run = &arcade.shell.run;
    let over = run.phase == Phase::Over;
    let cause = if over {
        run.cause.clone()
    } else {
        "still playing".to_owned()
    };
    Ok(BotRun {
        seed,
        score: run.score,
        seconds: run.tick as f32 * TICK,
        cause,
        survived: match run.has_end() {
            true => run.stars() > 0,
            false => !over || run.may_play_on,
        },
    })
}
