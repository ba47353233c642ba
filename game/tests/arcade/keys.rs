//! Bindings, the hints that name them, and presses that come twice.

use crate::{harness::*, zenith_cube::returning};
use KeyCode::*;
use night_arcade::GAMES;

fn bound(game: &'static Game, keys: &str) -> Play {
    let mut play = Setup::game(game, 1)
        .with_save(&format!("(version: 1, preferences: (keys: {{{keys}}}))"))
        .open();
    play.wait(30);
    play
}

#[test]
fn a_binding_changes_play_and_not_the_menus() {
    let mut play = bound(GAMES[0], "Action: ArrowDown");
    play.key(ArrowDown);
    assert_eq!(play.phase(), Phase::Menu);
    play.act(Action::Start);
    play.wait(25);
    play.key(Space);
    assert!(play.number("/bat/vy") < 0.0, "the old key is free");
    play.key(ArrowDown);
    assert!(play.number("/bat/vy") > 7.0);

    let mut play = bound(GAMES[1], "Left: ArrowUp, Right: ArrowDown");
    play.tap_button("SETTINGS");
    [ArrowDown, ArrowUp, ArrowUp]
        .into_iter()
        .for_each(|key| play.key(key));
    assert_eq!(
        (
            play.saved().preferences.music,
            play.saved().preferences.effects
        ),
        (1.0, 1.0)
    );
}

#[test]
fn hints_name_the_bound_keys_and_the_old_ones_do_nothing() {
    let mut play = bound(GAMES[0], "Action: KeyJ, Mute: KeyN, Pause: KeyO");
    assert!(
        play.texts().iter().any(|text| text.ends_with(" J")),
        "{:?}",
        play.texts()
    );
    assert!(!play.texts().concat().contains("Space"));
    [KeyJ, KeyM, KeyP].into_iter().for_each(|key| play.key(key));
    assert_eq!((play.phase(), play.saved().muted), (Phase::Playing, false));
    [KeyN, KeyO].into_iter().for_each(|key| play.key(key));
    assert_eq!((play.phase(), play.saved().muted), (Phase::Paused, true));
}

#[test]
fn keys_are_offered_on_a_phone_only_once_one_is_pressed() {
    let mut play = Setup::launcher().create();
    play.told.borrow_mut().lacks_keyboard = true;
    play.arcade.finish_loading().unwrap();
    play.wait(30);
    play.tap_button("Settings");
    assert!(!play.shows("Keys"));
    play.key(ArrowDown);
    play.assert_shows(&["Keys"]);
}

/// Zenith Cube after two taps on one place, this many ticks apart.
fn tapped_twice(button: &str, ticks: u32) -> Play {
    let mut play = returning(1, "").open();
    play.wait(30);
    let bounds = play.button(button).screen_bounds();
    let at = bounds.center();
    for wait in [ticks, 30] {
        play.input(
            &[Touch::Down, Touch::Up].map(|touch| Input::Pointer(Pointer::Mouse, touch, at)),
        );
        play.wait(wait);
    }
    play
}

#[test]
fn the_second_half_of_a_double_click_does_not_land_on_the_new_screen() {
    assert_eq!(tapped_twice("PLAY", 9).state()["shots"], 0);
    assert_eq!(tapped_twice("PLAY", 30).state()["shots"], 1);
    let play = tapped_twice("EDIT MODE", 9);
    play.assert_shows(&["RESET"]);
    assert_eq!(play.saved().games["zenith-cube"].settings.len(), 1);
}

#[test]
fn a_tap_on_a_sliders_label_does_not_move_it() {
    let mut play = Setup::launcher().open();
    play.wait(30);
    play.tap_button("Settings");
    let row = play.button(&play.row("Music")).screen_bounds();
    play.tap(row.position + Vector2::new(30.0, 10.0));
    assert_eq!(play.saved().preferences.music, 1.0);
}
