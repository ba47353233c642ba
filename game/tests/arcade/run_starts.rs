//! What a run counts for, by each way of starting it.

use crate::{harness::*, zenith_cube::returning};
use chrono::NaiveDate;
use night_arcade::{
    GAMES,
    records::daily_seed,
    save::Board,
    zenith_cube::{self, Palette},
};

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

/// At the game's menu, on the 2nd of January.
fn open(setup: Setup) -> Play {
    let mut play = setup.create();
    play.told.borrow_mut().day = day(2);
    play.arcade.finish_loading().unwrap();
    play.wait(30);
    play
}

fn returning_to(game: &'static Game) -> Setup {
    Setup::game(game, 4).with_save(NO_TUTORIAL)
}

/// Gives the run a score, and pauses it.
fn score_and_pause(play: &mut Play, score: u32) {
    play.until(10, |play| play.phase() == Phase::Playing);
    play.set_score(score);
    play.wait(20);
    play.key(KeyCode::KeyP);
    play.wait(30);
}

fn watch(storage: &Memory, game: &'static Game, row: &str) -> Play {
    let mut play = open(Setup {
        storage: storage.clone(),
        ..Setup::game(game, 99)
    });
    if row == "WATCH" {
        play.tap_button(row);
    } else {
        play.tap_button("LEVELS");
        play.tap_row(row);
    }
    play
}

#[test]
fn the_daily_is_the_same_for_a_new_player_and_for_one_with_changed_rules() {
    let daily = |setup: Setup| {
        let mut play = open(setup);
        play.tap_button("DAILY");
        play.set_score(5);
        play.wait(400);
        play
    };
    let standard = daily(returning(1, ""));
    assert_eq!(standard.state()["new_best"], true);
    assert_eq!(
        daily(Setup::game(&zenith_cube::GAME, 1)).state(),
        standard.state()
    );
    let changed = daily(returning(
        1,
        r#""starting_rows": 6, "push_interval": 3, "color_scheme": 2"#,
    ));
    assert_eq!(changed.state(), standard.state());
    let palette = changed.script::<Palette>();
    assert_eq!(
        palette.color(2),
        palette.forest[0],
        "the player keeps their colours"
    );
}

#[test]
fn a_tutorial_run_counts_for_nothing_and_the_run_after_it_is_a_standard_one() {
    let mut play = open(Setup::game(&zenith_cube::GAME, 1)).started();
    score_and_pause(&mut play, 50);
    assert_eq!(play.state()["new_best"], false);
    assert_eq!(play.saved(), Save::default());
    assert_eq!(play.storage.read("best-zenith-cube.ron").unwrap(), None);
    play.key(KeyCode::KeyP);
    play.wait(300);
    play.key(KeyCode::Enter);
    play.until(5, |play| play.score() == 0);
    let mut standard = open(returning(1, "")).started();
    [&mut play, &mut standard]
        .into_iter()
        .for_each(|play| _ = play.until(5000, |play| play.phase() == Phase::Over));
    assert_eq!(play.state(), standard.state());
}

#[test]
fn the_daily_is_on_the_standard_level_whatever_level_is_asked_for() {
    let mut setup = returning_to(GAMES[0]).on_level(GAMES[0].level("castle_stairs").unwrap());
    setup.options.daily = true;
    let state = open(setup).state();
    assert_eq!(state["daily"], "2027-01-02");
    assert_eq!(state["level_name"], Value::Null);
}

#[test]
fn a_retry_of_the_daily_after_midnight_is_the_new_days() {
    for game in GAMES {
        let mut play = open(returning_to(game));
        play.tap_button("DAILY");
        play.until(40_000, |play| play.phase() == Phase::Over);
        play.wait(130);
        play.told.borrow_mut().day = day(3);
        play.key(KeyCode::Space);
        assert_eq!(play.state()["daily"], "2027-01-03", "{}", game.id);
        assert_eq!(
            play.state()["seed"],
            daily_seed(game, day(3)),
            "{}",
            game.id
        );
    }
}

