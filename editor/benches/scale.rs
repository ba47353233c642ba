//! Times loading, a tick, `check` and `solve` for a shipped level, and for one that is laid out ten times.
#![expect(
    clippy::unwrap_used,
    reason = "it shares the tests' helpers, which fail by panicking"
)]

#[path = "../tests/commands/copy.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod copy;
#[path = "../../game/tests/support/frozen.rs"]
mod frozen;
#[path = "../../game/tests/support/repeated.rs"]
mod repeated;

use copy::Copy;
use fyrox::core::log::Log;
use night_arcade::{
    GAMES, Game,
    app::{Options, Shell},
    platform::Headless,
    records::parse_replay,
    save::Memory,
};
use std::{fs, time::Instant};

fn seconds<T>(work: impl FnOnce() -> T) -> (T, f32) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f32())
}

fn measure(game: &'static Game, name: &str, times: u8) {
    let copy = Copy::of_shipped();
    let (_, check_without) = seconds(|| copy.editor(&["check"]));
    let file = copy.editor(&["new", game.id, "Long"]).trim().to_owned();
    let shipped = frozen::shipped_data().with_file_name(game.level(name).unwrap());
    fs::copy(shipped, copy.path(&file)).unwrap();
    let mut pieces = 0;
    copy.edit(&file, |graph| {
        repeated::repeat(game, graph, times);
        pieces = game.placed(graph).len();
    });
    let (_, solve) = seconds(|| copy.editor(&["solve", &file]));
    let (_, check) = seconds(|| copy.editor(&["check"]));
    let proof = fs::read(copy.path(&file).with_extension("proof.ron")).unwrap();
    let options = Options::replaying(parse_replay(&proof).unwrap()).unwrap();
    let mut shell = Shell::new(options, Box::new(Memory::default()), Box::new(()));
    shell.services.presenting = false;
    let (mut arcade, load) = seconds(|| Headless::start(shell, &copy.path("")).unwrap());
    let ((), play) = seconds(|| {
        while !arcade.shell.finished() {
            arcade.tick().unwrap();
        }
    });
    let tick = play * 1000.0 / arcade.shell.run.tick as f32;
    println!(
        "| `{name}` × {times} | {pieces} | {load:.1} | {tick:.2} | {:.1} | {solve:.1} |",
        check - check_without
    );
}

fn main() {
    Log::set_log_info(false);
    println!(
        "| Level | Pieces | Loading, s | Mean tick, ms | Added to `check`, s | `solve`, s |\n|{}",
        " --- |".repeat(6)
    );
    for (game, name) in GAMES.into_iter().zip(["lantern_lane", "zigzag_falls"]) {
        for times in [1, 10] {
            measure(game, name, times);
        }
    }
}
