//! An unfinished run comes back.

use crate::{harness::*, zenith_cube::returning};
use night_arcade::{GAMES, replay::Playback, save::Board, zenith_cube};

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
    first.arcade.save_run().unwrap();
    let play = continued(&first, &zenith_cube::GAME);
    assert_eq!(play.arcade.shell.run.tuning["shot_impulse"], 60.0);
    assert_eq!(play.arcade.shell.run.standing().slowed, Some(70));
}

#[test]
fn a_run_in_a_level_that_has_changed_is_played_again_as_far_as_it_goes() {
    let (game, level) = crate::finite_levels::first_levels().nth(1).unwrap();
    let mut first = crate::finite_levels::on(game, &level).open().started();
    first.wait(400);
    first.key(KeyCode::KeyP);
    edit_unfinished(&first, r#""350""#, r#""351""#);
    let mut play = Setup {
        storage: first.storage.clone(),
        ..crate::finite_levels::on(game, &level)
    }
    .open();
    play.press("CONTINUE");
    assert_eq!(play.run_state(), first.run_state());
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
    // As an older release kept it, with no position.
    let head = "unfinished-moon-flap.ron";
    let text = String::from_utf8(first.storage.read(head).unwrap().unwrap()).unwrap();
    let (before, _) = text.split_once(",position:").unwrap();
    first
        .storage
        .write(head, format!("{before})").as_bytes())
        .unwrap();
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
    over.arcade.save_run().unwrap();
    assert_eq!(reopen(&over, GAMES[0]).state()["resumable"], true);
}

pub fn unfinished_files(storage: &Memory) -> Vec<String> {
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
        let mut offered = reopen(&first, game).offered();
        offered.retain(|text| text != "WATCH");
        assert_eq!(offered[0], caption);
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
fn a_second_tap_anywhere_on_continue_or_on_a_games_card_never_throws_the_run_away() {
    for game in GAMES {
        let mut first = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
        play_until(&mut first, game, 300);
        first.key(KeyCode::KeyP);
        let tap_twice = |mut play: Play, at: Vector2<f32>| {
            play.tap(at);
            play.arcade.finish_loading().unwrap();
            play.wait(30);
            play.tap(at);
            play.arcade.finish_loading().unwrap();
            play.wait(3);
            let is_new_run = play.phase() == Phase::Playing && play.state()["seed"] != 4;
            assert!(!is_new_run, "{} at {at:?}", game.id);
            assert!(
                play.phase() != Phase::Playing || play.arcade.shell.run.tick >= 300,
                "{} at {at:?}",
                game.id
            );
        };
        let bounds = reopen(&first, game).button("CONTINUE").screen_bounds();
        for share in [0.15, 0.5, 0.85] {
            tap_twice(
                reopen(&first, game),
                bounds.position + bounds.size.component_mul(&Vector2::new(0.5, share)),
            );
        }

        let new_run = reopen(&first, game).button("PLAY").screen_bounds().center();
        let mut launcher = Setup {
            storage: first.storage.clone(),
            ..Setup::launcher()
        }
        .open();
        launcher.wait(30);
        if launcher
            .button(&game.title())
            .screen_bounds()
            .contains(new_run)
        {
            tap_twice(launcher, new_run);
        }
    }
}

#[test]
fn a_copy_that_stood_paused_does_not_undo_what_another_has_played_since() {
    let game = GAMES[1];
    let mut first = Setup::game(game, 4).open().started();
    play_until(&mut first, game, 100);
    first.key(KeyCode::KeyP);
    let mut idle = continued(&first, game);
    let mut busy = continued(&first, game);
    busy.key(KeyCode::KeyP);
    play_until(&mut busy, game, 400);
    busy.key(KeyCode::KeyP);
    first.press("MENU");
    idle.press("MENU");
    assert_eq!(continued(&first, game).state()["tick"], 400);
}
