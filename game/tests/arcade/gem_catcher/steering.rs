use super::*;
use Input::{Press, Release};

/// The basket's speed in playfield pixels per second, once these inputs have come.
fn speed_after(play: &mut Play, inputs: &[Input]) -> f32 {
    play.input(inputs);
    play.wait(2);
    let before = play.number("/basket/x");
    play.wait(3);
    ((play.number("/basket/x") - before) * 540.0 * 20.0).round()
}

fn pointer(pointer: Pointer, touch: Touch, x: f32) -> Input {
    Input::Pointer(pointer, touch, Vector2::new(x, 500.0))
}

#[test]
fn keys_and_both_halves_of_the_screen_steer_at_350() {
    let mut play = calm();
    for (key, speed) in [
        (KeyCode::ArrowLeft, -350.0),
        (KeyCode::KeyD, 350.0),
        (KeyCode::KeyA, -350.0),
        (KeyCode::ArrowRight, 350.0),
    ] {
        assert_eq!(speed_after(&mut play, &[Press(key)]), speed);
        assert_eq!(speed_after(&mut play, &[Release(key)]), 0.0);
    }
    for who in [Pointer::Mouse, Pointer::Finger(7)] {
        assert_eq!(
            speed_after(&mut play, &[pointer(who, Touch::Down, 190.0)]),
            -350.0
        );
        assert_eq!(
            speed_after(&mut play, &[pointer(who, Touch::Move, 200.0)]),
            350.0
        );
        assert_eq!(
            speed_after(
                &mut play,
                &[
                    pointer(who, Touch::Up, 200.0),
                    pointer(who, Touch::Move, 10.0)
                ]
            ),
            0.0
        );
    }
}

#[test]
fn the_newest_press_wins_and_the_older_takes_over_again() {
    let mut play = calm();
    assert_eq!(
        speed_after(
            &mut play,
            &[
                Press(KeyCode::ArrowLeft),
                Press(KeyCode::ArrowRight),
                Input::Repeat(KeyCode::ArrowLeft)
            ]
        ),
        350.0
    );
    assert_eq!(
        speed_after(&mut play, &[pointer(Pointer::Finger(1), Touch::Down, 10.0)]),
        -350.0
    );
    assert_eq!(
        speed_after(
            &mut play,
            &[pointer(Pointer::Finger(1), Touch::Cancel, 10.0)]
        ),
        350.0
    );
    assert_eq!(
        speed_after(&mut play, &[Release(KeyCode::ArrowRight)]),
        -350.0
    );
}

#[test]
fn a_stick_steers_in_proportion_by_eighths_and_the_basket_stops_at_the_edge() {
    let mut play = calm();
    assert_eq!(speed_after(&mut play, &[Input::Stick(0.5)]), 175.0);
    assert_eq!(speed_after(&mut play, &[Input::Stick(0.4)]), 131.0);
    play.wait(200);
    assert_near(play.number("/basket/x"), 0.93, 1e-4);
}

#[test]
fn a_press_that_is_over_between_two_ticks_still_moves_the_basket() {
    let mut play = calm();
    play.input(&[
        Press(KeyCode::KeyD),
        Release(KeyCode::KeyD),
        Press(KeyCode::KeyD),
        Release(KeyCode::KeyD),
    ]);
    play.wait(10);
    assert_near(
        play.number("/basket/x") * 540.0,
        270.0 + 2.0 * 350.0 * TICK,
        0.01,
    );
}

#[test]
fn a_key_released_out_of_focus_does_not_stick() {
    let mut play = calm();
    play.input(&[Press(KeyCode::ArrowLeft)]);
    play.input(&[Input::Focus(false), Input::Focus(true)]);
    assert_eq!(play.phase(), Phase::Paused);
    let x = play.number("/basket/x");
    play.key(KeyCode::KeyP);
    play.wait(10);
    assert_eq!(play.phase(), Phase::Playing);
    assert_eq!(play.number("/basket/x"), x);
}

#[test]
fn a_key_held_through_a_pause_or_a_lost_run_still_steers_and_moves_no_focus() {
    let mut play = calm();
    play.input(&[Press(KeyCode::ArrowRight)]);
    play.key(KeyCode::KeyP);
    play.key(KeyCode::KeyP);
    play.end_countdown();
    assert_eq!(speed_after(&mut play, &[]), 350.0);
    play.input(&[Input::Stick(0.01)]);
    lose(&mut play);
    (0..60).for_each(|_| play.input(&[Input::Repeat(KeyCode::ArrowRight)]));
    play.input(&[Input::Stick(0.0), Press(KeyCode::Space)]);
    assert_eq!(speed_after(&mut play, &[]), 350.0);
}

#[test]
fn a_steering_tap_just_after_the_end_presses_no_button() {
    let mut play = calm();
    lose(&mut play);
    play.wait(5);
    play.tap_button("ARCADE");
    assert_eq!(play.phase(), Phase::Over);
}

#[test]
fn a_finger_that_slides_drags_the_basket_to_it_at_its_usual_speed_from_either_half() {
    let mut play = calm();
    let finger = Pointer::Finger(3);
    let slide = |x| [pointer(finger, Touch::Move, x)];
    play.input(&[pointer(finger, Touch::Down, 380.0)]);
    for (x, speed) in [(340.0, 350.0), (240.0, -350.0)] {
        assert_eq!(speed_after(&mut play, &slide(x)), speed);
        play.wait(60);
        assert_eq!(speed_after(&mut play, &[]), 0.0);
        let basket = play.graph()[play.node_of::<Basket>()].global_position();
        assert_near(
            night_arcade::render::project(play.graph(), play.screen(), basket)
                .unwrap()
                .x,
            x,
            2.0,
        );
    }
}
