//! The games look, play and end as they do on the desktop.

use crate::{
    GAMES,
    phone::{App, Phone},
    picture::{self, SIZE, TOLERANCE},
    project,
};
use serde_json::Value;
use std::{fs, process::Command};

/// Between a puzzle's columns, in points.
const COLUMN: f64 = 54.5;
const KEYBOARD_QWERTY: &str = "2";

/// From the launcher, by taps alone.
pub fn win_first_puzzle(app: &mut App) -> Value {
    for button in ["ZENITH CUBE", "LEVELS", "First Chain", "PLAY"] {
        app.press(button);
    }
    app.until_phase("playing");
    for column in [-2.0, -1.0, 0.0] {
        // A tap does nothing until the cubes are at rest.
        let shots = app.state()["shots"].clone();
        app.wait_for(|app| {
            app.tap(195.0 + column * COLUMN, 760.0);
            app.draw(10);
            (app.state()["shots"] != shots).then_some(())
        });
    }
    app.until_phase("over")
}

#[test]
#[ignore = "needs the test host"]
fn each_game_draws_its_reference_picture() {
    let mut phone = Phone::new();
    // The pictures name keys.
    phone.variables.push(("KEYBOARD", KEYBOARD_QWERTY));
    // The pictures are of the frozen scenes, so that a level's retune does not change them.
    let frozen = project().join("game/tests/fixtures/v1/data");
    let mut copy = Command::new("cp");
    copy.args(["-r", "--remove-destination"])
        .arg(frozen)
        .arg(phone.file("assets"));
    assert!(copy.status().unwrap().success());
    // On Auto a busy machine would get the coarser picture.
    fs::write(
        phone.file("files/save.ron"),
        "(version: 1, preferences: (quality: High))",
    )
    .unwrap();
    for game in GAMES {
        let wanted =
            picture::read(&project().join(format!("executor/tests/pictures/{game}-play.png")));
        let mut app = phone.start();
        app.tell(&format!("launch game={game}&autopilot&seed=1&ticks=420"));
        app.wait_for(|app| {
            let shown = app.pixels(SIZE.0);
            (shown.len() == wanted.len() && picture::difference(&shown, &wanted) <= TOLERANCE)
                .then_some(())
        });
    }
}

#[test]
#[ignore = "needs the test host"]
fn a_level_is_won_by_touch_with_sound_and_its_stars_are_there_in_a_new_process() {
    let mut phone = Phone::new();
    phone.scale = 2;
    let mut app = phone.launch("");
    assert_eq!(win_first_puzzle(&mut app)["stars"], 3);
    app.logged("system: vibrates");
    let sound = app.sound();
    let peak = sound
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!((0.05..1.0).contains(&peak), "{peak}");
    // The music has played since the level began, so no 2 ms of its last second are silent.
    let mut pieces = sound[sound.len() - 48_000..].chunks(96);
    assert!(pieces.all(|piece| piece.iter().any(|sample| *sample != 0.0)));
    assert_eq!(app.tell("look")["streams"], 1);
    app.press("SHARE");
    let sheet = app.logged("a chooser for android.intent.action.SEND");
    assert!(
        sheet.contains("I won First Chain in Zenith Cube with 3 stars"),
        "{sheet}"
    );
    assert!(
        sheet.contains(" https://example.org/arcade/?game=zenith-cube&level=first_chain&seed="),
        "{sheet}"
    );
    drop(app);

    assert_eq!(phone.launch("game=zenith-cube").state()["total_stars"], 3);
}

#[test]
#[ignore = "needs the test host"]
fn every_proof_ends_as_it_does_on_the_desktop() {
    let phone = Phone::new();
    let mut app = phone.launch("game=zenith-cube&ticks=1");
    let folders = GAMES.map(|game| project().join("data").join(game.replace('-', "_")));
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let proofs: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|file| file.to_string_lossy().ends_with(".proof.ron"))
        .collect();
    assert!(proofs.len() >= 36);
    for proof in proofs {
        let saves = tempfile::tempdir().unwrap();
        let desktop = Command::new(std::env::var_os("NIGHT_ARCADE").unwrap())
            .args(["--headless", "--replay"])
            .arg(&proof)
            .arg("--save-dir")
            .arg(saves.path())
            .output()
            .unwrap();
        let wanted: Value = serde_json::from_slice(&desktop.stdout).unwrap();
        let text: String = form_urlencoded::byte_serialize(&fs::read(&proof).unwrap()).collect();
        assert_eq!(
            app.tell(&format!("dump replay={text}")),
            wanted,
            "{proof:?}"
        );
    }
}

#[test]
#[ignore = "needs the test host"]
fn a_level_is_made_by_touch_named_in_a_dialog_and_is_there_in_a_new_process() {
    let phone = Phone::new();
    let mut app = phone.launch("game=zenith-cube");
    for button in ["MAKE", "NEW", "Stone"] {
        app.press(button);
    }
    app.tap(160.0, 400.0);
    app.until(|state| state["maker"]["pieces"][9]["kind"] == "stone");
    for button in ["Level", "Name"] {
        app.press(button);
    }
    app.logged("system: shows a dialog");
    app.tell("type Bus stop");
    app.tell("press-dialog");
    let made = app.until(|state| state["maker"]["title"] == "Bus stop");
    drop(app);
    let mut app = phone.launch("game=zenith-cube");
    for button in ["MAKE", "Bus stop"] {
        app.press(button);
    }
    app.until(|state| state["maker"] == made["maker"]);
}

#[test]
#[ignore = "needs the test host"]
fn a_level_goes_out_by_the_sheet_and_the_clipboard_and_comes_back_by_paste() {
    let phone = Phone::new();
    let mut app = phone.launch("game=gem-catcher");
    for button in ["MAKE", "NEW", "TRY"] {
        app.press(button);
    }
    app.until(|state| state["maker"]["cleared"] == true);
    app.draw(30);
    for button in ["SHARE", "COPY CODE"] {
        app.press(button);
    }
    let code = app.state()["share"]["code"].as_str().unwrap().to_owned();
    app.logged(&format!("system: copies {code}"));
    app.press("SEND");
    assert!(app.logged("system: starts a chooser").contains(&code));
    app.tell("launch");
    for button in ["DONE", "Your levels", "PASTE"] {
        app.press(button);
    }
    app.until(|state| state["to_beat"] == 2 && state["phase"] == "menu");
}
