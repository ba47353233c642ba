//! A phone: no keys, thumbs near the buttons, and a screen that turns.

use crate::{finite_levels::*, harness::*};
use night_arcade::{GAMES, gem_catcher, render::project};

#[test]
fn the_picture_of_the_controls_names_keys_once_one_is_pressed_in_play() {
    let (game, puzzle) = first_levels().nth(2).unwrap();
    let mut play = on(game, &puzzle).create();
    play.told.borrow_mut().lacks_keyboard = true;
    play.arcade.finish_loading().unwrap();
    play.act(Action::Start);
    play.wait(30);
    assert!(!play.shows("or Left, Right and Space"));
    play.key(KeyCode::ArrowLeft);
    play.wait(2);
    play.assert_shows(&["or Left, Right and Space"]);
}

#[test]
fn keys_are_named_only_to_those_who_have_them() {
    let names_a_key = |text: &String| {
        ["Z", "1", "G"].contains(&text.as_str())
            || ["Enter", "Space", "Left"]
                .iter()
                .any(|key| text.contains(key))
    };
    let puzzle = first_levels().nth(2).unwrap();
    for lacks_keyboard in [true, false] {
        let setups = [
            (Setup::launcher(), false),
            (Setup::game(GAMES[0], 1), false),
            (Setup::game(GAMES[2], 1), true),
            (on(puzzle.0, &puzzle.1), true),
        ];
        for (setup, plays) in setups {
            let mut play = setup.create();
            play.told.borrow_mut().lacks_keyboard = lacks_keyboard;
            play.arcade.finish_loading().unwrap();
            play.wait(3);
            if plays {
                play.act(Action::Start);
                play.wait(3);
            }
            assert_eq!(
                play.texts().iter().any(names_a_key),
                !lacks_keyboard,
                "{:?}",
                play.texts()
            );
        }
    }
}

#[test]
fn turning_the_phone_pauses_and_a_smaller_change_does_not() {
    let mut play = Setup::game(GAMES[0], 1).open().started();
    for (width, height, phase) in [
        (390.0, 780.0, Phase::Playing),
        (844.0, 390.0, Phase::Paused),
    ] {
        play.arcade.shell.resize(Vector2::new(width, height), 1.0);
        play.tick();
        assert_eq!(play.phase(), phase);
    }
}

#[test]
fn a_thumb_that_steers_over_the_speaker_does_not_mute_and_a_tap_between_moves_does() {
    let mut play = crate::gem_catcher::calm();
    play.wait(30);
    let speaker = play.button("Mute").screen_bounds().center();
    assert!(speaker.x > play.screen().x * 0.85 && speaker.y > play.screen().y * 0.9);
    assert!(play.button("Pause").screen_bounds().center().y < play.screen().y * 0.25);
    let press = |play: &mut Play, ticks| {
        play.input(&[Input::Pointer(Pointer::Finger(1), Touch::Down, speaker)]);
        play.wait(ticks);
        play.input(&[Input::Pointer(Pointer::Finger(1), Touch::Up, speaker)]);
        play.state()["muted"] == true
    };
    assert!(!press(&mut play, 20), "a hold");
    assert!(play.number("/basket/x") > 0.7);
    assert!(!press(&mut play, 4), "a nudge just after it");
    play.wait(70);
    assert!(press(&mut play, 4));
}

#[test]
fn a_finger_that_rests_on_the_basket_keeps_it_there_and_then_drags_it() {
    let mut play = crate::gem_catcher::calm();
    play.wait(3);
    let pixel = |play: &Play| {
        project(
            play.graph(),
            play.screen(),
            play.graph()[play.node_of::<gem_catcher::Basket>()].global_position(),
        )
        .unwrap()
    };
    let start = pixel(&play);
    for (touch, shift) in [(Touch::Down, 3.0), (Touch::Move, -60.0)] {
        play.input(&[Input::Pointer(
            Pointer::Finger(1),
            touch,
            start + Vector2::x() * shift,
        )]);
        play.wait(40);
        assert_near(pixel(&play).x, start.x + shift, 2.0);
    }
}

#[test]
fn on_its_side_gem_catchers_field_takes_all_the_height() {
    let mut play = crate::gem_catcher::calm();
    for ratio in [1.0, 2.0, 3.0] {
        play.arcade.shell.services.pixel_ratio = ratio;
        play.resize(844.0 * ratio, 390.0 * ratio);
        assert_near(
            play.script::<night_arcade::render::Lens>()
                .sees(play.screen())
                .y,
            9.6,
            0.01,
        );
    }
}

#[test]
fn the_browsers_back_closes_a_page_with_its_notice_and_is_no_sign_of_a_keyboard() {
    let mut play = Setup::game(GAMES[0], 1).shipped().create();
    play.told.borrow_mut().lacks_keyboard = true;
    play.arcade.finish_loading().unwrap();
    play.press("LEVELS");
    play.press("Clockwork");
    let notice = "Win one of the two levels before it.";
    play.assert_shows(&[notice]);
    play.told.borrow_mut().back = true;
    play.wait(60);
    assert!(!play.shows(notice) && !play.shows("CHAPTER 1"));
    play.assert_shows(&["Tap · Click"]);
}
