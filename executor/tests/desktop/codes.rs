//! Levels from codes: by `--code`, and through the real clipboard.

use crate::{arcade, assert_refused, desk::Desk, headless};
use serde_json::Value;
use std::{fs, path::Path};
use tempfile::TempDir;

fn stored(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/tests/fixtures/codes_v1");
    fs::read_to_string(folder.join(format!("{name}.txt")))
        .unwrap()
        .trim()
        .to_owned()
}

#[test]
fn a_links_run_is_watched_and_a_recording_of_it_plays_where_the_level_is_listed() {
    let folder = TempDir::new().unwrap();
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
    let code = format!(
        "--data {} --code https://example.org/#{}",
        data.display(),
        stored("prism")
    );
    let watched = headless(&folder, &format!("{code} --watch --record run.ron"));
    assert_eq!(watched["stars"], 3);
    let landed = headless(&folder, &format!("{code} --ticks 5"));
    assert_eq!(landed["phase"], "menu");
    assert_eq!(landed["to_beat"], watched["score"]);
    let again = headless(
        &folder,
        &format!("--data {} --replay run.ron", data.display()),
    );
    assert_eq!(again["score"], watched["score"]);
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    let flags = format!("--headless --code {}", &stored("prism")[..99]);
    assert_refused(arcade(&folder, &flags).output().unwrap(), 1, "cut short");
}

#[test]
fn a_code_is_pasted_from_the_clipboard() {
    let desk = Desk::new(&[]);
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
    desk.copy(&stored("prism"));
    let mut window = desk.open(&format!("--data {} --game zenith-cube", data.display()));
    for text in ["MAKE", "PASTE"] {
        let find = |state: &Value| {
            state["buttons"]
                .as_array()?
                .iter()
                .find(|button| button["text"] == text)
                .cloned()
        };
        window.next(|state| find(state).is_some());
        let button = find(&window.wait(20)).unwrap();
        let [x, y] = ["x", "y"].map(|axis| button[axis].as_f64().unwrap() as u32);
        window.click(x, y);
    }
    window.next(|state| state["to_beat"] == 1112);
}
