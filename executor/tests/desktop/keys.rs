//! Chords and moved keys, with real key events.

use crate::desk::Desk;

#[test]
fn a_chord_is_not_its_bare_key_and_alt_enter_fills_the_screen() {
    let desk = Desk::new(&[]);
    let mut window = desk.open("--game gem-catcher");
    window.xdotool("key ctrl+m key ctrl+space key alt+Return");
    let geometry = format!("xdotool getwindowgeometry {}", window.id);
    window.until(|_, _| String::from_utf8_lossy(&desk.run(&geometry)).contains("1400x1000"));
    let state = window.wait(10);
    assert_eq!(state["muted"], false);
    assert_eq!(state["phase"], "menu");
}

#[test]
fn shift_tab_moves_the_focus_back() {
    let desk = Desk::new(&[]);
    let mut window = desk.open("");
    window.xdotool("key Tab key Tab key shift+Tab key Return");
    assert_eq!(
        window.until(|_, state| state["game"].is_string())["game"],
        night_arcade::GAMES[1].id
    );
}

#[test]
fn esc_pauses_from_wherever_the_layout_has_put_it() {
    let desk = Desk::new(&[]);
    desk.run("setxkbmap -option caps:swapescape");
    let mut window = desk.open("--game gem-catcher");
    window.xdotool("key space");
    window.until_phase("playing");
    // The X key code of the key that is Caps Lock on a US keyboard.
    window.xdotool("key 66");
    window.until_phase("paused");
}

#[test]
fn on_a_french_keyboard_m_goes_by_its_letter_and_steering_by_position() {
    let desk = Desk::new(&[]);
    desk.run("setxkbmap fr");
    let mut window = desk.open("--game gem-catcher");
    // X key codes: where a US keyboard has M, Space and A, and then where this one has M.
    window.xdotool("key 58 key 65 keydown 38");
    let state = window.until(|_, state| state["basket"]["x"].as_f64().unwrap() < 0.4);
    assert_eq!(state["muted"], false);
    window.xdotool("keyup 38 key 47");
    window.until(|_, state| state["muted"] == true);
}
