use super::*;

fn setting(play: &Play, setting: Setting) -> f32 {
    play.script::<Settings>()
        .get(setting, &play.arcade.shell.run)
}

fn slide(play: &mut Play, name: &str, share: f32) {
    let track = play.ui().node(*play.button(name).caption).screen_bounds();
    play.tap(Vector2::new(
        track.x() + track.w() * share,
        track.center().y,
    ));
    play.wait(4);
}

#[test]
fn edit_mode_changes_show_at_once_are_kept_and_can_be_reset() {
    let mut play = returning(1, "").open();
    play.wait(3);
    play.tap_button("EDIT MODE");
    let defaults = play.texts();
    play.assert_shows(&[
        "0.50", "50", "15", "-0.5 g", "5.0 s", "3", "Thermal", "×1.0",
    ]);
    let thermal = play.script::<Palette>().color(8);
    for (name, least, most) in [
        ("Cube friction", "0.10", "1.00"),
        ("Shot impulse", "20", "100"),
        ("Merge explosion force", "5", "30"),
        ("Gravity scale", "-2.0 g", "2.0 g"),
        ("Push interval", "3.0 s", "10.0 s"),
        ("Starting rows", "2", "6"),
        ("Colour scheme", "Thermal", "Sunset"),
        ("Particle intensity", "×0.5", "×2.0"),
    ] {
        for (share, text) in [(0.0, least), (1.0, most)] {
            slide(&mut play, name, share);
            assert!(play.shows(text), "{name}: {text}");
        }
    }
    assert_eq!(values(&play).len(), 30);
    assert_ne!(play.script::<Palette>().color(8), thermal);
    let reopened = Setup {
        storage: play.storage.clone(),
        ..Setup::game(&GAME, 1)
    }
    .open();
    assert_eq!(setting(&reopened, Setting::ShotImpulse), 100.0);
    play.tap_button("RESET");
    assert_eq!(play.texts(), defaults);
    assert_eq!(values(&play).len(), 15);
}

#[test]
fn a_change_by_keys_from_pause_is_an_action_and_makes_the_run_custom() {
    let mut play = returning(1, "").open().started();
    play.wait(9);
    use KeyCode::*;
    for key in [
        Escape, ArrowDown, Enter, ArrowDown, ArrowRight, ArrowRight, Escape, Escape,
    ] {
        play.key(key);
        play.wait(4);
    }
    assert_eq!(play.phase(), Phase::Playing);
    assert_eq!(setting(&play, Setting::ShotImpulse), 60.0);
    play.set_score(50);
    play.until(4000, |play| play.phase() == Phase::Over);
    let replay = play.told.take().replay.unwrap();
    assert_eq!(
        replay.inputs.last(),
        Some(&(10, Action::Tune("shot_impulse".to_owned(), 60.0)))
    );
    assert_eq!(play.saved().best("zenith-cube"), 0);
    play.wait(110);
    play.tap_button("TOP TEN");
    let today = chrono::Local::now().date_naive();
    assert!(play.shows("custom"));
    assert!(play.shows("50"));
    assert!(
        [today, today.pred_opt().unwrap()]
            .iter()
            .any(|date| play.shows(&date.to_string()))
    );
}

