//! Thirty minutes of each game, with restarts and drawing, to see that nothing piles up.

mod windowed;

use anyhow::Result;
use fyrox::plugin::PluginContext;
use night_arcade::{
    GAMES,
    app::{Host, Options},
    script::prelude::*,
    session::Driver,
};
use serde::{Deserialize, Serialize};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Three minutes, the usual time that a game is played.
const SPELL: u64 = 3 * 60 * 60;
const SPELLS: usize = 10;
/// The most that a slow device plays between two frames.
const TICKS_A_FRAME: u64 = 15;

/// The most that was seen in one spell.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Peaks {
    heap: f32,
    /// With the graphics driver's memory.
    resident: f32,
    nodes: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Soak {
    steps: u64,
    ticks: u64,
    frames: u32,
    runs: u32,
    spells: [Peaks; SPELLS],
    #[serde(skip)]
    scene: Handle<Scene>,
}

impl Soak {
    fn peaks(&mut self) -> &mut Peaks {
        &mut self.spells[((self.ticks / SPELL) as usize).min(SPELLS - 1)]
    }
}

impl windowed::Meter for Soak {
    fn hurry(&mut self, ctx: &PluginContext) -> bool {
        if let Some((scene, _)) = ctx.scenes.pair_iter().next() {
            self.runs += u32::from(std::mem::replace(&mut self.scene, scene) != scene);
        }
        let nodes = ctx.scenes.iter().map(|scene| scene.graph.node_count());
        let widgets = ctx
            .user_interfaces
            .iter()
            .map(|ui| ui.nodes().alive_count());
        let peaks = self.peaks();
        peaks.nodes = peaks.nodes.max(nodes.chain(widgets).sum());
        // Not by ticks: after a restart none passes until the event loop has had a turn.
        self.steps += 1;
        !self.steps.is_multiple_of(TICKS_A_FRAME)
    }
}

impl Host for Soak {
    fn ticked(&mut self, _: &dyn Fn() -> serde_json::Value) -> Result<()> {
        self.ticks += 1;
        Ok(())
    }

    fn drew(&mut self, _: usize) {
        self.frames += 1;
        let heap = HEAP.stats();
        let peaks = self.peaks();
        peaks.heap = peaks
            .heap
            .max((heap.bytes_allocated - heap.bytes_deallocated) as f32 / (1 << 20) as f32);
        peaks.resident = peaks.resident.max(windowed::status("VmRSS"));
    }
}

fn soak(game: usize) -> Result<Soak> {
    let ticks = Some(SPELL * SPELLS as u64);
    let options = Options {
        game: Some(GAMES[game]),
        driver: Driver::Autopilot,
        ticks,
        ..Options::default()
    };
    Ok(windowed::play(options, "High", [130, 280], Soak::default())?.take())
}

fn main() -> Result<()> {
    let Some(rows) = windowed::rows(GAMES.len(), soak)? else {
        return Ok(());
    };
    println!("| Game | Runs | Frames | Most of | Minutes 0 to 3 | 3 to 12 | 12 to 21 | 21 to 30 |");
    println!("|{}", " --- |".repeat(8));
    for (
        game,
        Soak {
            frames,
            runs,
            spells,
            ..
        },
    ) in GAMES.iter().zip(rows)
    {
        let line = |head: &str, name: &str, decimals: usize, of: fn(&Peaks) -> f32| {
            let most = |spells: &[Peaks]| {
                format!("{:.decimals$}", spells.iter().map(of).fold(0.0, f32::max))
            };
            let cells: Vec<_> = [&spells[..1]]
                .into_iter()
                .chain(spells[1..].chunks(3))
                .map(most)
                .collect();
            println!("| {head} | {name} | {} |", cells.join(" | "));
        };
        line(
            &format!("{} | {runs} | {frames}", game.id),
            "Heap, MiB",
            1,
            |peaks| peaks.heap,
        );
        line("| |", "Resident, MiB", 0, |peaks| peaks.resident);
        line("| |", "Nodes and widgets", 0, |peaks| peaks.nodes as f32);
    }
    Ok(())
}
