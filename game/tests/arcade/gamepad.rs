//! A gamepad, in the menus and in a window that has no focus.

use crate::harness::*;
use night_arcade::GAMES;

#[test]
fn a_gamepad_stick_works_the_menus_and_back_leaves_step_by_step() {
    let mut play = Setup::launcher().open();
    play.wait(30);
    play.input(&[
        Input::Flick(KeyCode::ArrowDown),
        Input::Press(KeyCode::Space),
    ]);
    play.arcade.finish_loading().unwrap();
    play.wait(30);
    play.key(KeyCode::Space);
    play.input(&[Input::Flick(KeyCode::ArrowLeft)]);
    assert_eq!(play.state()["game"], "gem-catcher");
    assert_eq!(play.state()["basket"]["x"], 0.5);
    play.key(KeyCode::BrowserBack);
    assert_eq!(play.phase(), Phase::Paused);
    play.key(KeyCode::BrowserBack);
    assert!(play.state()["game"].is_null());
    assert!(!play.arcade.shell.quitting);
    play.key(KeyCode::BrowserBack);
    assert!(play.arcade.shell.quitting);
}

#[test]
fn a_gamepad_is_heard_in_a_window_that_was_never_given_the_focus_but_not_in_one_that_lost_it() {
    let mut play = Setup::game(GAMES[1], 1).open().started();
    let steps = [
        (false, Phase::Playing),
        (true, Phase::Paused),
        (false, Phase::Paused),
        (true, Phase::Playing),
    ];
    for (focused, phase) in steps {
        play.input(&[Input::Focus(focused)]);
        play.told.borrow_mut().gamepad =
            vec![Input::Press(KeyCode::KeyP), Input::Release(KeyCode::KeyP)];
        play.wait(2);
        assert_eq!(play.phase(), phase);
    }
}
