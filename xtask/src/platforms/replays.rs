//! Plays replays on another platform, and compares their ends with this machine's.

use crate::{assets, root, setup};
use anyhow::{Result, anyhow, ensure};
use serde_json::Value;
use std::{ffi::OsString, path::PathBuf, thread};
use xshell::{Shell, cmd};

const CODES: &str = "game/tests/fixtures/codes_v1";

/// The shipped proofs, and the replays and codes among the fixtures, by their paths in the project.
pub fn all() -> Result<Vec<String>> {
    let named = |file: &PathBuf| assets::relative(file, &root());
    let mut files = assets::files(&root().join("data"))?;
    files.extend(assets::files(&root().join("game/tests/fixtures/v1"))?);
    files.extend(assets::files(&root().join(CODES))?);
    // Some of these are for levels that only the fixtures have.
    files.retain(|file| !file.iter().any(|folder| folder == "with_levels"));
    let old = |name: &str| {
        name.ends_with(".ron")
            && ["/runs/", "/best-", "/daily-"]
                .iter()
                .any(|it| name.contains(it))
    };
    let names: Vec<_> = files.iter().map(named).collect::<Result<_>>()?;
    Ok(names
        .into_iter()
        .filter(|name| name.ends_with(".proof.ron") || name.starts_with(CODES) || old(name))
        .collect())
}

/// `foreign` is the command that starts the other platform's game.
pub fn compare(sh: &Shell, foreign: &[OsString], replays: &[String]) -> Result<()> {
    ensure!(!replays.is_empty(), "there are no replays to compare");
    let own = [setup::program(sh, "night-arcade")?.into()];
    let compare_all = |sh: Shell, share: &[String]| {
        share.iter().try_for_each(|replay| {
            let ours = end_of(&sh, &own, replay)?;
            let theirs = end_of(&sh, foreign, replay)?;
            ensure!(
                ours == theirs,
                "{replay} ends differently:\n{ours}\n{theirs}"
            );
            println!("{replay} ends the same, at tick {}", ours["tick"]);
            Ok(())
        })
    };
    let shares = replays.chunks(
        replays
            .len()
            .div_ceil(thread::available_parallelism()?.get()),
    );
    thread::scope(|scope| {
        let start = |(share, sh)| scope.spawn(move || compare_all(sh, share));
        let workers: Vec<_> = shares.map(|share| (share, sh.clone())).map(start).collect();
        workers.into_iter().try_for_each(|worker| {
            worker
                .join()
                .map_err(|_| anyhow!("a comparison panicked"))?
        })
    })
}

fn end_of(sh: &Shell, game: &[OsString], replay: &str) -> Result<Value> {
    let saves = sh.create_temp_dir()?;
    let saves = saves.path();
    let run = match replay.starts_with(CODES) {
        true => vec![
            "--watch".to_owned(),
            "--code".to_owned(),
            sh.read_file(replay)?.trim().to_owned(),
        ],
        false => vec!["--replay".to_owned(), replay.to_owned()],
    };
    let state = cmd!(
        sh,
        "env {game...} --headless --data data --save-dir {saves} {run...}"
    )
    .read()?;
    Ok(serde_json::from_str(&state)?)
}
