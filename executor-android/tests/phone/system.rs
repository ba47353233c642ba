//! Files, cut-outs, the system's settings, and a start that fails.

use crate::{
    phone::{App, Phone},
    playing::win_first_puzzle,
};
use std::fs;

/// From the launcher, until the system's picker is up.
fn ask_for_picker(app: &mut App, row: &str, action: &str) -> String {
    for button in ["Settings", "Progress", row] {
        app.press(button);
    }
    app.logged(action)
}

#[test]
#[ignore = "needs the test host"]
fn progress_goes_to_another_phone_in_a_file() {
    let first = Phone::new();
    let file = first.file("chosen.ron");
    let mut app = first.launch("");
    win_first_puzzle(&mut app);
    app.tell("home");
    drop(app);
    let mut app = first.launch("");
    let picker = ask_for_picker(&mut app, "Save", "CREATE_DOCUMENT");
    assert!(picker.contains("TITLE=night-arcade-progress-"), "{picker}");
    // The picker is another app, and this one may be made again behind it.
    app.tell("recreate");
    app.tell(&format!("choose {}", file.display()));
    app.wait_for(|_| fs::read(&file).ok().filter(|bytes| !bytes.is_empty()));

    let second = Phone::new();
    let mut app = second.launch("");
    ask_for_picker(&mut app, "Load", "OPEN_DOCUMENT");
    // Neither a picker that is closed, nor a wrong file, nor one that has gone, stops the game.
    for answer in [
        "",
        "AndroidManifest.xml",
        "gone.ron",
        &file.to_string_lossy(),
    ] {
        app.tell(&format!("choose {answer}"));
        app.draw(10);
    }
    app.tell("launch game=zenith-cube");
    app.until(|state| state["total_stars"] == 3);
}

#[test]
#[ignore = "needs the test host"]
fn buttons_keep_clear_of_a_cut_out_on_any_side() {
    let phone = Phone::new();
    let mut app = phone.launch("game=zenith-cube");
    let places = |app: &mut App| -> Vec<[f64; 2]> {
        let state = app.state();
        let buttons = state["buttons"].as_array().unwrap().iter();
        buttons
            .map(|button| ["x", "y"].map(|axis| button[axis].as_f64().unwrap()))
            .collect()
    };
    // Half of the smallest button is clear too.
    let is_clear = |[x, y]: &[f64; 2]| (82.0..308.0).contains(x) && (112.0..732.0).contains(y);
    app.draw(30);
    assert!(!places(&mut app).iter().all(is_clear));
    app.tell("home");
    app.tell("cut-out 65 95 65 95");
    app.tell("launch");
    app.wait_for(|app| Some(places(app)).filter(|all| all.len() > 3 && all.iter().all(is_clear)));
}

#[test]
#[ignore = "needs the test host"]
fn a_phone_that_is_turned_in_mid_run_pauses_and_lays_its_buttons_out_beside_the_cut_out() {
    let phone = Phone::new();
    let mut app = phone.launch("game=zenith-cube");
    app.press("PLAY");
    app.until_phase("playing");
    app.tell("cut-out 0 0 90 0");
    app.tell("turn");
    app.until(|state| {
        let buttons = state["buttons"].as_array().unwrap().iter();
        let rightmost = buttons
            .map(|button| button["x"].as_f64().unwrap())
            .fold(0.0, f64::max);
        state["phase"] == "paused" && (400.0..732.0).contains(&rightmost)
    });
    app.draw(5);
    // The right half was outside the upright window.
    let pixels = app.pixels(844);
    let right_half: Vec<_> = pixels
        .chunks(844)
        .flat_map(|row| &row[422..])
        .copied()
        .collect();
    assert!(
        right_half
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len()
            > 100
    );
}

#[test]
#[ignore = "needs the test host"]
fn with_the_systems_animations_off_motion_is_reduced() {
    let mut phone = Phone::new();
    assert_eq!(phone.launch("").state()["reduced_motion"], false);
    phone.variables.push(("NO_ANIMATIONS", "1"));
    phone
        .launch("")
        .until(|state| state["reduced_motion"] == true);
}

/// The dialog's text. The app must go on answering the system until the player closes it.
fn failure(phone: &Phone) -> String {
    let mut app = phone.start();
    app.tell("launch");
    let dialog = app.logged("system: shows a dialog");
    app.tap(100.0, 100.0);
    app.tell("home");
    app.tell("recreate");
    assert_eq!(app.log().matches("system: shows a dialog").count(), 2);
    app.send("press-dialog");
    app.wait_for(|app| app.process.try_wait().unwrap());
    dialog
}

#[test]
#[ignore = "needs the test host"]
fn a_start_that_fails_tells_the_player_why() {
    let damaged = Phone::new();
    fs::remove_file(damaged.file("assets/data/shell/shell.ui")).unwrap();
    let missing = failure(&damaged);
    assert!(missing.contains("shell.ui"), "{missing}");

    let mut phone = Phone::new();
    // Mesa draws into floats unless both are taken away. The engine itself then fails, before any pass of ours.
    phone.variables = vec![
        ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
        (
            "MESA_EXTENSION_OVERRIDE",
            "-GL_EXT_color_buffer_float -GL_EXT_texture_rg",
        ),
    ];
    let too_old = failure(&phone);
    assert!(
        too_old.contains("graphics cannot run the game"),
        "{too_old}"
    );
}

#[test]
#[ignore = "needs the test host"]
fn opengl_es_3_0_is_enough_with_its_extension_for_floats() {
    let mut phone = Phone::new();
    phone.variables.push(("MESA_GLES_VERSION_OVERRIDE", "3.0"));
    let mut app = phone.launch("game=moon-flap");
    app.draw(30);
    assert!(!crate::picture::is_blank(&app.pixels(390)));
}
