//! `editor share`: a level as a code, with a run that is proved on the level as the code has it.

use crate::{
    check, lost_in_code,
    project::{Project, game_of_level, in_file},
    proof, solve,
};
use anyhow::{Context, Result, bail};
use fyrox::resource::model::Model;
use night_arcade::{
    app::Options,
    blueprint::{Blueprint, Kit},
    code::{SharedLevel, WinningRun, rules_hash},
    levels::LevelInfo,
    replay::Replay,
    run::{Ending, Outcome},
    session::fingerprint,
    validate::file_problems,
};
use std::path::Path;

pub fn run(project: &Project, path: &Path) -> Result<SharedLevel> {
    let shown = path.display();
    let game = game_of_level(path)
        .with_context(|| format!("{shown} is not a level in a game's folder"))?;
    let file = project.load_whole(path)?;
    let problems = file_problems(path, &file, project.resources());
    let file = file.try_cast::<Model>().context("it is no scene")?;
    if let Some(problem) = check::first_sure_problem(game, &file, &problems) {
        bail!("{}", in_file(path, problem));
    }
    let scene = file.data_ref().get_scene().clone();
    if LevelInfo::of(&scene.graph).is_err() {
        bail!("{shown} is endless: no node has a Level script, and a code holds a run that wins");
    }
    let kit = project.kit(game)?;
    let blueprint = kit.read(&scene.graph);
    if let Some(problem) = lost_in_code::first_problem(&scene, &blueprint, &kit) {
        bail!("{}", in_file(path, &problem));
    }
    let source = &project.source;
    let kept = proof::read(source, path).ok().flatten();
    let own = match kept.filter(|kept| proof::play(source, game, path, kept.clone()).is_ok()) {
        Some(kept) => Some(kept),
        None => solve::run(source, path).and_then(|_| proof::read(source, path))?,
    };
    prove(
        project,
        &kit,
        &blueprint,
        own.context("its proof was not written")?,
    )
    .with_context(|| shown.to_string())
}

/// A code's numbers are whole thousandths, so the level's own proof may not hold for it. Then it gets another.
fn prove(project: &Project, kit: &Kit, blueprint: &Blueprint, own: Replay) -> Result<SharedLevel> {
    let rules = rules_hash(&fingerprint(kit.game, &kit.build(blueprint)?.into_level()));
    let claimed = WinningRun {
        rules,
        // A proof that was typed by hand says nothing of its end.
        outcome: Outcome {
            ticks: proof::LONGEST_RUN,
            speed: 100,
            ending: Ending::Won { stars: 3 },
            score: 0,
        },
        inputs: own.inputs,
    };
    let open = |watches| {
        let options = Options::sharing(SharedLevel::new(blueprint, &claimed)?, watches);
        project.source.arcade(Options {
            ticks: Some(proof::LONGEST_RUN.into()),
            ..options
        })
    };
    let mut arcade = open(true)?;
    arcade.play_out()?;
    let mut inputs = claimed.inputs.clone();
    if arcade.shell.run.stars() < 3 {
        arcade = open(false)?;
        arcade.finish_loading()?;
        inputs = solve::search(kit.game, &mut arcade)
            .context("with its numbers rounded to thousandths it is not won")?;
    }
    let outcome = arcade.shell.run.outcome();
    inputs.retain(|(tick, _)| *tick < outcome.ticks);
    SharedLevel::new(
        blueprint,
        &WinningRun {
            rules,
            outcome,
            inputs,
        },
    )
}
