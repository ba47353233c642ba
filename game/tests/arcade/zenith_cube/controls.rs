use super::*;
use fyrox::scene::dim2::rectangle::Rectangle;
use night_arcade::render::project;

/// The pixel at which the launcher would be drawn at `x`.
fn pixel(play: &Play, x: f32) -> Vector2<f32> {
    project(play.graph(), play.screen(), Vector3::new(x, -0.85, 0.0)).unwrap()
}

fn finger(play: &mut Play, id: u64, touch: Touch, x: f32) {
    play.input(&[Input::Pointer(Pointer::Finger(id), touch, pixel(play, x))]);
}

#[test]
fn a_finger_slides_to_aim_and_lets_go_to_shoot_whatever_a_second_one_does() {
    let mut play = laid_out("", &[]);
    let glow = |play: &Play| {
        play.node("Base glow")
            .cast::<Rectangle>()
            .unwrap()
            .color()
            .a
    };
    play.wait(20);
    let unlit = glow(&play);
    finger(&mut play, 5, Touch::Down, -1.0);
    finger(&mut play, 6, Touch::Down, 2.0);
    finger(&mut play, 5, Touch::Move, 1.0);
    finger(&mut play, 6, Touch::Move, -2.0);
    finger(&mut play, 6, Touch::Up, -2.0);
    assert_near(play.number("/launcher/x"), 1.0, 0.01);
    assert_eq!(play.number("/shots"), 0.0);
    assert!(glow(&play) > unlit + 80);
    finger(&mut play, 5, Touch::Up, 1.0);
    assert_near(cubes(&play)[0].1.x, 1.0, 0.01);
    assert_eq!(play.told.borrow().vibrations.len(), 1);
}

#[test]
fn a_touch_above_the_bottom_third_a_cancelled_one_or_one_held_through_lost_focus_does_not_shoot() {
    let mut play = laid_out("", &[]);
    play.tap(Vector2::new(195.0, 844.0 * 0.65));
    finger(&mut play, 1, Touch::Down, 0.0);
    finger(&mut play, 1, Touch::Cancel, 0.0);
    finger(&mut play, 2, Touch::Down, 0.0);
    play.input(&[Input::Focus(false), Input::Focus(true)]);
    play.key(KeyCode::KeyP);
    finger(&mut play, 2, Touch::Up, 0.0);
    assert_eq!(play.phase(), Phase::Playing);
    assert_eq!(play.number("/shots"), 0.0);
}

#[test]
fn the_launcher_is_under_the_mouse_in_any_window_and_stays_in_the_corridor() {
    let mut play = laid_out("", &[]);
    for (width, height) in [
        (390.0, 844.0),
        (1170.0, 2532.0),
        (2532.0, 1170.0),
        (320.0, 568.0),
    ] {
        play.resize(width, height);
        for (x, reached) in [(1.3, 1.3), (-0.4, -0.4), (-2.6, -2.15), (2.6, 2.15)] {
            play.input(&[Input::Pointer(
                Pointer::Mouse,
                Touch::Move,
                Vector2::new(pixel(&play, x).x, height * 0.3),
            )]);
            assert_near(play.number("/launcher/x"), reached, 0.01);
        }
        for corner in [(-2.65, -1.8), (2.65, -1.8), (-2.65, 12.2), (2.65, 12.2)] {
            let pixel = project(
                play.graph(),
                play.screen(),
                Vector3::new(corner.0, corner.1, 0.85),
            )
            .unwrap();
            assert!(
                pixel.min() > 0.0,
                "the corridor is cut off at {width}x{height}"
            );
            assert!(
                pixel.x < width,
                "the corridor is cut off at {width}x{height}"
            );
            assert!(
                pixel.y < height,
                "the corridor is cut off at {width}x{height}"
            );
        }
    }
}

#[test]
fn keys_and_a_stick_aim() {
    let mut play = laid_out("", &[]);
    play.key(KeyCode::KeyD);
    assert!(
        (0.01..0.1).contains(&play.number("/launcher/x")),
        "a tap is a nudge"
    );
    play.input(&[Input::Press(KeyCode::ArrowLeft)]);
    play.wait(40);
    assert_near(play.number("/launcher/x"), -2.15, 1e-4);
    play.input(&[Input::Release(KeyCode::ArrowLeft), Input::Stick(1.0)]);
    play.wait(60);
    assert_near(play.number("/launcher/x"), 2.15, 1e-4);
}

#[test]
fn a_held_space_is_one_shot_and_two_quick_presses_are_two() {
    let mut play = laid_out("", &[]);
    play.input(&[Input::Press(KeyCode::Space)]);
    (0..60).for_each(|_| play.input(&[Input::Repeat(KeyCode::Space)]));
    assert_eq!(play.number("/shots"), 1.0);
    play.input(&[
        Input::Press(KeyCode::Space),
        Input::Pointer(Pointer::Mouse, Touch::Down, pixel(&play, 2.0)),
    ]);
    play.wait(60);
    assert_eq!(play.number("/shots"), 3.0);
}

#[test]
fn the_sight_ends_where_the_shot_stops_and_pulses_only_when_ready() {
    let mut play = laid_out("", &[(64, 0.0, TOP), (32, 0.3, TOP - 1.0)]);
    play.act(Action::Aim(0.5));
    play.wait(2);
    let promised = play.node("Landing outline").global_position().xy();
    let strengths = |play: &mut Play| {
        let mut seen: Vec<_> = (0..12)
            .map(|_| {
                (
                    play.tick(),
                    play.node("Dotted line")
                        .cast::<Rectangle>()
                        .unwrap()
                        .color()
                        .a,
                )
                    .1
            })
            .collect();
        seen.dedup();
        seen.len()
    };
    assert!(strengths(&mut play) > 5);
    play.act(Action::Launch);
    assert_eq!(strengths(&mut play), 1);
    play.wait(30);
    assert!((cubes(&play)[2].1 - promised).norm() < 0.03);
}

#[test]
fn a_finger_that_lifts_during_a_victory_does_not_block_the_next_one() {
    let mut play = laid_out("", &[]);
    finger(&mut play, 1, Touch::Down, 0.0);
    [TOP, TOP - 1.0]
        .into_iter()
        .for_each(|y| place(&mut play, 1024, 0.0, y));
    play.wait(110);
    finger(&mut play, 1, Touch::Up, 0.0);
    play.tap_button("PLAY ON");
    assert_eq!(play.number("/shots"), 0.0);
    play.tap(pixel(&play, 1.0));
    assert_eq!(play.number("/shots"), 1.0);
}
