//! An unfinished run comes back.

use crate::{finite_levels::first_levels, harness::*, zenith_cube::returning};
use night_arcade::{
    GAMES,
    replay::Playback,
    save::{Board, Saves},
    zenith_cube,
};
use std::{cell::Cell, io, rc::Rc};

/// Plays as the expert would, from whatever is on screen.
pub fn play_until(play: &mut Play, game: &Game, tick: u32) {
    let mut expert = (game.expert)(1);
    while play.arcade.shell.run.tick < tick && play.phase() == Phase::Playing {
        let actions = expert.actions(play.graph());
        play.arcade.shell.services.requests.extend(actions);
        play.tick();
    }
}

/// The game's menu in a new process, which has only what was stored.
pub fn reopen(play: &Play, game: &'static Game) -> Play {
    let mut play = Setup {
        storage: play.storage.clone(),
        ..Setup::game(game, 99)
    }
    .open();
    play.wait(30);
    play
}

fn continued(play: &Play, game: &'static Game) -> Play {
    let mut play = reopen(play, game);
    assert_eq!(play.state()["resumable"], true);
    play.tap_button("CONTINUE");
    play
}

#[test]
fn a_paused_run_comes_back_exactly_and_ends_with_the_same_record_and_replay() {
    for game in GAMES {
        let mut first = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
        play_until(&mut first, game, 500);
        first.key(KeyCode::KeyP);
        assert!(first.score() > 0, "{}", game.id);
        let mut second = continued(&first, game);
        assert_eq!(second.state(), first.state(), "{}", game.id);
        second.assert_shows(&["PAUSED"]);

        second.key(KeyCode::KeyP);
        second.until(40_000, |play| play.phase() == Phase::Over);
        assert_eq!(second.saved().best(game.id), second.score(), "{}", game.id);
        assert_eq!(
            second.saved().games[game.id].endless.top_ten.len(),
            1,
            "{}",
            game.id
        );
        assert!(!reopen(&second, game).shows("CONTINUE"), "{}", game.id);

        let replay = second.told.take().replay.unwrap();
        let mut watched = Setup::game(game, 0)
            .driven_by(Driver::Replay(Playback::new(replay)))
            .unwatched()
            .open();
        watched.until(40_000, |play| play.phase() == Phase::Over);
        for key in ["tick", "score"] {
            assert_eq!(
                watched.state()[key],
                second.state()[key],
                "{}: {key}",
                game.id
            );
        }
    }
}

#[test]
fn a_run_that_was_killed_in_play_comes_back_at_most_a_second_of_ticks_earlier() {
    for game in GAMES {
        let mut killed = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
        play_until(&mut killed, game, 239);
        let play = continued(&killed, game);
        assert_eq!(play.phase(), Phase::Paused);
        assert_eq!(play.state()["tick"], 180, "{}", game.id);
    }
}

#[test]
fn a_daily_on_another_day_and_a_level_each_still_count_for_their_own_board() {
    let game = GAMES[0];
    let mut daily = Setup::game(game, 4).open();
    daily.wait(30);
    daily.tap_button("DAILY");
    let level = Setup::game(game, 4)
        .on_level(game.level("castle_stairs").unwrap())
        .open()
        .started();
    let stairs = level.level(game, "castle_stairs").board();
    for (mut first, board) in [(daily, Board::Daily("1970-01-01".into())), (level, stairs)] {
        first.key(KeyCode::KeyP);
        let mut play = reopen(&first, game);
        play.told.borrow_mut().day = chrono::NaiveDate::MAX;
        play.tap_button("CONTINUE");
        play.key(KeyCode::KeyP);
        play.end_countdown();
        crate::moon_flap::glide_to_score(&mut play, 1);
        assert_eq!(play.saved().record(game.id, &board).score, 1, "{board:?}");
        assert_eq!(play.saved().best(game.id), 0, "{board:?}");
    }
}

#[test]
fn a_basket_that_was_moving_stands_still_and_the_music_plays_again() {
    let game = &night_arcade::gem_catcher::GAME;
    let mut first = Setup::game(game, 4).open().started();
    first.input(&[Input::Press(KeyCode::ArrowLeft)]);
    first.wait(5);
    first.key(KeyCode::KeyP);
    let mut play = continued(&first, game);
    assert_eq!(peak(&play.listen(0.2)), 0.0);
    play.key(KeyCode::KeyP);
    play.wait(120);
    assert_eq!(play.state()["basket"], first.state()["basket"]);
    assert!(peak(&play.listen(3.0)[88_200..]) > 0.05);
}

#[test]
fn a_setting_changed_in_the_last_pause_and_a_lower_speed_come_back_too() {
    let mut first = returning(1, "").open();
    first
        .arcade
        .shell
        .services
        .saves
        .change_preferences(|chosen| chosen.speed = 0.7);
    first.act(Action::Start);
    first.wait(20);
    first.key(KeyCode::KeyP);
    first.act(Action::Tune("shot_impulse".to_owned(), 60.0));
    first
        .arcade
        .shell
        .services
        .saves
        .change_preferences(|chosen| chosen.speed = 1.0);
    first.arcade.shell.save_run().unwrap();
    let play = continued(&first, &zenith_cube::GAME);
    assert_eq!(play.arcade.shell.run.tuning["shot_impulse"], 60.0);
    assert_eq!(play.arcade.shell.run.standing().slowed, Some(70));
}

