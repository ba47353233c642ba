//! Files of format version 1. They are never rewritten: every later version must open them.

use crate::harness::*;
use night_arcade::{
    gem_catcher,
    input::Control,
    moon_flap,
    records::parse_replay,
    run::LevelId,
    save::{Board, Entry, Parsed, Preferences, Quality},
    zenith_cube,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The games that format version 1 had.
const RELEASED: [&Game; 3] = [&moon_flap::GAME, &gem_catcher::GAME, &zenith_cube::GAME];

pub fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/v1")
        .join(name)
}

#[test]
fn a_save_of_version_1_opens_whole_and_stays_whole_when_it_is_written_again() {
    let mut play = Setup::launcher()
        .with_save(&fs::read_to_string(fixture("save.ron")).unwrap())
        .open();
    play.wait(3);
    play.assert_shows(&["Best 12", "Best 40", "Best 5,200"]);
    assert_eq!(play.state()["muted"], true);
    play.key(KeyCode::KeyM);
    let save = play.saved();
    assert!(!save.muted);
    assert_eq!(RELEASED.map(|game| save.best(game.id)), [12, 40, 5200]);
    let zenith = &save.games["zenith-cube"];
    let listed: Vec<_> = zenith
        .endless
        .top_ten
        .iter()
        .map(|line| (line.score, line.highlight, &*line.date, line.custom))
        .collect();
    assert_eq!(
        listed,
        [
            (5200, 128, "2026-12-25", false),
            (900, 32, "2026-12-24", true)
        ]
    );
    assert_eq!(
        zenith.settings,
        [
            ("shot_impulse".to_owned(), 60.0),
            ("tutorial".to_owned(), 0.0)
        ]
        .into()
    );
}

#[test]
fn a_replay_of_version_1_ends_as_it_did_then_on_its_own_level_and_on_the_released_one() {
    for game in RELEASED {
        let read = |kind: &str| fs::read(fixture(&format!("{}.{kind}", game.folder))).unwrap();
        let then: Value = serde_json::from_slice(&read("json")).unwrap();
        for level in [
            fixture(&format!("{}.rgs", game.folder)),
            game.standard_level(),
        ] {
            let options = Options::replaying(parse_replay(&read("ron")).unwrap()).unwrap();
            let mut play = Setup {
                options,
                ..Setup::game(game, 0)
            }
            .on_level(level)
            .open();
            play.until(2000, |play| play.state()["tick"] == then["tick"]);
            // Through text, as the stored state went.
            let now: Value = serde_json::from_str(&play.state().to_string()).unwrap();
            then.as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| assert_eq!(&now[key], value, "{}: {key}", game.id));
        }
    }
}

#[test]
fn every_field_of_a_version_1_save_is_read() {
    let Parsed { save, stray } =
        Parsed::of(&fs::read(fixture("every_field_save.ron")).unwrap()).unwrap();
    assert_eq!(stray, None);
    assert_eq!(save.best("moon-flap"), 12);
    assert!(save.muted);
    let boards = [
        Board::Standard,
        Board::Level {
            id: LevelId::of_name("any"),
            name: "chandelier".into(),
        },
        Board::Daily("2026-12-25".into()),
    ];
    assert_eq!(
        boards.map(|board| save.record("zenith-cube", &board).to_string()),
        ["5,200 at 70%", "900", "3,100 at 50%"]
    );
    let line = Entry {
        score: 5200,
        highlight: 128,
        date: "2026-12-25".into(),
        custom: true,
        run: 7,
        slowed: Some(70),
    };
    assert_eq!(save.games["zenith-cube"].endless.top_ten[..], [line]);
    let Preferences {
        music,
        effects,
        speed,
        haptics,
        reduced_motion,
        quality,
        keys,
    } = save.preferences;
    assert_eq!(music, 0.25);
    assert_eq!(effects, 0.75);
    assert_eq!(speed, 0.7);
    assert!(!haptics);
    assert_eq!(reduced_motion, Some(true));
    assert_eq!(quality, Quality::Low);
    assert_eq!(
        [Control::Left, Control::Right].map(|control| keys.key(control)),
        [KeyCode::KeyJ, KeyCode::KeyK]
    );
}

