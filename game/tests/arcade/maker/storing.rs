//! A player's levels in storage.

use super::*;
use night_arcade::{GAMES, app::Shell, platform::Headless, zenith_cube};
use std::{cell::Cell, io, rc::Rc};

const GAME: &Game = &zenith_cube::GAME;

fn add_stone(play: &mut Play, x: f32) {
    play.tap_button("Stone");
    play.tap(Vector2::new(x, 400.0));
    play.tap_button("Stone");
}

fn reopen(storage: &Memory) -> Play {
    let mut play = library(GAME, storage);
    play.press(&stored(storage).blueprint.title);
    play
}

/// Holds so many levels, and counts how often one is read.
#[derive(Clone, Default)]
struct Cramped {
    memory: Memory,
    room: Rc<Cell<usize>>,
    reads: Rc<Cell<usize>>,
}

impl Storage for Cramped {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.reads
            .set(self.reads.get() + usize::from(name.starts_with("made-")));
        self.memory.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let others = level_files(self).into_iter().filter(|other| other != name);
        match others.count() < self.room.get() {
            true => self.memory.write(name, bytes),
            false => Err(io::Error::other("the storage is full")),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.memory.remove(name)
    }

    fn names(&self) -> Vec<String> {
        self.memory.names()
    }
}

impl Cramped {
    fn library(&self) -> Play {
        let shell = Shell::new(
            Setup::game(GAME, 1).options,
            Box::new(self.clone()),
            Box::new(()),
        );
        let arcade = Headless::start(shell, &data()).unwrap();
        let mut play = Play {
            arcade,
            storage: self.memory.clone(),
            told: Rc::default(),
        };
        play.press("MAKE");
        play
    }
}

#[test]
fn a_change_is_stored_in_its_own_tick() {
    let mut play = new_level(GAME);
    add_stone(&mut play, 150.0);
    assert_eq!(
        reopen(&play.storage).state()["maker"],
        play.state()["maker"]
    );
}

#[test]
fn two_open_arcades_that_change_one_level_both_keep_their_work() {
    let mut first = new_level(GAME);
    let mut second = reopen(&first.storage);
    add_stone(&mut first, 60.0);
    add_stone(&mut second, 150.0);
    add_stone(&mut second, 240.0);
    add_stone(&mut first, 105.0);
    add_stone(&mut first, 195.0);
    let pieces = |name: &String| {
        MadeLevel::parse(&first.storage.read(name).unwrap().unwrap())
            .unwrap()
            .blueprint
            .pieces
            .len()
    };
    assert_eq!(
        level_files(&first.storage)
            .iter()
            .map(pieces)
            .collect::<Vec<_>>(),
        [12, 11]
    );
}

#[test]
fn a_level_that_finds_no_room_stays_and_is_saved_once_another_is_deleted() {
    let storage = Cramped::default();
    storage.room.set(1);
    let mut play = storage.library();
    play.press("NEW");
    for button in ["Your levels", "NEW"] {
        play.press(button);
    }
    add_stone(&mut play, 150.0);
    play.assert_shows(&["Not saved: the storage is full. Delete a level to make room"]);
    let unsaved = play.state()["maker"].take();
    play.press("Your levels");
    let older = play.state()["buttons"][2].take();
    play.tap(
        ["x", "y"]
            .map(|axis| older[axis].as_f64().unwrap() as f32)
            .into(),
    );
    for button in ["Level", "DELETE"] {
        play.press(button);
    }
    assert_eq!(reopen(&storage.memory).state()["maker"], unsaved);
}

#[test]
fn a_deleted_level_comes_back_and_a_copy_leaves_its_original() {
    let mut play = new_level(GAME);
    let original = blueprint(&play);
    for button in ["Level", "DELETE"] {
        play.press(button);
    }
    assert_eq!(level_files(&play.storage).len(), 0);
    let mut play = library(GAME, &play.storage);
    for button in ["UNDO DELETE", &original.title, "Level", "COPY"] {
        play.press(button);
    }
    add_stone(&mut play, 150.0);
    for button in ["Your levels", &original.title] {
        play.press(button);
    }
    assert_eq!(level_files(&play.storage).len(), 2);
    assert_eq!(
        play.state()["maker"]["pieces"].as_array().unwrap().len(),
        original.pieces.len()
    );
}

