//! The settings screen, and what each choice does.

use crate::{gem_catcher, harness::*, moon_flap};
use night_arcade::{GAMES, save::Quality};

fn choosing(game: &'static Game) -> Play {
    let mut play = Setup::game(game, 1).with_save(NO_TUTORIAL).open();
    play.wait(30);
    play.tap_button(if game.id == "gem-catcher" {
        "SETTINGS"
    } else {
        "Settings"
    });
    play
}

fn slide(play: &mut Play, row: &str, share: f32) {
    let track = play
        .ui()
        .node(*play.button(&play.row(row)).caption)
        .screen_bounds();
    play.tap(track.position + track.size.component_mul(&Vector2::new(share, 0.5)));
}

#[test]
fn music_and_effects_have_a_volume_each() {
    let loudness = |music, effects| {
        let mut play = choosing(GAMES[1]);
        slide(&mut play, "Music", music);
        slide(&mut play, "Effects", effects);
        play.tap_button("DONE");
        play.listen(1.0);
        play.act(Action::Start);
        gem_catcher::catch(&mut play, false);
        peak(&play.listen(0.5))
    };
    assert_eq!(loudness(0.0, 0.0), 0.0);
    assert_near(loudness(0.5, 0.0) / loudness(1.0, 0.0), 0.25, 0.01);
    assert_near(loudness(0.0, 0.5) / loudness(0.0, 1.0), 0.25, 0.01);
}

#[test]
fn every_choice_is_made_by_keys_alone_and_is_kept() {
    let mut play = choosing(GAMES[2]);
    use KeyCode::*;
    for key in [
        ArrowLeft, ArrowDown, ArrowLeft, ArrowLeft, ArrowDown, ArrowLeft, ArrowDown, Enter,
        ArrowDown, Enter, ArrowDown, Enter,
    ] {
        play.key(key);
    }
    let chosen = play.saved().preferences;
    assert_eq!(chosen.music, 0.95);
    assert_eq!(chosen.effects, 0.9);
    assert_eq!(chosen.speed, 0.95);
    assert!(!chosen.haptics);
    assert_eq!(chosen.reduced_motion, Some(true));
    assert_eq!(chosen.quality, Quality::High);
    play.key(Escape);
    assert_eq!(play.state()["game"], "zenith-cube");
    assert_eq!(play.phase(), Phase::Menu);
    assert!(!play.shows("Haptics"));
}

#[test]
fn haptics_can_be_turned_off() {
    let mut play = choosing(GAMES[0]);
    play.tap_row("Haptics");
    play.tap_button("DONE");
    play.act(Action::Start);
    moon_flap::crash(&mut play);
    assert!(play.told.borrow().vibrations.is_empty());
}

#[test]
fn reduced_motion_follows_the_platform_until_it_is_chosen_and_stops_shake_and_flash() {
    let jolts = |platform: bool, toggle: bool| {
        let mut play = choosing(GAMES[1]);
        play.told.borrow_mut().reduced_motion = platform;
        if toggle {
            play.tap_row("Reduced motion");
        }
        play.tap_button("DONE");
        play.act(Action::Start);
        let rest = **play.node("Camera").local_transform().position();
        gem_catcher::catch(&mut play, true);
        play.wait(2);
        (
            **play.node("Camera").local_transform().position() != rest,
            play.find_widget("Flash").is_some(),
        )
    };
    assert_eq!([jolts(false, false), jolts(true, true)], [(true, true); 2]);
    assert_eq!(
        [jolts(true, false), jolts(false, true)],
        [(false, false); 2]
    );
}

#[test]
fn a_slowed_run_is_marked_wherever_its_score_is_kept() {
    let mut play = choosing(GAMES[2]);
    slide(&mut play, "Game speed", 0.4);
    play.tap_button("DONE");
    assert_eq!(play.arcade.shell.pace(), 1.0, "menus keep their pace");
    play.act(Action::Start);
    play.set_score(50);
    play.wait(2);
    assert_eq!(play.arcade.shell.pace(), 0.7);
    assert!(play.shows("70% speed"));

    // Going back to full speed does not wash the mark out.
    play.tap_button("Pause");
    play.tap_button("Settings");
    slide(&mut play, "Game speed", 1.0);
    play.tap_button("DONE");
    play.tap_button("RESUME");
    play.end_countdown();
    play.set_score(60);
    play.tick();
    play.tap_button("Pause");
    assert_eq!(
        play.told
            .borrow()
            .replay
            .as_ref()
            .unwrap()
            .outcome
            .unwrap()
            .speed,
        70
    );
    play.tap_button("MENU");
    play.wait(20);
    play.tap_button("TOP TEN");
    assert!(play.shows("70% speed"));
    play.tap_button("DONE");
    play.tap_button("Back to the arcade");
    assert!(play.shows("Best 60 at 70%"));

    let replay = play.told.take().replay.unwrap();
    let mut watching = Setup {
        options: Options::replaying(replay).unwrap(),
        ..Setup::game(GAMES[2], 0)
    }
    .open();
    watching.wait(3);
    assert!(watching.shows("70% speed"));
}

#[test]
fn a_rebound_key_plays_and_no_binding_locks_the_menus() {
    let mut play = choosing(GAMES[1]);
    play.tap_row("Keys");
    for (control, key) in [
        ("Left", KeyCode::KeyJ),
        ("Right", KeyCode::Space),
        ("Pause", KeyCode::Escape),
    ] {
        play.tap_row(control);
        assert!(play.shows("Press a key"));
        play.key(key);
    }
    assert!(
        ["J", "Space", "P"].iter().all(|name| play.shows(name)),
        "Esc cancels: {:?}",
        play.texts()
    );

    let mut play = Setup {
        storage: play.storage.clone(),
        ..Setup::game(GAMES[1], 1)
    }
    .open();
    play.wait(30);
    play.key(KeyCode::Space);
    assert_eq!(play.phase(), Phase::Playing);
    play.wait(3);
    let start = play.number("/basket/x");
    play.key(KeyCode::KeyJ);
    assert!(play.number("/basket/x") < start);
    (0..2).for_each(|_| play.key(KeyCode::Space));
    assert!(play.number("/basket/x") > start);

    play.key(KeyCode::Escape);
    play.wait(30);
    play.tap_button("SETTINGS");
    play.tap_row("Keys");
    play.tap_button("MORE");
    play.tap_row("Standard keys");
    assert_eq!(play.saved().preferences.keys, Default::default());
}

#[test]
fn numbers_typed_out_of_range_are_brought_into_it() {
    let typed =
        b"(version: 1, preferences: (speed: 0, music: 7, effects: NaN, reduced_motion: true))";
    let chosen = read_save(typed).unwrap().preferences;
    assert_eq!(chosen.speed, 0.5);
    assert_eq!(chosen.music, 1.0);
    assert_eq!(chosen.effects, 1.0);
    assert_eq!(chosen.reduced_motion, Some(true));
}
