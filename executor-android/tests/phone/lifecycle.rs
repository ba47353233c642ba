//! Back, Home, a new activity and a kill.

use crate::{
    phone::{App, Phone},
    picture::{self, SIZE, TOLERANCE},
};
use serde_json::Value;

/// A run that nothing ends: Zenith Cube, with a shot fired.
fn in_mid_run(phone: &Phone) -> App<'_> {
    let mut app = phone.launch("game=zenith-cube");
    app.press("PLAY");
    app.press("SKIP");
    app.until(|state| state["phase"] == "playing" && state["tutorial"].is_null());
    shoot(&mut app);
    app
}

fn shoot(app: &mut App) {
    let shots = app.state()["shots"].clone();
    app.wait_for(|app| {
        app.tap(195.0, 700.0);
        app.draw(10);
        (app.state()["shots"] != shots).then_some(())
    });
}

/// Waits for the pause page, and returns the state behind it.
fn paused_and_drawn(app: &mut App) -> Value {
    let paused = app.until_phase("paused");
    app.wait_for(|app| {
        let shown = app.pixels(SIZE.0);
        (!shown.is_empty() && !picture::is_blank(&shown)).then_some(())
    });
    paused
}

fn resume_with_sound(app: &mut App) {
    let heard = app.sound().len();
    app.press("RESUME");
    app.until(|state| state["phase"] == "playing" && state["countdown"] == 0.0);
    app.wait_for(|app| {
        app.sound()[heard..]
            .iter()
            .any(|sample| *sample != 0.0)
            .then_some(())
    });
}

#[test]
#[ignore = "needs the test host"]
fn back_pauses_then_goes_to_the_launcher_then_leaves_and_the_app_opens_again() {
    let phone = Phone::new();
    let mut app = in_mid_run(&phone);
    app.back();
    app.until_phase("paused");
    app.back();
    app.until(|state| state["game"].is_null());
    assert!(!app.log().contains("system: finishes"));
    app.back();
    app.logged("system: finishes the activity");
    app.wait_for(|app| (app.tell("look")["contexts"] == 0).then_some(()));

    app.tell("launch");
    app.press("ZENITH CUBE");
    app.until(|state| state["resumable"] == true);
}

#[test]
#[ignore = "needs the test host"]
fn home_ten_times_in_mid_run_pauses_is_silent_draws_again_and_takes_no_more_memory() {
    let phone = Phone::new();
    let mut app = in_mid_run(&phone);
    let mut memory = Vec::new();
    for _ in 0..10 {
        app.tell("home");
        let held = app.tell("look");
        assert_eq!(held["streams"], 0);
        assert_eq!(held["contexts"], 0);
        let heard = app.sound().len();
        app.tell("launch");
        let paused = paused_and_drawn(&mut app);
        app.wait_for(|app| (app.sound().len() > heard + 4_800).then_some(()));
        assert!(app.sound()[heard..].iter().all(|sample| *sample == 0.0));
        assert_eq!(app.state()["tick"], paused["tick"]);
        resume_with_sound(&mut app);
        memory.push(app.memory());
    }
    println!("Megabytes after each return: {memory:.1?}");
    let least = |some: &[f64]| some.iter().copied().fold(f64::MAX, f64::min);
    // One leaked frame buffer a time would be more.
    assert!(least(&memory[7..]) - least(&memory[2..5]) < 5.0);
}

#[test]
#[ignore = "needs the test host"]
fn the_run_goes_on_in_an_activity_that_is_made_again() {
    let phone = Phone::new();
    let mut app = in_mid_run(&phone);
    for way in ["recreate", "overlap", "recreate"] {
        app.press("Pause");
        let before = app.until_phase("paused");
        // It draws until the page has faded in.
        let mut picture = Vec::new();
        app.wait_for(|app| {
            std::thread::sleep(std::time::Duration::from_millis(500));
            let last = std::mem::replace(&mut picture, app.pixels(SIZE.0));
            (last == picture).then_some(())
        });
        app.tell(way);
        let after = paused_and_drawn(&mut app);
        for field in ["seed", "tick", "score", "cubes"] {
            assert_eq!(after[field], before[field], "{field} after {way}");
        }
        app.wait_for(|app| {
            (picture::difference(&app.pixels(SIZE.0), &picture) <= TOLERANCE).then_some(())
        });
        resume_with_sound(&mut app);
        shoot(&mut app);
    }
}

#[test]
#[ignore = "needs the test host"]
fn after_a_kill_in_mid_run_continue_brings_the_run_back() {
    let phone = Phone::new();
    let mut app = in_mid_run(&phone);
    let shot = app.state();
    // The run is kept once a second.
    app.until(|state| state["tick"].as_u64() > shot["tick"].as_u64().map(|tick| tick + 240));
    drop(app);

    let mut app = phone.launch("");
    app.press("ZENITH CUBE");
    app.press("CONTINUE");
    let back = paused_and_drawn(&mut app);
    assert_eq!(back["seed"], shot["seed"]);
    assert_eq!(back["shots"], shot["shots"]);
    resume_with_sound(&mut app);
    shoot(&mut app);
}
