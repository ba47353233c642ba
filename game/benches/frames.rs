//! Times whole frames of each game's busiest play, with both renderers, and then the game at rest.

mod windowed;

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use fyrox::plugin::PluginContext;
use night_arcade::{
    app::{Host, Options},
    catalog::game_named,
    input::{Input, KeyCode},
    session::Driver,
};
use serde::{Deserialize, Serialize};
use std::time::Instant;

/// The rows for each game: a name, and the graphics setting. The last is the baseline.
const WAYS: [(&str, &str); 3] = [
    ("Lean, Low", "Low"),
    ("Lean, High", "High"),
    ("Engine", "High"),
];
/// Ticks that are drawn but not measured, before the play and before the rest.
const SETTLE: u64 = 120;
const REST: u64 = 240;

/// The ticks in which the autopilot has most on screen.
#[derive(Clone, Deserialize)]
struct Stretch {
    game: String,
    seed: u64,
    from: u64,
    to: u64,
}

fn stretches() -> Result<Vec<Stretch>> {
    Ok(serde_json::from_str(include_str!("busiest.json"))?)
}

struct Timer {
    stretch: Stretch,
    ticks: u64,
    first_frame: Option<Instant>,
    frames: Vec<(Instant, usize)>,
    /// At the start and the end of the play, and of the rest.
    clocks: Vec<(Instant, ProcessTime)>,
}

impl windowed::Meter for Timer {
    fn hurry(&mut self, _: &PluginContext) -> bool {
        self.first_frame.is_some() && self.ticks + SETTLE < self.stretch.from
    }
}

impl Host for Timer {
    fn poll_gamepads(&mut self) -> Vec<Input> {
        (self.ticks == self.stretch.to)
            .then_some(Input::Press(KeyCode::KeyP))
            .into_iter()
            .collect()
    }

    fn ticked(&mut self, state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        self.ticks += 1;
        let Stretch { from, to, .. } = self.stretch;
        if [from, to, to + SETTLE, to + SETTLE + REST].contains(&self.ticks) {
            self.clocks.push((Instant::now(), ProcessTime::now()));
            let state = state();
            let phase = if self.ticks > to { "paused" } else { "playing" };
            ensure!(
                state["phase"] == phase && state["tick"] == self.ticks.min(to),
                "busiest.json is out of date"
            );
        }
        Ok(())
    }

    fn drew(&mut self, draw_calls: usize) {
        self.first_frame = self.first_frame.or((self.ticks > 0).then(Instant::now));
        if (self.stretch.from..self.stretch.to).contains(&self.ticks) {
            self.frames.push((Instant::now(), draw_calls));
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Row {
    median: f64,
    worst: f64,
    draws: usize,
    first_frame: f32,
    memory: f32,
    /// Percent of a core, in play and paused.
    cpu: Vec<f32>,
}

fn measure(row: usize) -> Result<Row> {
    let stretch = stretches()?.swap_remove(row / WAYS.len());
    let (way, quality) = WAYS[row % WAYS.len()];
    let options = Options {
        game: Some(game_named(&stretch.game)?),
        seed: Some(stretch.seed),
        driver: Driver::Autopilot,
        ticks: Some(stretch.to + SETTLE + REST),
        engine_renderer: way == "Engine",
        ..Options::default()
    };
    let start = Instant::now();
    let timer = Timer {
        stretch,
        ticks: 0,
        first_frame: None,
        frames: Vec::new(),
        clocks: Vec::new(),
    };
    let timer = windowed::play(options, quality, [390, 844], timer)?;

    let Timer {
        first_frame,
        frames,
        clocks,
        ..
    } = &*timer.borrow();
    let mut times: Vec<_> = frames
        .windows(2)
        .map(|two| (two[1].0 - two[0].0).as_secs_f64() * 1000.0)
        .collect();
    ensure!(!times.is_empty(), "too few frames were drawn");
    times.sort_by(f64::total_cmp);
    let share = |[from, to]: &[(Instant, ProcessTime); 2]| {
        to.1.duration_since(from.1).div_duration_f32(to.0 - from.0)
    };
    Ok(Row {
        median: times[times.len() / 2],
        worst: times[times.len() * 99 / 100],
        draws: frames.iter().map(|frame| frame.1).max().unwrap_or(0),
        first_frame: (first_frame.context("no frame was drawn")? - start).as_secs_f32(),
        memory: windowed::status("VmHWM"),
        cpu: clocks
            .as_chunks()
            .0
            .iter()
            .map(|ends| 100.0 * share(ends))
            .collect(),
    })
}

fn main() -> Result<()> {
    let stretches = stretches()?;
    let Some(rows) = windowed::rows(stretches.len() * WAYS.len(), measure)? else {
        return Ok(());
    };
    println!(
        "| Game | Renderer | Median frame, ms | Times the engine's speed | 99th percentile, ms | Most draw calls \
         | First frame, s | Peak memory, MiB | % of a core: play, paused |\n|{}",
        " --- |".repeat(9)
    );
    for (Stretch { game, .. }, rows) in stretches.iter().zip(rows.chunks(WAYS.len())) {
        for (
            (way, _),
            Row {
                median,
                worst,
                draws,
                first_frame,
                memory,
                cpu,
            },
        ) in WAYS.iter().zip(rows)
        {
            let gain = rows[WAYS.len() - 1].median / median;
            let play = cpu[0];
            let paused = cpu[1];
            println!(
                "| {game} | {way} | {median:.1} | {gain:.1} | {worst:.1} | {draws} | {first_frame:.1} | {memory:.0} \
                 | {play:.0}, {paused:.1} |"
            );
        }
    }
    Ok(())
}
