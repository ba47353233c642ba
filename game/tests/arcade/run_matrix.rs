//! Every way of starting a run, with every setting and every way of ending it: what it counts for, and what its replay
//! shows.

use crate::harness::*;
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

/// A run in play, and the board that it is meant to count for.
fn begin(game: &'static Game, level: &str, start: Start, setting: Setting) -> (Play, Board) {
    let mut setup = Setup::game(game, 4).with_save(&save_with(setting));
    let (options, day) = (&mut setup.options, chrono::NaiveDate::from_ymd_opt(2027, 1, 2).unwrap());
    let mut board = Board::Standard;
    match start {
        Start::Play | Start::Retry => {}
        Start::Daily => board = Board::Daily(day.to_string()),
        Start::Level => (options.level, board) = (game.level(level).ok(), Board::Level(level.to_owned())),
        Start::Link => options.to_beat = Some(3),
        Start::SharedDaily => {
            (options.seed, options.to_beat) = (Some(daily_seed(game, day)), Some(3));
            board = Board::Daily(day.to_string());
        }
        Start::Autopilot => options.driver = Driver::Autopilot,
    }
    let mut play = setup.create();
    play.told.borrow_mut().day = day;
    play.arcade.finish_loading().unwrap();
    play.wait(3);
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
fn finish(play: &mut Play, game: &'static Game, end: End) -> Value {
    if end == End::KilledAndContinued {
        play.until(60, |play| play.arcade.shell.run.tick % 60 == 0 || play.phase() == Phase::Over);
        if play.phase() == Phase::Playing && play.arcade.shell.run.by_player {
            *play = Setup { storage: play.storage.clone(), ..Setup::game(game, 99) }.open();
            play.wait(3);
            play.tap_button("CONTINUE");
        }
    }
    if end == End::GameOver {
        let mut careless = night_arcade::zenith_cube::bots::random(1);
        while play.phase() != Phase::Over {
            let actions = careless.actions(play.graph());
            play.arcade.shell.services.requests.extend(actions);
            play.tick();
        }
    }
    let last = play.state();
    match end {
        End::GameOver => {}
        End::Restart => from_pause(play, "RESTART"),
        End::Leave => (0..2).for_each(|_| play.key(KeyCode::BrowserBack)),
        End::Closed | End::KilledAndContinued => play.arcade.shell.save_run().unwrap(),
    }
    last
}

fn check(game: &'static Game, level: &str, start: Start, setting: Setting, end: End) {
    let case = format!("{}: {start:?}, {setting:?}, {end:?}", game.id);
    let ((mut play, board), mut expert) = (begin(game, level, start, setting), (game.expert)(1));
    while play.score() == 0 {
        assert_eq!(play.phase(), Phase::Playing, "{case}");
        let actions = expert.actions(play.graph());
        play.arcade.shell.services.requests.extend(actions);
        play.tick();
    }
    let last = finish(&mut play, game, end);

    let (saved, score) = (play.saved(), last["score"].as_u64().unwrap() as u32);
    let by_player = start != Start::Autopilot;
    let custom = setting == Setting::Rule && !matches!(board, Board::Daily(_));
    let earned = Record { score, slowed: (setting == Setting::Slowed && by_player).then_some(70) };
    for other in [Board::Standard, Board::Level(level.to_owned()), Board::Daily("2027-01-02".to_owned())] {
        let counts = other == board && by_player;
        let record = if counts && !custom { earned } else { Record::default() };
        assert_eq!(saved.record(game.id, &other), record, "{case}: {other:?}");
        let lines: Vec<_> = saved.top_ten(game.id, &other).iter().map(|line| (line.score, line.custom)).collect();
        assert_eq!(lines, Vec::from_iter(counts.then_some((score, custom))), "{case}: {other:?}");
    }

    let replay = play.told.take().replay.unwrap();
    assert_eq!(replay.record(), earned, "{case}");
    let options = Options::replaying(replay).unwrap();
    let mut watched = Setup { options, ..Setup::game(game, 0) }.unwatched().open();
    watched.until(40_000, |play| last["tick"] == play.arcade.shell.run.tick);
    for field in ["score", "seed", "level_name", "bat", "falling", "cubes"] {
        assert_eq!(watched.state()[field], last[field], "{case}: {field}");
    }
}

/// Without `THOROUGH` the settings take turns, which still pairs each with every start and every end.
fn check_all(index: usize, settings: &[Setting]) {
    use {End::*, Start::*};
    let thorough = std::env::var_os("THOROUGH").is_some();
    for (row, start) in [Play, Retry, Daily, Level, Link, SharedDaily, Autopilot].into_iter().enumerate() {
        // The autopilot takes minutes to lose.
        let ends =
            [Restart, Leave, Closed, KilledAndContinued].into_iter().chain((start != Autopilot).then_some(GameOver));
        for (column, end) in ends.enumerate() {
            let turn = (row + column) % settings.len();
            for setting in if thorough { settings } else { &settings[turn..=turn] } {
                check(GAMES[index], LEVELS[index], start, *setting, end);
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
    check_all(2, &[Setting::None, Setting::Slowed, Setting::Look, Setting::Rule]);
}