#[test]
fn after_a_change_of_its_level_the_player_is_told_and_the_score_is_kept() {
    let game = GAMES[0];
    let mut killed = Setup::game(game, 4).open().started();
    play_until(&mut killed, game, 300);
    edit_unfinished(&killed, r#""8.2""#, r#""9.2""#);
    let play = continued(&killed, game);
    assert_eq!(play.phase(), Phase::Menu);
    assert_eq!(play.state()["resumable"], false);
    let score = killed.score();
    play.assert_shows(&[&format!(
        "The level has changed, so that run cannot go on. Its score of {score} is kept."
    )]);
    assert_eq!(play.saved().games[game.id].endless.top_ten[0].score, score);
}

#[test]
fn the_autopilot_and_the_tutorial_leave_nothing_to_continue() {
    let game = &zenith_cube::GAME;
    for driver in [Driver::Autopilot, Driver::Player] {
        let mut play = Setup::game(game, 1).driven_by(driver).open().started();
        play.wait(130);
        play.key(KeyCode::KeyP);
        assert_eq!(reopen(&play, game).state()["resumable"], false);
    }
}

#[test]
fn a_run_that_goes_differently_keeps_the_line_that_it_had_earned() {
    let mut first = Setup::game(GAMES[0], 4).open().started();
    play_until(&mut first, GAMES[0], 300);
    first.set_score(50);
    first.key(KeyCode::KeyP);
    let mut play = continued(&first, GAMES[0]);
    play.assert_shows(&[
        "The game has changed, so that run went differently. Its score of 50 is kept.",
    ]);
    play.key(KeyCode::KeyP);
    play.until(1000, |play| play.phase() == Phase::Over);
    let scores: Vec<_> = play.saved().games["moon-flap"]
        .endless
        .top_ten
        .iter()
        .map(|line| line.score)
        .collect();
    assert_eq!(scores, [50, play.score()]);
}

#[test]
fn a_second_look_at_the_tutorial_does_not_cost_the_unfinished_run() {
    let mut first = returning(1, "").open().started();
    first.key(KeyCode::KeyP);
    let mut play = reopen(&first, &zenith_cube::GAME);
    play.tap_button("Tutorial");
    play.key(KeyCode::Enter);
    play.wait(100);
    assert_eq!(play.state()["resumable"], true);
}

#[test]
fn leaving_a_result_does_not_cost_another_copys_unfinished_run() {
    let mut over = Setup::game(GAMES[0], 4).open().started();
    crate::moon_flap::crash(&mut over);
    reopen(&over, GAMES[0]).started().key(KeyCode::KeyP);
    over.arcade.shell.save_run().unwrap();
    assert_eq!(reopen(&over, GAMES[0]).state()["resumable"], true);
}

fn unfinished_files(storage: &Memory) -> Vec<String> {
    storage
        .names()
        .into_iter()
        .filter(|name| name.starts_with("unfinished-"))
        .collect()
}

fn edit_unfinished(play: &Play, from: &str, to: &str) {
    let log = unfinished_files(&play.storage)
        .into_iter()
        .find(|name| name.ends_with(".log"))
        .unwrap();
    let text = String::from_utf8(play.storage.read(&log).unwrap().unwrap()).unwrap();
    assert!(text.contains(from));
    play.storage
        .write(&log, text.replace(from, to).as_bytes())
        .unwrap();
}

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
fn continue_comes_first_names_the_score_and_is_what_a_thoughtless_press_does() {
    for game in GAMES {
        let mut first = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
        play_until(&mut first, game, 500);
        first.key(KeyCode::KeyP);
        let assert_kept = |mut play: Play, how: &str| {
            play.arcade.finish_loading().unwrap();
            play.wait(3);
            if play.phase() == Phase::Menu {
                play.press("CONTINUE");
            }
            assert_eq!(
                play.state()["tick"],
                first.state()["tick"],
                "{}: {how}",
                game.id
            );
        };
        let caption = format!(
            "CONTINUE Score {}",
            night_arcade::run::grouped(first.score())
        );
        assert_eq!(reopen(&first, game).offered()[0], caption);
        for key in [
            KeyCode::Space,
            KeyCode::Enter,
            KeyCode::ArrowUp,
            KeyCode::KeyW,
        ] {
            let mut play = reopen(&first, game);
            play.key(key);
            assert_kept(play, &format!("{key:?}"));
        }
        let mut play = reopen(&first, game);
        play.tap(Vector2::new(3.0, play.screen().y / 2.0));
        assert_kept(play, "a tap beside it");

        let mut anew = reopen(&first, game);
        anew.press("PLAY");
        assert_eq!(anew.phase(), Phase::Playing, "{}", game.id);
        assert_eq!(anew.state()["seed"], 99, "{}", game.id);
    }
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
        written.get()
    };
    let [none, some, twice] = [0, 100, 200].map(|twins| written_with(twins, 2));
    assert!(some > none);
    assert!(
        twice - some < (some - none) * 11 / 10,
        "{none}, {some} and {twice} bytes"
    );
    let minute = written_with(200, 60);
    assert!(minute < twice + 60_000, "{minute} bytes");
    assert!(minute < 1_000_000, "{minute} bytes");
}