#[test]
fn a_shared_daily_counts_for_its_day_and_any_other_link_for_the_standard_board() {
    for game in GAMES {
        let first = Board::Daily("2027-01-01".to_owned());
        for (seed, board) in [
            (daily_seed(game, day(1)), first),
            (daily_seed(game, day(9)), Board::Standard),
            (6, Board::Standard),
        ] {
            let mut setup = returning_to(game);
            setup.options.seed = Some(seed);
            setup.options.to_beat = Some(3);
            let mut play = open(setup).started();
            score_and_pause(&mut play, 7);
            assert_eq!(
                play.saved().record(game.id, &board).score,
                7,
                "{}, seed {seed}",
                game.id
            );
            assert_eq!(
                play.saved().best(game.id) == 7,
                board == Board::Standard,
                "{}, seed {seed}",
                game.id
            );
        }
    }
}

#[test]
fn the_best_shown_is_the_best_that_another_copy_has_stored() {
    for game in GAMES {
        let mut first = open(returning_to(game));
        let mut second = open(Setup {
            storage: first.storage.clone(),
            ..Setup::game(game, 4)
        })
        .started();
        first.act(Action::Start);
        score_and_pause(&mut first, 2);
        score_and_pause(&mut second, 1);
        assert_eq!(second.state()["new_best"], false, "{}", game.id);
        assert_eq!(second.state()["best"], 2, "{}", game.id);
    }
}

#[test]
fn a_demo_is_not_recorded() {
    let mut setup = Setup::launcher();
    setup.options.record = true;
    let mut play = setup.open();
    play.until(1300, |play| !play.arcade.shell.ready());
    play.arcade.finish_loading().unwrap();
    play.wait(60);
    assert_eq!(play.state()["demo"], true);
    play.key(KeyCode::Space);
    assert_eq!(play.told.borrow().replay, None);
}

#[test]
fn a_best_or_a_daily_that_was_left_in_pause_can_be_watched_and_ends_where_it_was_left() {
    for game in GAMES {
        for (button, row) in [("PLAY", "WATCH"), ("DAILY", "Watch daily")] {
            let mut play = open(returning_to(game));
            play.tap_button(button);
            score_and_pause(&mut play, 9);
            let mut watching = watch(&play.storage, game, row);
            watching.until(100, |play| play.phase() == Phase::Over);
            for key in ["tick", "seed", "daily"] {
                assert_eq!(
                    watching.state()[key],
                    play.state()[key],
                    "{}, {row}: {key}",
                    game.id
                );
            }
        }
    }
}

#[test]
fn a_watched_run_has_the_viewers_colours_and_no_button_to_play_on() {
    let mut play = open(returning(1, r#""color_scheme": 1"#)).started();
    play.act(Action::Tune("color_scheme".to_owned(), 2.0));
    score_and_pause(&mut play, 9);
    play.arcade.shell.services.saves.change(|save| {
        _ = save
            .game_mut("zenith-cube")
            .settings
            .insert("color_scheme".to_owned(), 3.0)
    });
    let mut watching = watch(&play.storage, &zenith_cube::GAME, "WATCH");
    watching.until(100, |play| play.phase() == Phase::Over);
    watching.arcade.shell.run.may_play_on = true;
    watching.wait(130);
    watching.assert_shows(&["VICTORY"]);
    assert!(!watching.shows("PLAY ON"));
    let palette = watching.script::<Palette>();
    assert_eq!(palette.color(2), palette.sunset[0]);
}

#[test]
fn a_rule_that_is_changed_in_a_daily_does_not_reach_the_players_other_runs() {
    let mut setup = returning(1, "");
    setup.options.daily = true;
    let mut play = open(setup);
    for (name, saved) in [("shot_impulse", false), ("color_scheme", true)] {
        play.act(Action::Tune(name.to_owned(), 2.0));
        play.wait(3);
        assert_eq!(
            play.saved().games["zenith-cube"]
                .settings
                .contains_key(name),
            saved,
            "{name}"
        );
    }
}
