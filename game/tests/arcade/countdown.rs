//! The countdown after a pause.

use crate::harness::*;
use fyrox::gui::text::Text;
use night_arcade::GAMES;

/// A run that has been paused, and resumed in the latest tick.
fn resumed(game: &'static Game) -> Play {
    let mut play = Setup::game(game, 1).with_save(NO_TUTORIAL).open().started();
    play.wait(10);
    play.key(KeyCode::KeyP);
    play.wait(5);
    play.key(KeyCode::KeyP);
    play
}

fn digit_shown(play: &Play) -> Option<String> {
    let mut interfaces = play.arcade.engine.user_interfaces.iter();
    let (ui, digit) =
        interfaces.find_map(|ui| Some((ui, ui.find_by_name_from_root("Countdown digit")?.1)))?;
    digit
        .cast::<Text>()
        .filter(|_| ui.is_shown(digit.handle()))
        .map(Text::text)
}

fn without_countdown(play: &Play) -> Value {
    let mut state = play.state();
    state["countdown"].take();
    state
}

#[test]
fn it_counts_3_2_1_while_the_run_stands_still() {
    for game in GAMES {
        let mut play = resumed(game);
        let held = without_countdown(&play);
        assert_eq!(held["phase"], "playing");
        assert_near(play.number("/countdown"), 1.5, 1.1 * TICK);
        let mut digits = Vec::new();
        while play.number("/countdown") > 0.0 {
            digits.extend(digit_shown(&play));
            play.key(KeyCode::Space);
            assert_eq!(without_countdown(&play), held, "{}", game.id);
        }
        digits.dedup();
        assert_eq!(digits, ["3", "2", "1"]);
        for _ in 0..2 {
            play.tick();
            assert_eq!(
                play.arcade.shell.run.actions,
                [],
                "a press in the countdown is not kept for later"
            );
        }
        assert_eq!(play.state()["tick"], held["tick"].as_u64().unwrap() + 2);
    }
}

#[test]
fn a_pause_in_the_countdown_starts_it_again() {
    for pause in [Input::Press(KeyCode::Escape), Input::Focus(false)] {
        let mut play = resumed(GAMES[0]);
        play.wait(60);
        play.input(&[pause]);
        assert_eq!(play.phase(), Phase::Paused);
        assert_eq!(play.number("/countdown"), 0.0);
        play.key(KeyCode::KeyP);
        assert_near(play.number("/countdown"), 1.5, 1.1 * TICK);
    }
}

#[test]
fn a_key_or_a_finger_that_is_still_down_when_it_ends_steers() {
    let finger = |touch| Input::Pointer(Pointer::Finger(1), touch, Vector2::new(40.0, 500.0));
    for (inputs, steers) in [
        (vec![Input::Press(KeyCode::ArrowLeft)], true),
        (vec![finger(Touch::Down), finger(Touch::Move)], true),
        (vec![finger(Touch::Down), finger(Touch::Up)], false),
    ] {
        let mut play = resumed(&night_arcade::gem_catcher::GAME);
        play.input(&inputs);
        play.end_countdown();
        play.wait(10);
        assert_eq!(play.number("/basket/x") < 0.5, steers, "{inputs:?}");
    }
}

#[test]
fn a_finger_that_lifts_just_as_it_ends_does_not_steer() {
    let finger = |touch| Input::Pointer(Pointer::Finger(1), touch, Vector2::new(40.0, 500.0));
    let mut play = resumed(&night_arcade::gem_catcher::GAME);
    play.input(&[finger(Touch::Down)]);
    play.end_countdown();
    play.input(&[finger(Touch::Up)]);
    play.wait(10);
    assert_eq!(play.number("/basket/x"), 0.5);
}
