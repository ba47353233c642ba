//! Each game's menu and play under software GL, against the pictures in `executor/tests/pictures`.
//!
//! To accept a new look, delete a picture: the test takes any that is missing.

use crate::{desk::Desk, picture::*, *};
use std::time::{Duration, Instant};

/// Only so that a wrong picture ends the test. A window may take a while to show its last frame.
const PATIENCE: Duration = Duration::from_secs(30);

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures")
}

fn compare(desk: &Desk, name: &str, flags: &str, ticks: usize) {
    let mut window = desk.open(&format!("{flags} --seed 1 --hold --ticks {ticks}"));
    window.until(|window, _| window.seen.len() == ticks);
    let reference = folder().join(format!("{name}.png"));
    let start = Instant::now();
    let take = |file: &Path| {
        Command::new("import")
            .args(["-silent", "-window", &window.id])
            .arg(format!("PNG24:{}", file.display()))
            .env("DISPLAY", &desk.display)
            .status()
            .unwrap()
    };
    if !reference.exists() {
        std::thread::sleep(Duration::from_secs(3));
        assert!(!is_blank(&window.pixels()), "{name} is blank");
        take(&reference);
    }
    let wanted = read(&reference);
    while difference(&window.pixels(), &wanted) > TOLERANCE {
        if start.elapsed() > PATIENCE {
            let found = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            take(&found);
            panic!(
                "{found:?} differs from {reference:?} by {}",
                difference(&read(&found), &wanted)
            );
        }
    }
    assert_eq!(window.log(), "");
}

/// On Auto a busy machine would get the coarser picture.
fn desk_at_high_quality() -> Desk {
    let desk = Desk::new(&[]);
    fs::create_dir(desk.folder.path().join("saves")).unwrap();
    fs::write(
        desk.folder.path().join("saves/save.ron"),
        "(version: 1, preferences: (quality: High))",
    )
    .unwrap();
    desk
}

#[test]
fn where_desktop_gl_is_too_old_opengl_es_draws_the_same_pictures() {
    let mut desk = desk_at_high_quality();
    desk.variables
        .push(("MESA_GL_VERSION_OVERRIDE", "2.1".to_owned()));
    for game in games() {
        compare(
            &desk,
            &format!("{game}-play"),
            &format!("--game {game} --autopilot"),
            420,
        );
    }
}

#[test]
fn each_games_menu_and_play_look_like_their_reference_pictures() {
    let desk = desk_at_high_quality();
    for game in games() {
        compare(
            &desk,
            &format!("{game}-menu"),
            &format!("--game {game}"),
            90,
        );
        compare(
            &desk,
            &format!("{game}-play"),
            &format!("--game {game} --autopilot"),
            420,
        );
    }
}

#[test]
fn a_blank_frame_or_one_that_lacks_a_small_thing_is_told_from_each_released_reference() {
    for name in ["moon-flap", "gem-catcher", "zenith-cube"]
        .into_iter()
        .flat_map(|game| ["menu", "play"].map(|phase| format!("{game}-{phase}.png")))
    {
        assert!(
            folder().join(&name).exists(),
            "{name} is missing: look at the new one, and run the tests again"
        );
        let picture = read(&folder().join(&name));
        assert!(!is_blank(&picture), "{name}");
        let brightest = (0..picture.len())
            .max_by_key(|index| picture[*index].map(u32::from).iter().sum::<u32>())
            .unwrap();
        let near = |index: usize| {
            (index % SIZE.0)
                .abs_diff(brightest % SIZE.0)
                .max((index / SIZE.0).abs_diff(brightest / SIZE.0))
                < 15
        };
        let holed: Pixels = picture
            .iter()
            .enumerate()
            .map(|(index, pixel)| if near(index) { picture[0] } else { *pixel })
            .collect();
        assert!(difference(&holed, &picture) > TOLERANCE, "{name}");
    }
}
