//! The three bots against the default level. `--nocapture` prints the table for the manual.

use super::*;
use night_arcade::input::Autopilot;

const SEEDS: u64 = 50;
const LIMIT_TICKS: u32 = 20 * 60 * 60;

struct BotRun {
    seconds: f32,
    won: bool,
    by_zenith_cube: bool,
}

fn outcomes(name: &str, bot: fn(u64) -> Box<dyn Autopilot>) -> Vec<BotRun> {
    let play = |seed| {
        let mut play = Setup::game(&GAME, seed)
            .driven_by(Driver::Bot(bot))
            .unwatched()
            .open();
        let ticks = play.until(LIMIT_TICKS, |play| play.phase() == Phase::Over);
        let by_zenith_cube = play.arcade.shell.run.highlight == ZENITH;
        BotRun {
            seconds: ticks as f32 * TICK,
            won: play.script::<Referee>().won,
            by_zenith_cube,
        }
    };
    let threads = std::thread::available_parallelism().unwrap().get();
    let mut outcomes: Vec<_> = std::thread::scope(|scope| {
        let share = |first: u64| {
            scope.spawn(move || {
                (first..=SEEDS)
                    .step_by(threads)
                    .map(play)
                    .collect::<Vec<_>>()
            })
        };
        let workers: Vec<_> = (1..=threads as u64).map(share).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    });
    outcomes.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    for won in [true, false] {
        let group: Vec<_> = outcomes
            .iter()
            .filter(|outcome| outcome.won == won)
            .collect();
        if let [first, .., last] | [first @ last] = group[..] {
            let verb = if won { "wins" } else { "loses" };
            let median = group[group.len() / 2].seconds;
            let cubes = group
                .iter()
                .filter(|outcome| outcome.by_zenith_cube)
                .count();
            let count = group.len();
            let first = first.seconds;
            let last = last.seconds;
            println!(
                "{name} {verb} {count} of {SEEDS} ({cubes} with a 2048): {first:.0} to {last:.0} s, median {median:.0} s"
            );
        }
    }
    outcomes
}

#[test]
#[ignore = "takes minutes; cargo xtask test --balance runs it"]
fn an_idle_player_loses_in_40_to_90_seconds() {
    assert!(
        outcomes("idle", bots::idle)
            .iter()
            .all(|outcome| !outcome.won && (40.0..=90.0).contains(&outcome.seconds))
    );
}

#[test]
#[ignore = "takes minutes; cargo xtask test --balance runs it"]
fn a_random_player_wins_under_5_percent() {
    let wins = outcomes("random", bots::random)
        .iter()
        .filter(|outcome| outcome.won)
        .count();
    assert!(wins * 100 < 5 * SEEDS as usize);
}

#[test]
#[ignore = "takes minutes; cargo xtask test --balance runs it"]
fn an_aiming_player_wins_20_to_70_percent_in_3_to_8_minutes() {
    let wins: Vec<_> = outcomes("aiming", bots::aiming)
        .into_iter()
        .filter(|outcome| outcome.won)
        .collect();
    assert!((20..=70).contains(&(wins.len() * 100 / SEEDS as usize)));
    assert!(
        wins.iter()
            .all(|win| (180.0..=480.0).contains(&win.seconds))
    );
}
