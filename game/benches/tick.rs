//! Times whole ticks with the HUD, sound and effects on: everything but drawing.

use anyhow::{Context, Result, ensure};
use fyrox::{core::log::Log, resource::model::ModelResourceExtension};
use night_arcade::{
    GAMES, Game,
    save::Memory,
    script::prelude::*,
    shell::{Driver, Headless, Options, Shell},
    zenith_cube::{self, Corridor, Cube, DangerLine, bots},
};
use std::{path::Path, time::Instant};

fn open(game: &'static Game, driver: Driver) -> Result<Headless> {
    let options = Options { game: Some(game), seed: Some(1), driver, ..Options::default() };
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
    Headless::new(Shell::new(options, Box::new(Memory::default()), Box::new(())), &data)
}

fn time(arcade: &mut Headless, ticks: u32, times: &mut Vec<f64>) -> Result<()> {
    for _ in 0..ticks {
        let start = Instant::now();
        arcade.tick()?;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let (mean, at) =
        (times.iter().sum::<f64>() / times.len() as f64, |share: f64| times[(times.len() as f64 * share) as usize]);
    println!("| {name} | {mean:.2} | {:.2} | {:.2} |", at(0.5), at(0.99));
}

/// A corridor full from ceiling to floor, in which two touching 2s are about to set off a chain of five merges.
fn full_corridor() -> Result<Headless> {
    let mut arcade = open(&zenith_cube::GAME, Driver::Bot(bots::idle))?;
    let scene = arcade.unstarted_scene()?;
    let (corridor, script) = scene.graph.first::<Corridor>().context("no corridor")?;
    let (corridor, prefab) = (corridor.handle(), script.cube.as_ref().context("no cube")?.clone());
    let mut fuse = Handle::NONE;
    for (column, row) in (0..5).flat_map(|column| (0..14).map(move |row| (column, row))) {
        let place = Vector3::new(1.06 * (column - 2) as f32, 11.7 - row as f32, 0.0);
        let cube = prefab.begin_instantiation(scene).with_position(place).finish();
        scene.graph.link_nodes(cube, corridor);
        if (column, row) == (2, 13) {
            fuse = cube;
        }
        let chain = [zenith_cube::ZENITH, 2, 4, 8, 16, 32].get(13 - row).filter(|_| column == 2);
        // Zenith Cubes do not merge, so the rest stay as they are.
        *scene.graph.script_mut::<Cube>(cube).ok().context("no Cube script")?.value =
            chain.copied().unwrap_or(zenith_cube::ZENITH);
    }
    let line = scene.graph.first::<DangerLine>().context("no line")?.0.handle();
    scene.graph[line].set_position_xyz(0.0, -3.0, 0.0);
    let referee = scene.graph.first::<zenith_cube::Referee>().context("no referee")?.0.handle();
    scene.graph.script_mut::<zenith_cube::Referee>(referee).ok().context("no referee")?.won = true;
    arcade.finish_loading()?;
    // The run's start, which makes all 70 bodies at once, is no part of play.
    time(&mut arcade, 5, &mut Vec::new())?;
    let graph = &mut arcade.engine.scenes[arcade.shell.scene()].graph;
    *graph.script_mut::<Cube>(fuse).ok().context("no Cube script")?.value = 2;
    Ok(arcade)
}

fn main() -> Result<()> {
    Log::set_log_info(false);
    println!("| Tick, in ms | Mean | Median | 99th percentile |\n| --- | --- | --- | --- |");
    for game in GAMES {
        let (mut arcade, mut times) = (open(game, Driver::Autopilot)?, Vec::new());
        arcade.finish_loading()?;
        while !arcade.shell.finished() && times.len() < 7200 {
            time(&mut arcade, 1, &mut times)?;
        }
        report(&format!("{}, autopilot", game.id), times);
    }
    let mut times = Vec::new();
    for _ in 0..20 {
        let mut arcade = full_corridor()?;
        time(&mut arcade, 60, &mut times)?;
        ensure!(arcade.state()["cubes"].as_array().map(Vec::len) == Some(65), "the chain was not five merges");
    }
    report("zenith-cube, 70 cubes and a five-merge chain", times);
    Ok(())
}
