//! Proves hot reload on a copy of the project: ten code changes in a row, a compile error and
//! changed assets, in one process and in mid-run.

use crate::{
    assets,
    dev::Rebuilder,
    project_copy::{self, edit},
    screen::Screen,
};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    thread::sleep,
    time::{Duration, Instant},
};
use xshell::{Shell, cmd};

/// Only so that a broken check ends.
const PATIENCE: Duration = Duration::from_secs(600);
const CHANGES: u32 = 10;
/// In `Towers::speed_at`. The state reports its result as `speed`.
const FORMULA: &str = "*self.base_speed + (";
const TOWERS: &str = "game/src/moon_flap/towers.rs";
/// The bat hovers and hits nothing, so that the run outlasts every build. The formula runs at every tick.
const PREPARATION: [(&str, &str, &str); 3] = [
    (
        "game/src/moon_flap/bat.rs",
        "self.vertical_speed += *self.gravity * TICK;",
        "self.vertical_speed = 0.0;",
    ),
    (
        "game/src/moon_flap/collision.rs",
        "pair.touches(graph, bat, radius)",
        "pair.touches(graph, bat, radius) && bat.y > 99.0",
    ),
    (
        TOWERS,
        "let distance = self.speed * TICK;",
        "self.speed = self.speed_at(0); let distance = self.speed * TICK;",
    ),
];

pub fn run(sh: &Shell) -> Result<()> {
    let project = project_copy::fresh(sh)?;
    PREPARATION
        .into_iter()
        .try_for_each(|(file, from, to)| edit(&project.join(file), from, to))?;
    check(sh, &project, &Screen::open("200x300")?.display)
}

fn check(sh: &Shell, project: &Path, display: &str) -> Result<()> {
    let flags = "--replay start.ron --size 120x200 --save-dir saves --trace trace"
        .split(' ')
        .map(str::to_owned);
    sh.write_file(
        project.join("start.ron"),
        r#"(version: 1, game: "moon-flap", seed: 1, inputs: [(0, Start)])"#,
    )?;
    // Software GL draws without a pause, and with threads of its own it would take every core from the compiler.
    let environment = vec![
        ("DISPLAY", display.to_owned()),
        ("LP_NUM_THREADS", "0".to_owned()),
    ];
    let _display = sh.push_env("DISPLAY", display);
    let mut game = Game {
        rebuilder: Rebuilder::start(
            sh,
            project.to_owned(),
            "executor",
            flags.collect(),
            environment,
        )?,
        trace: project.join("trace"),
    };
    game.until(|state| state["score"].as_u64() > Some(0))?;

    let towers = project.join(TOWERS);
    let mut formula = FORMULA.to_owned();
    for change in 1..=CHANGES {
        let speed = 4.25 + 0.125 * f64::from(change);
        let new_field = change == CHANGES;
        let next = format!("{speed:?} + 0.0 * (");
        let saved = Instant::now();
        edit(&towers, &formula, &next)?;
        if new_field {
            edit(&towers, " moths: u32,", " moths: u32,\n    pub added: u64,")?;
        }
        ensure!(
            game.rebuilder.follow_saves()? == Some(true),
            "the change did not compile"
        );
        game.until(|state| state["speed"] == speed)?;
        let kind = if new_field {
            "a new field"
        } else {
            "a changed function"
        };
        println!(
            "From save to effect, for {kind}: {:.1} s",
            saved.elapsed().as_secs_f32()
        );
        formula = next;
    }
    edit(&towers, &formula, "this_does_not_compile + (")?;
    eprintln!("The next error is meant:");
    ensure!(
        game.rebuilder.follow_saves()? == Some(false),
        "a broken build was taken for a good one"
    );
    let tick = game.until(|_| true)?["tick"].as_u64();
    game.until(|state| state["tick"].as_u64() > tick && state["speed"] == 5.5)?;
    the_run_is_unbroken(&game.states()?)?;

    let share = |color: [u8; 3]| -> Result<f32> {
        let picture = cmd!(
            sh,
            "import -silent -window root -crop 120x200+0+0 -depth 8 rgb:-"
        )
        .quiet()
        .output()?
        .stdout;
        let near = |pixel: &&[u8; 3]| {
            pixel
                .iter()
                .zip(color)
                .all(|(found, wanted)| found.abs_diff(wanted) < 90)
        };
        Ok(picture.as_chunks().0.iter().filter(near).count() as f32 / (120.0 * 200.0))
    };
    let mut shows = |color: [u8; 3], change: &dyn Fn() -> Result<()>| -> Result<()> {
        ensure!(
            share(color)? < 0.01,
            "{color:?} is on screen before the change"
        );
        change()?;
        game.until(|_| share(color).is_ok_and(|share| share > 0.01))
            .map(drop)
            .with_context(|| format!("{color:?} never showed"))
    };
    let data = project.join("data");
    let sky = data.join("shared/shaders/sky.shader");
    let moon = data.join("moon_flap/textures/moon.png");
    shows([0, 255, 0], &|| {
        edit(&sky, "vec4(linear(color), 1.0)", "vec4(0.0, 1.0, 0.0, 1.0)")
    })?;
    shows([255, 0, 0], &|| {
        Ok(cmd!(sh, "convert -size 64x64 xc:red PNG32:{moon}")
            .quiet()
            .run()?)
    })?;
    let materials = data.join("moon_flap/materials");
    shows([255, 255, 0], &|| {
        // The moon's material now names another texture.
        let target = data.join("shell/textures/icon.png");
        cmd!(sh, "convert -size 64x64 xc:yellow PNG32:{target}")
            .quiet()
            .run()?;
        edit(
            &materials.join("moon.material"),
            &id_of(&moon)?,
            &id_of(&target)?,
        )
    })?;
    a_save_brings_the_game_back_after_a_panic(&mut game, &towers)
}

