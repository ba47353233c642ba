//! Every way of starting a run, with every setting and every way of ending it: what it counts for, what its replay
//! shows, and that an unfinished run on another board is still there.

use crate::{chapters::in_chapters, harness::*};
use chrono::NaiveDate;
use night_arcade::{
    GAMES,
    records::daily_seed,
    save::{Board, Record},
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Start {
    Play,
    Retry,
    Daily,
    Level,
    LevelWithAnEnd,
    Link,
    SharedDaily,
    Autopilot,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Setting {
    None,
    Slowed,
    Look,
    Rule,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum End {
    GameOver,
    Restart,
    Leave,
    Closed,
    KilledAndContinued,
}

/// A level of each released game besides its standard one.
const LEVELS: [&str; 3] = ["castle_stairs", "constellations", "chandelier"];

fn save_with(setting: Setting) -> String {
    let (own, speed) = match setting {
        Setting::None => ("", 1.0),
        Setting::Slowed => ("", 0.7),
        Setting::Look => (r#""color_scheme": 2"#, 1.0),
        Setting::Rule => (r#""shot_impulse": 70"#, 1.0),
    };
    let games = format!(r#"{{"zenith-cube": (settings: {{"tutorial": 0, {own}}})}}"#);
    format!("(version: 1, games: {games}, preferences: (speed: {speed}))")
}

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap();
/// The tick at which the run that is already there was left.
const WAITING_TICK: u32 = 20;

/// Leaves an unfinished run on a board that this start must not touch, and returns the options that open that board.
fn leave_a_run_waiting(
    game: &'static Game,
    level: &str,
    start: Start,
    storage: &Memory,
) -> Options {
    let is_on_standard = matches!(start, Start::Play | Start::Retry);
    let options = || Options {
        level: game.level(level).ok().filter(|_| is_on_standard),
        ..Setup::game(game, 8).options
    };
    let mut play = Setup {
        options: options(),
        storage: storage.clone(),
        ..Setup::game(game, 8)
    }
    .shipped()
    .unwatched()
    .open()
    .started();
    play.until(100, |play| play.arcade.shell.run.tick == WAITING_TICK);

    play.key(KeyCode::KeyP);
    Options {
        resume: true,
        level: options().level.or(Some(game.standard_level())),
        ..options()
    }
}

fn options(game: &'static Game, level: &str, start: Start) -> Options {
    let usual = Setup::game(game, 4).options;
    match start {
        Start::Play | Start::Retry => usual,
        Start::Daily => Options {
            daily: true,
            ..usual
        },
        Start::Level | Start::LevelWithAnEnd => Options {
            level: game.level(level).ok(),
            ..usual
        },
        Start::Link => Options {
            to_beat: Some(3),
            ..usual
        },
        Start::SharedDaily => Options {
            seed: Some(daily_seed(game, DAY)),
            to_beat: Some(3),
            ..usual
        },
        Start::Autopilot => Options {
            driver: Driver::Autopilot,
            ..usual
        },
    }
}

/// A run in play, and the board that it is meant to count for.
fn begin(mut setup: Setup, level: &str, start: Start) -> (Play, Board) {
    let game = setup.options.game.unwrap();
    // The daily is reached by its button.
    setup.options.daily = false;
    let mut play = setup.create();
    play.told.borrow_mut().day = DAY;
    play.arcade.finish_loading().unwrap();
    play.wait(3);
    let board = match start {
        Start::Level | Start::LevelWithAnEnd => play.level(game, level).board(),
        Start::Daily | Start::SharedDaily => Board::Daily(DAY.to_string()),
        _ => Board::Standard,
    };
    if start == Start::Daily {
        play.tap_button("DAILY")
    } else {
        play.act(Action::Start)
    }
    if start == Start::Retry {
        from_pause(&mut play, "RESTART");
    }
    (play, board)
}

fn from_pause(play: &mut Play, button: &str) {
    play.key(KeyCode::KeyP);
    play.wait(3);
    play.tap_button(button);
}

/// Ends the run, and returns its last state.
fn finish(play: &mut Play, game: &'static Game, options: Options, end: End) -> Value {
    if end == End::KilledAndContinued {
        play.until(60, |play| {
            play.arcade.shell.run.tick % 60 == 0 || play.phase() == Phase::Over
        });
        if play.phase() == Phase::Playing && play.arcade.shell.run.by_player() {
            *play = Setup {
                storage: play.storage.clone(),
                options,
                ..Setup::game(game, 99)
            }
            .shipped()
            .create();
            play.told.borrow_mut().day = DAY;
            play.arcade.finish_loading().unwrap();
            play.press("CONTINUE");
        }
    }
    if end == End::GameOver {
        let mut careless = night_arcade::zenith_cube::bots::random(1);
        while play.phase() != Phase::Over {
            let mut actions = careless.actions(play.graph());
            // A puzzle with no shot left waits for ever.
            actions.extend(
                game.undo
                    .map(|_| night_arcade::zenith_cube::GIVE_UP.with(1.0)),
            );
            play.arcade.shell.services.requests.extend(actions);
            play.tick();
        }
    }
    let last = play.state();
    match end {
        End::GameOver => {}
        End::Restart if play.arcade.shell.run.has_end() => from_pause(play, "AGAIN"),
        End::Restart => from_pause(play, "RESTART"),
        End::Leave => (0..2).for_each(|_| play.key(KeyCode::BrowserBack)),
        End::Closed | End::KilledAndContinued => play.arcade.save_run().unwrap(),
    }
    last
}

fn check(game: &'static Game, level: &str, start: Start, setting: Setting, end: End) {
    let case = format!("{}: {start:?}, {setting:?}, {end:?}", game.id);
    let setup = Setup::game(game, 4)
        .shipped()
        .with_save(&save_with(setting));
    let waiting = leave_a_run_waiting(game, level, start, &setup.storage);
    let (mut play, board) = begin(
        Setup {
            options: options(game, level, start),
            ..setup
        },
        level,
        start,
    );
    let mut expert = (game.expert)(1);
    while play.score() == 0 {
        assert_eq!(play.phase(), Phase::Playing, "{case}");
        let actions = expert.actions(play.graph());
        play.arcade.shell.services.requests.extend(actions);
        play.tick();
    }
    let last = finish(&mut play, game, options(game, level, start), end);

    let saved = play.saved();
    let score = last["score"].as_u64().unwrap() as u32;
    let by_player = start != Start::Autopilot;
    let custom =
        setting == Setting::Rule && matches!(start, Start::Play | Start::Retry | Start::Level);
    let stars = last["stars"].as_u64().unwrap_or(0) as u32;
    let earned = Record {
        score,
        stars,
        slowed: (setting == Setting::Slowed && by_player).then_some(70),
    };
    for other in [
        Board::Standard,
        play.level(game, level).board(),
        Board::Daily(DAY.to_string()),
    ] {
        let counts = other == board && by_player && (start != Start::LevelWithAnEnd || stars > 0);
        let record = if counts && !custom {
            earned
        } else {
            Record::default()
        };
        assert_eq!(saved.record(game.id, &other), record, "{case}: {other:?}");
        let lines: Vec<_> = saved
            .top_ten(game.id, &other)
            .iter()
            .map(|line| (line.score, line.custom))
            .collect();
        assert_eq!(
            lines,
            Vec::from_iter(counts.then_some((score, custom))),
            "{case}: {other:?}"
        );
    }

    let replay = play.told.take().replay.unwrap();
    assert_eq!(replay.record(), earned, "{case}");
    let options = Options::replaying(replay).unwrap();
    let mut watched = Setup {
        options,
        ..Setup::game(game, 0)
    }
    .shipped()
    .unwatched()
    .open();
    watched.until(40_000, |play| last["tick"] == play.arcade.shell.run.tick);
    for field in ["score", "seed", "level_name", "bat", "falling", "cubes"] {
        assert_eq!(watched.state()[field], last[field], "{case}: {field}");
    }

    let kept = Setup {
        options: waiting,
        storage: play.storage.clone(),
        ..Setup::game(game, 0)
    }
    .shipped()
    .unwatched()
    .open();
    assert_eq!(kept.state()["tick"], WAITING_TICK, "{case}");
}

/// Without `THOROUGH` the settings take turns, which still pairs each with every start and every end.
fn check_all(index: usize, settings: &[Setting]) {
    use {End::*, Start::*};
    let thorough = std::env::var_os("THOROUGH").is_some();
    let with_an_end = in_chapters(GAMES[index]).remove(2).name;
    for (row, start) in [
        Play,
        Retry,
        Daily,
        Level,
        LevelWithAnEnd,
        Link,
        SharedDaily,
        Autopilot,
    ]
    .into_iter()
    .enumerate()
    {
        // The autopilot takes minutes to lose.
        let ends = [Restart, Leave, Closed, KilledAndContinued]
            .into_iter()
            .chain((start != Autopilot).then_some(GameOver));
        for (column, end) in ends.enumerate() {
            let turn = (row + column) % settings.len();
            for setting in if thorough {
                settings
            } else {
                &settings[turn..=turn]
            } {
                let level = if start == LevelWithAnEnd {
                    &with_an_end
                } else {
                    LEVELS[index]
                };
                check(GAMES[index], level, start, *setting, end);
            }
        }
    }
}

#[test]
fn in_moon_flap() {
    check_all(0, &[Setting::None, Setting::Slowed]);
}

#[test]
fn in_gem_catcher() {
    check_all(1, &[Setting::None, Setting::Slowed]);
}

#[test]
fn in_zenith_cube() {
    check_all(
        2,
        &[Setting::None, Setting::Slowed, Setting::Look, Setting::Rule],
    );
}
