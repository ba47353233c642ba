//! An unfinished run comes back.

use crate::{harness::*, zenith_cube::returning};
use night_arcade::{GAMES, replay::Playback, save::Board, zenith_cube};

/// Plays as the expert would, from whatever is on screen.
fn play_until(play: &mut Play, game: &Game, tick: u32) {
    let mut expert = (game.expert)(1);
    while play.arcade.shell.run.tick < tick && play.phase() == Phase::Playing {
        let actions = expert.actions(play.graph());
        play.arcade.shell.services.requests.extend(actions);
        play.tick();
    }
}

/// The game's menu in a new process, which has only what was stored.
fn reopen(play: &Play, game: &'static Game) -> Play {
    let mut play = Setup { storage: play.storage.clone(), ..Setup::game(game, 99) }.open();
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
        assert_eq!(second.saved().games[game.id].top_ten.len(), 1, "{}", game.id);
        assert!(!reopen(&second, game).shows("CONTINUE"), "{}", game.id);

        let replay = second.told.take().replay.unwrap();
        let mut watched = Setup::game(game, 0).driven_by(Driver::Replay(Playback::new(replay))).unwatched().open();
        watched.until(40_000, |play| play.phase() == Phase::Over);
        for key in ["tick", "score"] {
            assert_eq!(watched.state()[key], second.state()[key], "{}: {key}", game.id);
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
    let level = Setup::game(game, 4).on_level(game.level("castle_stairs").unwrap()).open().started();
    for (mut first, board) in
        [(daily, Board::Daily("1970-01-01".into())), (level, Board::Level("castle_stairs".into()))]
    {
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
    first.arcade.shell.services.saves.change_preferences(|chosen| chosen.speed = 0.7);
    first.act(Action::Start);
    first.wait(20);
    first.key(KeyCode::KeyP);
    first.act(Action::Tune("shot_impulse".to_owned(), 60.0));
    first.arcade.shell.services.saves.change_preferences(|chosen| chosen.speed = 1.0);
    first.arcade.shell.save_run().unwrap();
    let play = continued(&first, &zenith_cube::GAME);
    assert_eq!(play.arcade.shell.run.tuning["shot_impulse"], 60.0);
    assert_eq!(play.arcade.shell.run.slowed, Some(70));
}

#[test]
fn after_a_change_of_its_level_the_player_is_told_and_the_score_is_kept() {
    let game = GAMES[0];
    let mut killed = Setup::game(game, 4).open().started();
    play_until(&mut killed, game, 300);
    edit_unfinished(&killed, r#""8.2""#, r#""9""#);
    let play = continued(&killed, game);
    assert_eq!(play.phase(), Phase::Menu);
    assert_eq!(play.state()["resumable"], false);
    let score = killed.score();
    play.assert_shows(&[&format!("The level has changed, so that run cannot go on. Its score of {score} is kept.")]);
    assert_eq!(play.saved().games[game.id].top_ten[0].score, score);
}

#[test]
fn a_damaged_unfinished_run_is_named_and_the_menu_stays() {
    let setup = Setup::game(GAMES[0], 4);
    setup.storage.write("unfinished-moon-flap.ron", b"(version: 1, rec").unwrap();
    let play = continued(&setup.open(), GAMES[0]);
    assert_eq!(play.phase(), Phase::Menu);
    assert!(play.texts().iter().any(|text| text.contains("unfinished-moon-flap.ron: 1:")), "{:?}", play.texts());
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

fn edit_unfinished(play: &Play, from: &str, to: &str) {
    let file = String::from_utf8(play.storage.read("unfinished-moon-flap.ron").unwrap().unwrap()).unwrap();
    assert!(file.contains(from));
    play.storage.write("unfinished-moon-flap.ron", file.replace(from, to).as_bytes()).unwrap();
}

#[test]
fn a_run_that_goes_differently_keeps_the_line_that_it_had_earned() {
    let mut first = Setup::game(GAMES[0], 4).open().started();
    play_until(&mut first, GAMES[0], 300);
    first.set_score(50);
    first.key(KeyCode::KeyP);
    let mut play = continued(&first, GAMES[0]);
    play.assert_shows(&["The game has changed, so that run went differently. Its score of 50 is kept."]);
    play.key(KeyCode::KeyP);
    play.until(1000, |play| play.phase() == Phase::Over);
    let scores: Vec<_> = play.saved().games["moon-flap"].top_ten.iter().map(|line| line.score).collect();
    assert_eq!(scores, [50, play.score()]);
}

#[test]
fn a_missing_level_does_not_cost_the_unfinished_run() {
    let mut first = Setup::game(GAMES[0], 4).on_level(GAMES[0].level("castle_stairs").unwrap()).open().started();
    first.key(KeyCode::KeyP);
    edit_unfinished(&first, "castle_stairs", "gone");
    let mut play = continued(&first, GAMES[0]);
    play.wait(100);
    assert_eq!(play.state()["resumable"], true);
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