fn a_save_brings_the_game_back_after_a_panic(game: &mut Game, towers: &Path) -> Result<()> {
    let panics = "Option::<f32>::None.unwrap() + (";
    edit(towers, "this_does_not_compile + (", panics)?;
    eprintln!("The next panic is meant:");
    game.rebuilder.follow_saves()?;
    let start = Instant::now();
    while game.rebuilder.exited()?.is_none() {
        ensure!(start.elapsed() < PATIENCE, "the game never panicked");
        sleep(Duration::from_millis(100));
    }
    edit(towers, panics, "6.5 + 0.0 * (")?;
    game.rebuilder.follow_saves()?;
    game.until(|state| state["speed"] == 6.5).map(drop)
}

struct Game {
    rebuilder: Rebuilder,
    trace: PathBuf,
}

impl Game {
    fn states(&self) -> Result<Vec<Value>> {
        Ok(fs::read_to_string(&self.trace)?
            .lines()
            .map_while(|line| serde_json::from_str(line).ok())
            .collect())
    }

    fn until(&mut self, done: impl Fn(&Value) -> bool) -> Result<Value> {
        let start = Instant::now();
        loop {
            let text = fs::read_to_string(&self.trace).unwrap_or_default();
            if let Some(state) = text
                .lines()
                .rev()
                .find_map(|line| serde_json::from_str(line).ok())
                .filter(&done)
            {
                return Ok(state);
            }
            ensure!(
                self.rebuilder.exited()?.is_none() && start.elapsed() < PATIENCE,
                "the game stopped, or never got there"
            );
            sleep(Duration::from_millis(100));
        }
    }
}

/// No tick is missing or played twice, no point is lost, and each tower only ever slides.
fn the_run_is_unbroken(states: &[Value]) -> Result<()> {
    let gaps = |state: &Value| {
        state["towers"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|pair| pair["gap_y"].clone())
            .collect::<Vec<_>>()
    };
    for [before, after] in states.windows(2).filter_map(|two| two.first_chunk()) {
        let next_tick = before["tick"].as_u64().map(|tick| tick + 1) == after["tick"].as_u64();
        let kept = gaps(before)
            .iter()
            .skip(1)
            .all(|gap| gaps(after).contains(gap));
        ensure!(
            next_tick && kept && after["score"].as_u64() >= before["score"].as_u64(),
            "{before}\nbecame\n{after}"
        );
    }
    Ok(())
}

fn id_of(asset: &Path) -> Result<String> {
    Ok(assets::id_in_meta(&fs::read_to_string(asset.with_added_extension("meta"))?)?.to_owned())
}
