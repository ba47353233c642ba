//! Progress goes to a file, and is merged back.

use crate::{continuing::*, finite_levels::*, harness::*};
use night_arcade::GAMES;

pub fn choose(storage: &Memory, row: &str, file: Option<&[u8]>) -> Play {
    let mut play = Setup {
        storage: storage.clone(),
        ..Setup::launcher()
    }
    .shipped()
    .open();
    play.told.borrow_mut().file = file.map(<[u8]>::to_vec);
    ["Settings", "Progress", row]
        .into_iter()
        .for_each(|button| play.press(button));
    play
}

fn files(storage: &Memory) -> Vec<(String, Option<Vec<u8>>)> {
    storage
        .names()
        .into_iter()
        .map(|name| (name.clone(), storage.read(&name).unwrap()))
        .collect()
}

fn leave_flight(storage: &Memory, seed: u64, ticks: u32) -> Play {
    let mut play = Setup {
        storage: storage.clone(),
        ..Setup::game(GAMES[0], seed)
    }
    .shipped()
    .open()
    .started();
    play_until(&mut play, GAMES[0], ticks);
    play.key(KeyCode::KeyP);
    play
}

/// The file of a player who has won a level of each game, and left a flight. Also that flight.
fn exported() -> (Vec<u8>, Play) {
    let storage = Memory::default();
    for (game, level) in first_levels() {
        follow_proof(
            &mut Setup {
                storage: storage.clone(),
                ..on(game, &level)
            }
            .open(),
            &level,
        );
    }
    let flight = leave_flight(&storage, 4, 400);
    (
        choose(&storage, "Save to a file", None)
            .told
            .take()
            .file
            .unwrap(),
        flight,
    )
}

#[test]
fn stars_records_replays_and_unfinished_runs_come_to_a_new_device() {
    let (file, flight) = exported();
    let storage = Memory::default();
    let mut play = choose(&storage, "Load from a file", Some(&file));
    play.assert_shows(&["Progress loaded. You now have 9 stars."]);
    assert_eq!(play.saved().games, flight.saved().games);
    let replay = "best-moon-flap-first_flight.ron";
    assert_eq!(
        storage.read(replay).unwrap().unwrap(),
        flight.storage.read(replay).unwrap().unwrap()
    );
    ["DONE", "DONE", "MOON FLAP", "CONTINUE"]
        .into_iter()
        .for_each(|button| play.press(button));
    assert_eq!(play.run_state(), flight.run_state());
}

#[test]
fn a_merge_lowers_no_record_and_replaces_no_better_replay_or_unfinished_run() {
    let (file, theirs) = exported();
    let storage = Memory::default();
    let own = leave_flight(&storage, 7, 700);
    assert!(own.score() > theirs.score());
    let best = storage.read("best-moon-flap.ron").unwrap();
    let mut play = choose(&storage, "Load from a file", Some(&file));
    assert_eq!(play.saved().best("moon-flap"), own.score());
    assert_eq!(play.saved().games["moon-flap"].endless.top_ten.len(), 2);
    assert_eq!(storage.read("best-moon-flap.ron").unwrap(), best);
    ["DONE", "DONE", "MOON FLAP", "CONTINUE"]
        .into_iter()
        .for_each(|button| play.press(button));
    assert_eq!(play.state()["tick"], own.state()["tick"]);
}

#[test]
fn a_file_that_an_editor_has_saved_with_a_byte_order_mark_and_crlf_still_loads() {
    let text = String::from_utf8(exported().0).unwrap();
    let resaved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    choose(
        &Memory::default(),
        "Load from a file",
        Some(resaved.as_bytes()),
    )
    .assert_shows(&["Progress loaded. You now have 9 stars."]);
}

#[test]
fn a_wrong_or_damaged_file_is_named_as_such_and_changes_nothing() {
    let text = String::from_utf8(exported().0).unwrap();
    let storage = Memory::default();
    leave_flight(&storage, 7, 200);
    let before = files(&storage);
    for (file, cause) in [
        (String::new(), "is not a progress file"),
        ("\u{89}PNG".to_owned(), "is not a progress file"),
        (NO_TUTORIAL.to_owned(), "is not a progress file"),
        (text[..text.len() / 2].to_owned(), "is damaged"),
        (text.replacen("stars: 3", "stars: 2", 1), "is damaged"),
        (
            text.replacen("version: 1", "version: 9", 1),
            "needs a newer Night Arcade",
        ),
    ] {
        let play = choose(&storage, "Load from a file", Some(file.as_bytes()));
        assert!(
            play.texts()
                .iter()
                .any(|text| text.contains(cause) && text.contains("Nothing has changed")),
            "{cause}: {:?}",
            play.texts()
        );
        assert!(files(&storage) == before, "{cause}");
    }
}