#[test]
fn a_version_1_replay_with_every_field_ends_as_it_says_on_a_level_that_counts_as_unchanged() {
    let replay = parse_replay(&fs::read(fixture("every_field_replay.ron")).unwrap()).unwrap();
    let outcome = replay.outcome.unwrap();
    assert!(outcome.score > 0);
    assert!(!replay.made_with.is_empty());
    assert_eq!(replay.tuning["shot_impulse"], 60.0);
    let mut play = Setup {
        options: Options::replaying(replay).unwrap(),
        ..Setup::launcher()
    }
    .open();
    play.until(2000, |play| play.state()["tick"] == outcome.ticks);
    assert_eq!(play.score(), outcome.score);
    assert_eq!(play.state()["level_name"], "chandelier");
    assert_eq!(play.state()["level_changed"], false);
}

/// The replays that the release recorded: the autopilot's on each level, and a player's beside their save.
fn recorded_runs() -> Vec<PathBuf> {
    let files = ["runs", "saves"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(fixture(folder)).unwrap());
    let traced = files
        .map(|file| file.unwrap().path())
        .filter(|file| file.extension().unwrap() == "states");
    traced.map(|file| file.with_extension("ron")).collect()
}

/// FNV-1a.
fn hash(text: &str) -> String {
    format!(
        "{:08x}",
        text.bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte))
                .wrapping_mul(0x0100_0193))
    )
}

#[test]
fn each_run_that_the_release_recorded_has_the_same_states_tick_for_tick() {
    assert_eq!(recorded_runs().len(), 15);
    for file in recorded_runs() {
        assert!(replays_tick_for_tick(&file, false));
        replays_tick_for_tick(&file, true);
    }
}

/// Says whether the level is as it was. Only then are the states compared.
///
/// A `.states` file has the last state on its first line, and then a hash of each tick's line in `--trace`.
pub fn replays_tick_for_tick(file: &Path, shipped: bool) -> bool {
    let states = fs::read_to_string(file.with_extension("states")).unwrap();
    let (last, hashes) = states.split_once('\n').unwrap();
    let last: Value = serde_json::from_str(last).unwrap();
    let mut options = Options::replaying(parse_replay(&fs::read(file).unwrap()).unwrap()).unwrap();
    // A level that has been made again since is played as it was.
    let as_it_was = options
        .level
        .as_ref()
        .map(|level| fixture("with_levels/remade_levels").join(level.file_name().unwrap()));
    options.level = as_it_was.filter(|level| level.exists()).or(options.level);
    let mut play = Setup {
        options,
        shipped,
        ..Setup::game(RELEASED[0], 0)
    }
    .unwatched()
    .open();
    // A retuned level says so, and is for `shipped_levels` to report.
    if shipped && play.state()["level_changed"] == true {
        return false;
    }
    for (tick, then) in hashes.split_whitespace().enumerate() {
        play.tick();
        let mut now = play.state();
        now.as_object_mut()
            .unwrap()
            .retain(|key, _| last.get(key).is_some());
        assert_eq!(
            hash(&now.to_string()),
            then,
            "{file:?}, shipped: {shipped}, tick {tick}: {now}"
        );
    }
    true
}

#[test]
fn a_save_folder_that_the_release_wrote_gives_each_level_its_best_and_its_run_to_watch() {
    let storage = save_folder("saves");
    let before = storage.read("save.ron").unwrap().unwrap();
    let best_runs = recorded_runs().into_iter().filter(|file| {
        file.file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("best")
    });
    for file in best_runs {
        let replay = parse_replay(&fs::read(&file).unwrap()).unwrap();
        let score = replay.score();
        let options = Options {
            driver: Driver::Player,
            ..Options::replaying(replay).unwrap()
        };
        let mut play = Setup {
            options,
            storage: storage.clone(),
            ..Setup::game(RELEASED[0], 0)
        }
        .open();
        assert_eq!(play.state()["best"], score, "{file:?}");
        play.wait(30);
        play.tap_button("WATCH");
        play.until(3000, |play| play.score() == score);
        (0..2).for_each(|_| play.key(KeyCode::KeyM));
        assert_eq!(
            without_ids(play.saved()),
            read_save(&before).unwrap(),
            "{file:?}"
        );
    }
}

pub fn save_folder(name: &str) -> Memory {
    let storage = Memory::default();
    for file in fs::read_dir(fixture(name)).unwrap().flatten() {
        storage
            .write(
                file.file_name().to_str().unwrap(),
                &fs::read(file.path()).unwrap(),
            )
            .unwrap();
    }
    storage
}

/// Version 1 knew levels only by name.
pub fn without_ids(mut save: Save) -> Save {
    save.games
        .values_mut()
        .flat_map(|game| &mut game.levels)
        .for_each(|level| level.id = None);
    save
}