#[test]
fn starting_rows_make_a_run_custom_only_from_its_start() {
    assert!(
        returning(1, r#""starting_rows": 4"#)
            .open()
            .started()
            .arcade
            .shell
            .run
            .custom
    );
    let mut play = returning(1, "").open().started();
    play.act(Action::Tune("starting_rows".to_owned(), 4.0));
    assert!(!play.arcade.shell.run.custom);
}

#[test]
fn a_saved_value_out_of_range_is_clamped_and_one_that_is_no_number_is_the_default() {
    let mut play = returning(
        1,
        r#""friction": 7, "starting_rows": -3, "shot_impulse": "fast", "gravity_scale": NaN, "push_interval": inf"#,
    )
    .open();
    play.tick();
    let found = [
        Setting::Friction,
        Setting::StartingRows,
        Setting::ShotImpulse,
        Setting::GravityScale,
        Setting::PushInterval,
    ];
    assert_eq!(
        found.map(|name| setting(&play, name)),
        [1.0, 2.0, 50.0, -0.5, 10.0]
    );
}

#[test]
fn the_tutorial_teaches_by_doing_and_then_stays_away() {
    for seed in 0..8 {
        let mut play = Setup::game(&GAME, seed).open().started();
        // A fresh run follows the last lesson.
        let lesson = |play: &Play| match play.arcade.shell.run.tuning["tutorial"] {
            0.0 => Lesson::Done,
            _ => play.script::<Tutorial>().lesson,
        };
        play.wait(400);
        assert_eq!(values(&play).len(), 15);
        assert!(play.texts().iter().any(|text| text.starts_with("AIM")));
        play.act(Action::Aim(0.5));
        play.tick();
        let mut lessons = vec![lesson(&play)];
        while lesson(&play) != Lesson::Done {
            play.arcade
                .shell
                .services
                .requests
                .push(Action::Aim(play.script::<Tutorial>().shoot_from / 2.15));
            play.act(Action::Launch);
            play.wait(120);
            lessons.push(lesson(&play));
            assert!(lessons.len() < 12, "seed {seed}: {lessons:?}");
        }
        lessons.dedup();
        assert_eq!(
            lessons,
            [
                Lesson::Shoot,
                Lesson::Merge,
                Lesson::Chain,
                Lesson::Line,
                Lesson::Done
            ]
        );
        assert!(
            play.texts()
                .iter()
                .any(|text| text.starts_with("WELL DONE"))
        );
        assert!(play.score() > 0);
        play.until(300, |play| play.score() == 0);
        let again = Setup {
            storage: play.storage.clone(),
            ..Setup::game(&GAME, 1)
        }
        .open()
        .started();
        assert!(!again.shows("SKIP"));
    }
}

#[test]
fn the_tutorial_can_be_skipped_and_replayed_and_the_autopilot_gets_none() {
    let mut play = Setup::game(&GAME, 1).open().started();
    play.wait(20);
    play.tap_button("SKIP");
    assert!(!play.shows("SKIP"));
    assert!(!play.script::<Rows>().held);
    play.tap_button("Pause");
    play.tap_button("MENU");
    play.tap_button("Tutorial");
    assert_eq!(play.phase(), Phase::Playing);
    assert!(play.shows("SKIP"));

    let mut piloted = Setup::game(&GAME, 1)
        .with_save(r#"(version: 1, games: {"zenith-cube": (settings: {"starting_rows": 6})})"#)
        .driven_by(Driver::Autopilot)
        .open();
    piloted.wait(5);
    assert!(!piloted.shows("SKIP"));
    assert_eq!(values(&piloted).len(), 15);
}

#[test]
fn starting_rows_are_not_custom_on_a_level_with_a_layout_and_elsewhere_the_menu_warns() {
    let mut play = returning(1, r#""starting_rows": 4"#)
        .on_level(GAME.level("chandelier").unwrap())
        .open();
    play.wait(3);
    play.assert_shows(&["BEST 0"]);
    assert!(!play.started().arcade.shell.run.custom);
    let mut play = returning(1, r#""starting_rows": 4"#).open();
    play.wait(3);
    play.assert_shows(&["CUSTOM RULES SET NO BEST"]);
}

#[test]
fn each_step_of_gravity_does_something_and_each_scheme_has_a_swatch() {
    let mut play = returning(1, r#""gravity_scale": -0.3"#).open();
    play.wait(3);
    play.tap_button("EDIT MODE");
    (0..3).for_each(|_| play.key(KeyCode::ArrowDown));
    for (key, text) in [
        (KeyCode::ArrowRight, "-0.2 g"),
        (KeyCode::ArrowRight, "0.1 g"),
        (KeyCode::ArrowLeft, "-0.2 g"),
    ] {
        play.key(key);
        play.wait(4);
        play.assert_shows(&[text]);
    }
    for (index, name) in [(2, "Forest"), (0, "Thermal"), (3, "Sunset"), (1, "Ocean")] {
        play.tap(
            play.ui()
                .node(play.widget("Swatches").children()[index])
                .screen_bounds()
                .center(),
        );
        play.wait(4);
        play.assert_shows(&[name]);
    }
}

#[test]
fn the_top_ten_is_of_the_board_that_was_played_and_keeps_a_best_from_before_a_change_of_rules() {
    let mut play = returning(1, "").open();
    play.wait(30);
    play.tap_button("DAILY");
    for (score, impulse) in [(1200, 60.0), (1500, 70.0)] {
        play.set_score(score);
        play.tick();
        play.key(KeyCode::KeyP);
        play.act(Action::Tune("shot_impulse".to_owned(), impulse));
        play.key(KeyCode::KeyP);
        play.end_countdown();
    }
    play.until(4000, |play| play.phase() == Phase::Over);
    play.wait(110);
    play.tap_button("TOP TEN");
    play.assert_shows(&["1,200", "1,500", "custom"]);
    assert_eq!(
        play.saved()
            .top_ten(GAME.id, &night_arcade::save::Board::Standard)[..],
        []
    );
}
