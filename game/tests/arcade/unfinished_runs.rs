//! How unfinished runs are stored: one for each board, cheaply, and with no loss.

use crate::{
    continuing::{play_until, reopen, unfinished_files},
    finite_levels::first_levels,
    harness::*,
};
use night_arcade::{GAMES, save::Saves, zenith_cube};
use std::{cell::Cell, io, rc::Rc};

#[test]
fn a_run_with_a_file_cut_short_is_not_offered_and_the_player_is_told_once() {
    for ending in [".ron", ".log"] {
        let mut killed = Setup::game(GAMES[0], 4).open().started();
        play_until(&mut killed, GAMES[0], 300);
        let name = unfinished_files(&killed.storage)
            .into_iter()
            .find(|name| name.ends_with(ending))
            .unwrap();
        let whole = killed.storage.read(&name).unwrap().unwrap();
        let cut = &whole[..whole.len() - 5];
        killed.storage.write(&name, cut).unwrap();

        let is_told = |play: &Play| {
            play.texts()
                .iter()
                .any(|text| text.contains("its file is damaged"))
        };
        let play = reopen(&killed, GAMES[0]);
        assert_eq!(play.state()["resumable"], false, "{name}");
        assert!(!play.shows("CONTINUE"), "{name}");
        assert!(is_told(&play), "{name}: {:?}", play.texts());
        let has_copy = |name: &String| killed.storage.read(name).unwrap().unwrap() == cut;
        assert!(
            unfinished_files(&killed.storage).iter().any(has_copy),
            "{name}"
        );
        assert!(!is_told(&reopen(&killed, GAMES[0])), "{name}");
    }
}
#[test]
fn a_missing_level_does_not_cost_its_unfinished_run() {
    let game = GAMES[0];
    let mut first = Setup::game(game, 4)
        .shipped()
        .on_level(game.level("first_flight").unwrap())
        .open()
        .started();
    first.key(KeyCode::KeyP);
    // The frozen data lacks that level.
    let mut without = reopen(&first, game);
    assert_eq!(without.state()["resumable"], false);
    without.press("PLAY");
    without.until(600, |play| play.phase() == Phase::Over);
    let again = Setup {
        storage: first.storage.clone(),
        ..Setup::game(game, 4)
    }
    .shipped()
    .open();
    assert_eq!(again.state()["resumable"], true);
}
#[test]
fn the_endless_game_the_daily_and_a_level_each_keep_their_own_run() {
    for (game, level) in first_levels() {
        let mut play = Setup::game(game, 4).shipped().with_save(NO_TUTORIAL).open();
        let mut ticks = Vec::new();
        let ways: [&[&str]; 3] = [&["PLAY"], &["DAILY"], &["LEVELS", &level.title(), "PLAY"]];
        for (index, way) in (0..).zip(ways) {
            way.iter().for_each(|button| play.press(button));
            play_until(&mut play, game, 70 + 10 * index);
            play.key(KeyCode::KeyP);
            ticks.push(play.state()["tick"].clone());
            play.press("MENU");
        }
        let ways: [&[&str]; 3] = [
            &["CONTINUE"],
            &["DAILY"],
            &["LEVELS", &level.title(), "CONTINUE"],
        ];
        for (way, tick) in ways.into_iter().zip(ticks) {
            let mut later = Setup {
                storage: play.storage.clone(),
                ..Setup::game(game, 9)
            }
            .shipped()
            .open();
            way.iter().for_each(|button| later.press(button));
            assert_eq!(later.phase(), Phase::Paused, "{}: {way:?}", game.id);
            assert_eq!(later.state()["tick"], tick, "{}: {way:?}", game.id);
        }
    }
}

#[test]
fn continue_calls_a_run_with_no_score_unfinished() {
    for (game, level) in first_levels() {
        let mut play = Setup::game(game, 4).shipped().with_save(NO_TUTORIAL).open();
        let title = level.title();
        for button in ["LEVELS", &title, "PLAY"] {
            play.press(button);
        }
        play.wait(20);
        play.key(KeyCode::KeyP);
        for button in ["LEVELS", &title] {
            play.press(button);
        }
        play.wait(30);
        let offered = play.offered();
        assert!(
            offered.contains(&"CONTINUE Unfinished".to_owned()),
            "{offered:?}"
        );
    }
}

#[test]
fn a_run_that_another_replaces_is_entered_first() {
    for game in GAMES {
        let mut killed = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
        play_until(&mut killed, game, 600);
        let mut play = reopen(&killed, game);
        play.press("PLAY");
        play.key(KeyCode::KeyP);
        let lines = &play.saved().games[game.id].endless.top_ten;
        assert_eq!(lines[0].score, killed.score(), "{}", game.id);
        let best = play
            .storage
            .read(&format!("best-{}.ron", game.id))
            .unwrap()
            .unwrap();
        assert_eq!(
            night_arcade::records::parse_replay(&best).unwrap().score(),
            killed.score(),
            "{}",
            game.id
        );
    }
}
/// Counts the bytes that are written to it.
struct Metered(Memory, Rc<Cell<usize>>);

impl Storage for Metered {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.1.update(|written| written + bytes.len());
        self.0.write(name, bytes)
    }

    fn append(&self, name: &str, at: usize, bytes: &[u8]) -> io::Result<()> {
        self.1.update(|written| written + bytes.len());
        self.0.append(name, at, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn names(&self) -> Vec<String> {
        self.0.names()
    }
}
#[test]
fn a_kept_run_grows_in_line_with_pieces_of_one_name_and_costs_under_a_megabyte_a_minute() {
    let game = &zenith_cube::GAME;
    let written_with = |twins: usize, seconds: u32| {
        let written = Rc::<Cell<usize>>::default();
        let path = game.level("first_chain").unwrap();
        let options = Options {
            files_change: true,
            ..Setup::game(game, 1).on_level(&path).options
        };
        let mut play = Setup {
            options,
            ..Setup::game(game, 1)
        }
        .shipped()
        .unwatched()
        .open();
        play.arcade.shell.services.saves =
            Saves::open(Box::new(Metered(Memory::default(), written.clone())));
        resave(
            &play.arcade.engine.resource_manager.request(&path),
            |graph| {
                let shot = graph.first::<zenith_cube::Shot>().unwrap().0.handle();
                let parent = graph[shot].parent();
                for _ in 0..twins {
                    let twin = graph.copy_node_inplace(shot, &mut |_, _| true).0;
                    graph.link_nodes(twin, parent);
                }
            },
        );
        play.arcade.restart(1).unwrap();
        play.act(Action::Start);
        play.wait(60 * seconds);
        assert_eq!(play.phase(), Phase::Playing);
        assert!(play.script::<zenith_cube::Launcher>().lineup.len() > twins);
        written.get()
    };
    let [none, some, twice] = [0, 45, 90].map(|twins| written_with(twins, 2));
    assert!(some > none);
    assert!(
        twice - some < (some - none) * 11 / 10,
        "{none}, {some} and {twice} bytes"
    );
    let minute = written_with(90, 60);
    assert!(minute < twice + 60_000, "{minute} bytes");
    assert!(minute < 1_000_000, "{minute} bytes");
}
