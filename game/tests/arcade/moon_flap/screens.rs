use super::*;

#[test]
fn the_menu_has_its_texts_and_play_has_only_the_score() {
    let mut play = open(1);
    play.wait(2);
    for text in [
        "MOON FLAP",
        "Guide the bat through the night towers",
        "Best: 0",
        "PLAY",
        "Tap · Click · Space",
    ] {
        assert!(play.shows(text), "{text}");
    }
    play.tap_button("PLAY");
    assert_eq!(play.texts(), ["0", "Tap to flap", "or press Space"]);
    play.key(KeyCode::Space);
    play.wait(20);
    assert_eq!(play.texts(), ["0"]);
    assert_near(play.widget("Score").screen_bounds().center().x, 195.0, 1.5);
}

#[test]
fn every_flap_input_starts_a_run_and_flaps() {
    let at = Vector2::new(60.0, 700.0);
    let keys = [KeyCode::Space, KeyCode::KeyW, KeyCode::ArrowUp].map(Input::Press);
    for press in keys.into_iter().chain(
        [Pointer::Mouse, Pointer::Finger(3)]
            .map(|pointer| Input::Pointer(pointer, Touch::Down, at)),
    ) {
        let mut play = open(1);
        play.wait(2);
        play.input(&[press]);
        assert_eq!(play.phase(), Phase::Playing, "{press:?}");
        play.wait(20);
        play.input(&[press]);
        assert_near(play.number("/bat/vy"), 8.2 - 22.0 * TICK, 1e-5);
    }
}

#[test]
fn each_press_flaps_once_and_a_repeat_or_a_button_does_not() {
    let flaps = |inputs: &[Input]| {
        let mut play = open(1).started();
        play.wait(12);
        play.input(inputs);
        play.wait(5);
        play.arcade.save_run().unwrap();
        play.told
            .take()
            .replay
            .unwrap()
            .inputs
            .iter()
            .filter(|(_, action)| *action == Action::Flap)
            .count()
    };
    let down = Input::Press(KeyCode::Space);
    let up = Input::Release(KeyCode::Space);
    assert_eq!(flaps(&[down, up, down, up]), 2);
    assert_eq!(
        flaps(&[
            down,
            Input::Repeat(KeyCode::Space),
            Input::Repeat(KeyCode::Space)
        ]),
        1
    );
    assert_eq!(
        flaps(&[Input::Pointer(
            Pointer::Mouse,
            Touch::Down,
            Vector2::new(355.0, 35.0)
        )]),
        0
    );
}

#[test]
fn a_press_in_the_same_tick_as_the_one_that_starts_a_run_is_a_flap() {
    let mut play = open(1);
    play.wait(2);
    play.input(&[
        Input::Press(KeyCode::Space),
        Input::Release(KeyCode::Space),
        Input::Press(KeyCode::Space),
    ]);
    play.tick();
    assert_eq!(play.arcade.shell.run.actions, [Action::Flap]);
}

#[test]
fn no_points_on_a_first_run_is_no_record() {
    let mut play = open(1).started();
    crash(&mut play);
    assert!(!play.shows("CRASHED"), "there is a beat first");
    play.wait(40);
    play.assert_shows(&["CRASHED", "The night is unforgiving", "Best: 0", "AGAIN"]);
    assert!(play.find_widget("Medal").is_none());
    assert_eq!(play.state()["new_best"], false);
}

#[test]
fn a_record_is_announced_and_is_saved_at_the_point_that_sets_it() {
    for (score, title, best) in [(2, "CRASHED", 2), (3, "NEW BEST!", 3)] {
        let mut play = Setup::game(&GAME, 1)
            .with_save("(version: 1, moonflap_best: 2)")
            .open()
            .started();
        glide_to_score(&mut play, score);
        assert_eq!(play.saved().best("moon-flap"), best);
        crash(&mut play);
        play.wait(40);
        play.assert_shows(&[
            title,
            "The towers claimed another",
            &format!("Best: {best}"),
        ]);
    }
}

#[test]
fn medals_come_at_each_ten_points() {
    let names = ["Bronze", "Silver", "Gold", "Platinum"];
    for (score, medal) in [
        (9, None),
        (10, Some(0)),
        (19, Some(0)),
        (20, Some(1)),
        (30, Some(2)),
        (40, Some(3)),
        (99, Some(3)),
    ] {
        let mut play = open(1).started();
        play.set_score(score);
        crash(&mut play);
        play.wait(40);
        assert_eq!(
            names.iter().position(|name| play.shows(name)),
            medal,
            "at {score}"
        );
    }
}

#[test]
fn tapping_through_a_crash_shows_the_result_and_is_flying_again_within_1_2_seconds() {
    let mut play = open(1).started();
    crash(&mut play);
    let mut ticks = 0;
    let mut seen = 0;
    while play.phase() != Phase::Playing {
        if ticks % 10 == 0 {
            play.key(KeyCode::Space)
        } else {
            play.tick()
        }
        ticks += 1;
        seen += u32::from(play.shows("CRASHED"));
        assert!(ticks < 72);
    }
    assert!(seen >= 20, "the result was up for {seen} ticks");
    assert_eq!(play.score(), 0);
    assert_eq!(play.number("/tick"), 1.0);
}

#[test]
fn down_and_then_up_in_the_menu_moves_the_focus_back_to_play() {
    let mut play = open(1);
    play.wait(30);
    [KeyCode::ArrowDown, KeyCode::ArrowUp]
        .into_iter()
        .for_each(|key| play.key(key));
    assert_eq!(play.phase(), Phase::Menu);
    play.key(KeyCode::Enter);
    assert_eq!(play.phase(), Phase::Playing);
    assert_eq!(play.state()["daily"], Value::Null);
}
