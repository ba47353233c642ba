//! Times whole ticks with the HUD, sound and effects on: everything but drawing.

#[path = "../tests/support/unstarted.rs"]
mod unstarted;

use anyhow::{Context, Result, ensure};
use fyrox::{
    core::log::Log,
    resource::model::ModelResourceExtension,
    scene::dim2::collider::{Collider, ColliderShape},
};
use night_arcade::{
    GAMES, Game,
    app::{Options, Shell},
    platform::Headless,
    records::parse_replay,
    save::Memory,
    script::prelude::*,
    session::Driver,
    zenith_cube::{self, Corridor, Cube, DangerLine, bots},
};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::{
    alloc::System,
    fs,
    path::{Path, PathBuf},
    time::Instant,
};
use unstarted::Unstarted;

/// A late level of each game.
const LEVELS: [(&str, &str); 3] = [
    ("moon_flap", "the_citadel"),
    ("gem_catcher", "harvest_king"),
    ("zenith_cube", "zenith"),
];

fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")
}

fn start(options: Options) -> Result<Headless> {
    Headless::new(
        Shell::new(options, Box::new(Memory::default()), Box::new(())),
        &data(),
    )
}

fn open(game: &'static Game, driver: Driver) -> Result<Headless> {
    start(Options {
        game: Some(game),
        seed: Some(1),
        driver,
        ..Options::default()
    })
}

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Each tick's milliseconds and allocations.
type Ticks = Vec<(f64, usize)>;

fn time(arcade: &mut Headless, count: u32, ticks: &mut Ticks) -> Result<()> {
    for _ in 0..count {
        let start = Instant::now();
        let heap = Region::new(HEAP);
        arcade.tick()?;
        ticks.push((
            start.elapsed().as_secs_f64() * 1000.0,
            heap.change().allocations,
        ));
    }
    Ok(())
}

fn report(name: &str, mut ticks: Ticks) {
    ticks.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mean = ticks.iter().map(|tick| tick.0).sum::<f64>() / ticks.len() as f64;
    let allocations = ticks.iter().map(|tick| tick.1).sum::<usize>() / ticks.len();
    let at = |percent: usize| ticks[ticks.len() * percent / 100].0;
    let share = 100.0 * mean / f64::from(1000.0 * TICK);
    println!(
        "| {name} | {mean:.2} | {share:.1} | {:.2} | {:.2} | {allocations} |",
        at(50),
        at(99)
    );
}

/// A corridor full from ceiling to floor, in which two touching 2s are about to set off a chain of five merges.
fn full_corridor(columns: i32) -> Result<Headless> {
    let mut arcade = open(&zenith_cube::GAME, Driver::Bot(bots::idle))?;
    let scene = arcade.unstarted_scene()?;
    let (corridor, script) = scene.graph.first::<Corridor>().context("no corridor")?;
    let ceiling = *script.ceiling;
    let floor = *script.floor;
    let right_wall = *script.right_wall;
    let corridor = corridor.handle();
    let prefab = script.cube.as_ref().context("no cube")?.clone();
    let added = 1.06 * (columns - 5) as f32;
    scene.graph[right_wall]
        .local_transform_mut()
        .offset(Vector3::x() * added);
    for part in [ceiling.to_base(), floor.to_base()]
        .into_iter()
        .flat_map(|body| scene.graph[body].children().to_vec())
        .collect::<Vec<_>>()
    {
        if let Some(ColliderShape::Cuboid(slab)) = scene.graph[part]
            .cast_mut::<Collider>()
            .map(Collider::shape_mut)
        {
            slab.half_extents.x += added;
        }
    }
    let mut fuse = Handle::NONE;
    for (column, row) in (0..columns).flat_map(|column| (0..14).map(move |row| (column, row))) {
        let place = Vector3::new(1.06 * (column - 2) as f32, 11.7 - row as f32, 0.0);
        let cube = prefab
            .begin_instantiation(scene)
            .with_position(place)
            .finish();
        scene.graph.link_nodes(cube, corridor);
        if (column, row) == (2, 13) {
            fuse = cube;
        }
        let chain = [zenith_cube::ZENITH, 2, 4, 8, 16, 32]
            .get(13 - row)
            .filter(|_| column == 2);
        // No two of the rest that touch are equal, so they stay as they are.
        let filler = [128, 256, 512, 1024][(column as usize % 2) * 2 + row % 2];
        *scene
            .graph
            .script_mut::<Cube>(cube)
            .ok()
            .context("no Cube script")?
            .value = chain.copied().unwrap_or(filler);
    }
    let line = scene
        .graph
        .first::<DangerLine>()
        .context("no line")?
        .0
        .handle();
    scene.graph[line].set_position_xyz(0.0, -3.0, 0.0);
    let referee = scene
        .graph
        .first::<zenith_cube::Referee>()
        .context("no referee")?
        .0
        .handle();
    scene
        .graph
        .script_mut::<zenith_cube::Referee>(referee)
        .ok()
        .context("no referee")?
        .won = true;
    arcade.finish_loading()?;
    // The run's start, which makes all the bodies at once, is no part of play.
    time(&mut arcade, 5, &mut Vec::new())?;
    let graph = &mut arcade.engine.scenes[arcade.shell.scene()].graph;
    *graph
        .script_mut::<Cube>(fuse)
        .ok()
        .context("no Cube script")?
        .value = 2;
    Ok(arcade)
}

fn main() -> Result<()> {
    Log::set_log_info(false);
    println!("| Tick, in ms | Mean | % of the budget | Median | 99th percentile | Allocations |");
    println!("|{}", " --- |".repeat(6));
    for game in GAMES {
        let mut arcade = open(game, Driver::Autopilot)?;
        let mut times = Vec::new();
        arcade.finish_loading()?;
        while !arcade.shell.finished() && times.len() < 7200 {
            time(&mut arcade, 1, &mut times)?;
        }
        report(&format!("{}, autopilot", game.id), times);
    }
    for (game, level) in LEVELS {
        let proof = parse_replay(&fs::read(data().join(format!("{game}/{level}.proof.ron")))?)?;
        let mut arcade = start(Options::replaying(proof)?)?;
        let mut times = Vec::new();
        arcade.finish_loading()?;
        while !arcade.shell.finished() {
            time(&mut arcade, 1, &mut times)?;
        }
        report(&format!("{level}, by its proof"), times);
    }
    for (columns, repeats) in [(5, 20), (50, 4)] {
        let cubes = columns as usize * 14;
        let mut times = Vec::new();
        for _ in 0..repeats {
            let mut arcade = full_corridor(columns)?;
            time(&mut arcade, 60, &mut times)?;
            let left = arcade.state()["cubes"].as_array().map(Vec::len);
            ensure!(left == Some(cubes - 5), "the chain was not five merges");
        }
        report(
            &format!("zenith-cube, {cubes} cubes and a five-merge chain"),
            times,
        );
    }
    Ok(())
}