#[test]
fn a_damaged_level_costs_only_itself_and_its_file_is_kept() {
    let play = new_level(GAME);
    let good = blueprint(&play);
    let whole = play
        .storage
        .read(&level_files(&play.storage)[0])
        .unwrap()
        .unwrap();
    let text = String::from_utf8(whole.clone()).unwrap();
    let cases = [
        (
            text[..text.len() / 2].to_owned(),
            "Cannot be read",
            "cannot be read",
        ),
        (
            text.replace("version: 1", "version: 9"),
            "Cannot be read",
            "needs a newer Night Arcade",
        ),
        (
            text.replace("\"shot\"", "\"dragon\""),
            &good.title,
            "no piece named \"dragon\"",
        ),
        (
            text.replace("theme: None", "theme: \"../x.rgs\""),
            &good.title,
            "is no scenery",
        ),
        (
            text.replace("x: 0,", "x: 2000000000,"),
            &good.title,
            "outside the level",
        ),
    ];
    for (damaged, card, words) in cases {
        let storage = Memory::default();
        store(
            &Blueprint {
                title: "Whole".to_owned(),
                ..good.clone()
            },
            &storage,
        );
        storage
            .write("made-zenith-cube-0000000000000001.ron", damaged.as_bytes())
            .unwrap();
        let mut play = library(GAME, &storage);
        play.press(card);
        assert!(
            play.texts().iter().any(|text| text.contains(words)),
            "{words}: {:?}",
            play.texts()
        );
        assert!(
            storage
                .names()
                .iter()
                .any(|name| storage.read(name).unwrap().unwrap() == damaged.as_bytes())
        );
        play.press("Whole");
        assert_eq!(play.state()["maker"]["title"], "Whole");
    }
}

#[test]
fn two_hundred_levels_are_listed_by_reading_no_more_than_twenty_are() {
    let level = blueprint(&new_level(GAME));
    let reads = [20, 200].map(|levels| {
        let storage = Cramped::default();
        (0..levels).for_each(|_| store(&level, &storage.memory));
        storage.library().assert_shows(&[&level.title]);
        storage.reads.get()
    });
    assert_eq!(reads, [6, 6]);
}

#[test]
fn levels_go_along_in_a_progress_file_and_a_merge_replaces_none() {
    let choose = crate::progress_file::choose;
    let mut play = new_level(GAME);
    let sent = blueprint(&play);
    let file = choose(&play.storage, "Save", None)
        .told
        .borrow_mut()
        .file
        .take();
    let other = Memory::default();
    for _ in 0..2 {
        choose(&other, "Load", file.as_deref());
        assert_eq!(
            (level_files(&other).len(), stored(&other).blueprint),
            (1, sent.clone())
        );
    }
    add_stone(&mut play, 150.0);
    choose(&play.storage, "Load", file.as_deref());
    assert_eq!(
        (level_files(&play.storage).len(), blueprint(&play)),
        (2, sent)
    );
}

#[test]
fn the_levels_of_format_1_open_whole_and_cleared_and_their_runs_win() {
    let folder = data().with_file_name("game/tests/fixtures/made_levels_v1");
    for game in GAMES.into_iter().take(3) {
        let bytes = std::fs::read(folder.join(format!("{}.ron", game.id))).unwrap();
        let storage = Memory::default();
        storage
            .write(&format!("made-{}-0000000000000001.ron", game.id), &bytes)
            .unwrap();
        let level = stored(&storage);
        let mut play = library(game, &storage);
        play.press(&level.blueprint.title);
        let state = play.state()["maker"].take();
        assert_eq!(
            state["pieces"].as_array().unwrap().len(),
            level.blueprint.pieces.len()
        );
        assert_eq!(state["cleared"], true);
        start_try(&mut play, "TRY");
        let replay = night_arcade::records::parse_replay(level.clear.unwrap().replay.as_bytes());
        crate::finite_levels::follow_inputs(&mut play, &replay.unwrap().inputs);
        assert_eq!(play.state()["stars"], 3, "{}", game.id);
    }
}
