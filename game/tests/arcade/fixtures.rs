//! Files as the release with format version 1 wrote them. They are never rewritten: every later version must open them.

use crate::play::*;
use night_arcade::{GAMES, replay::Replay};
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
