//! Plays every shipped level by its proof, and reports its ticks and its draw calls.

mod windowed;

use anyhow::{Context, Result};
use fyrox::plugin::PluginContext;
use night_arcade::{
    GAMES,
    app::{Host, Options},
    records::parse_replay,
    replay::Replay,
};
use serde::{Deserialize, Serialize};
use std::{fs, path::Path, time::Instant};

/// A frame is drawn for this many ticks.
const TICKS_A_FRAME: u32 = 6;

#[derive(Default, Serialize, Deserialize)]
struct Row {
    steps: u32,
    /// The milliseconds of each step that had no frame before it.
    ticks: Vec<f64>,
    draws: usize,
    peak_memory: f32,
    #[serde(skip)]
    since: Option<Instant>,
}

impl windowed::Meter for Row {
    fn hurry(&mut self, _: &PluginContext) -> bool {
        self.ticks.extend(
            self.since
                .map(|since| since.elapsed().as_secs_f64() * 1000.0),
        );
        self.steps += 1;
        self.since =
            (!self.steps.is_multiple_of(TICKS_A_FRAME) && self.draws > 0).then(Instant::now);
        self.since.is_some()
    }
}

impl Host for Row {
    fn drew(&mut self, draw_calls: usize) {
        self.draws = self.draws.max(draw_calls);
        self.since = None;
    }
}

fn proofs() -> Result<Vec<Replay>> {
    let mut files = Vec::new();
    for game in GAMES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(game.path(""));
        files.extend(fs::read_dir(folder)?.flatten().map(|entry| entry.path()));
    }
    files.retain(|file| file.to_string_lossy().ends_with(".proof.ron"));
    files.sort();
    files
        .iter()
        .map(|file| parse_replay(&fs::read(file)?))
        .collect()
}

fn measure(row: usize) -> Result<Row> {
    let proof = proofs()?.swap_remove(row);
    let ticks = Some(
        proof
            .outcome
            .context("a proof has no outcome")?
            .ticks
            .into(),
    );
    let row = windowed::play(
        Options {
            ticks,
            ..Options::replaying(proof)?
        },
        "High",
        [390, 844],
        Row::default(),
    )?;
    Ok(Row {
        peak_memory: windowed::status("VmHWM"),
        ..row.take()
    })
}

fn main() -> Result<()> {
    let proofs = proofs()?;
    let Some(rows) = windowed::rows(proofs.len(), measure)? else {
        return Ok(());
    };
    println!(
        "| Game | Level | Mean tick, ms | Most draw calls | Peak memory, MiB |\n|{}",
        " --- |".repeat(5)
    );
    for (
        proof,
        Row {
            ticks,
            draws,
            peak_memory,
            ..
        },
    ) in proofs.into_iter().zip(rows)
    {
        let level = proof.level.unwrap_or_default();
        let mean = ticks.iter().sum::<f64>() / ticks.len() as f64;
        println!(
            "| {} | {level} | {mean:.2} | {draws} | {peak_memory:.0} |",
            proof.game
        );
    }
    Ok(())
}
