//! Files of format version 1. They are never rewritten: every later version must open them.

use crate::play::*;
use night_arcade::{
    GAMES,
    input::Control,
    replay::Replay,
    save::{Board, Entry, Parsed, Preferences, Quality},
};
use std::{fs, path::PathBuf};

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

#[test]
fn a_save_of_version_1_opens_whole_and_stays_whole_when_it_is_written_again() {
    let mut play = Setup::launcher().with_save(&fs::read_to_string(fixture("save.ron")).unwrap()).open();
    play.wait(3);
    assert!(["Best 12", "Best 40", "Best 5200"].iter().all(|best| play.shows(best)) && play.state()["muted"] == true);
    play.key(KeyCode::KeyM);
    let save = play.saved();
    assert_eq!((save.gem_catcher_muted, GAMES.map(|game| save.best(game.id))), (false, [12, 40, 5200]));
    let zenith = &save.games["zenith-cube"];
    let listed: Vec<_> =
        zenith.top_ten.iter().map(|line| (line.score, line.highlight, &*line.date, line.custom)).collect();
    assert_eq!(listed, [(5200, 128, "2026-12-25", false), (900, 32, "2026-12-24", true)]);
    assert_eq!(zenith.settings, [("shot_impulse".to_owned(), 60.0), ("tutorial".to_owned(), 0.0)].into());
}

#[test]
fn a_replay_of_version_1_ends_as_it_did_then_on_its_own_level_and_on_todays() {
    for game in GAMES {
        let read = |kind: &str| fs::read(fixture(&format!("{}.{kind}", game.folder))).unwrap();
        let then: Value = serde_json::from_slice(&read("json")).unwrap();
        for level in [fixture(&format!("{}.rgs", game.folder)), game.path("level.rgs")] {
            let options = Options::replaying(Replay::parse(&read("ron")).unwrap()).unwrap();
            let mut play = Setup { options, ..Setup::game(game, 0) }.on_level(level).open();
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
    let Parsed { save, stray } = Parsed::of(&fs::read(fixture("every_field_save.ron")).unwrap()).unwrap();
    assert_eq!((stray, save.moonflap_best, save.gem_catcher_muted), (None, 12, true));
    let boards = [Board::Standard, Board::Level("chandelier".into()), Board::Daily("2026-12-25".into())];
    assert_eq!(
        boards.map(|board| save.record("zenith-cube", &board).to_string()),
        ["5200 at 70%", "900", "3100 at 50%"]
    );
    let line = Entry { score: 5200, highlight: 128, date: "2026-12-25".into(), custom: true, run: 7, slowed: Some(70) };
    assert_eq!(save.games["zenith-cube"].top_ten, [line]);
    let Preferences { music, effects, speed, haptics, reduced_motion, quality, keys } = save.preferences;
    assert_eq!((music, effects, speed), (0.25, 0.75, 0.7));
    assert_eq!((haptics, reduced_motion, quality), (false, Some(true), Quality::Low));
    assert_eq!([Control::Left, Control::Right].map(|control| keys.key(control)), [KeyCode::KeyJ, KeyCode::KeyK]);
}

#[test]
fn a_version_1_replay_with_every_field_ends_as_it_says_on_a_level_that_counts_as_unchanged() {
    let replay = Replay::parse(&fs::read(fixture("every_field_replay.ron")).unwrap()).unwrap();
    let outcome = replay.outcome.unwrap();
    assert!(outcome.score > 0 && !replay.made_with.is_empty() && replay.tuning["shot_impulse"] == 60.0);
    let mut play = Setup { options: Options::replaying(replay).unwrap(), ..Setup::launcher() }.open();
    play.until(2000, |play| play.state()["tick"] == outcome.ticks);
    assert!(play.score() == outcome.score && play.state()["level_name"] == "chandelier");
    assert_eq!(play.state()["level_changed"], false);
}
