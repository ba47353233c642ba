//! The game under Weston at scale 2. `cargo xtask test --platforms` runs these.

use crate::{
    desk::{Desk, Running},
    picture::is_blank,
    *,
};
use std::{process::Stdio, thread, time::Duration};

/// Starts Weston in a window of 640x400 points, and sends the game there.
fn weston(desk: &mut Desk, shell: &str) -> Running {
    let home = desk.folder.path().display().to_string();
    let weston = Command::new("weston")
        .args([
            "--backend=x11-backend.so",
            "--use-pixman",
            "--no-config",
            "--socket=wayland",
        ])
        .args(["--scale=2", "--width=640", "--height=400"])
        .arg(format!("--shell={shell}-shell.so"))
        .env("DISPLAY", &desk.display)
        .env("XDG_RUNTIME_DIR", &home)
        .stderr(Stdio::null())
        .spawn();
    let mut weston = Running(weston.expect("weston"));
    while !desk.folder.path().join("wayland").exists() {
        assert_eq!(weston.0.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(20));
    }
    desk.search = "--class Weston";
    desk.variables = vec![
        ("XDG_RUNTIME_DIR", home),
        ("WAYLAND_DISPLAY", "wayland".to_owned()),
        ("DISPLAY", String::new()),
    ];
    weston
}

#[test]
#[ignore = "needs Weston"]
fn the_game_draws_and_takes_clicks_and_keys() {
    let mut desk = Desk::new(&[]);
    // Its window fills the screen, so a click's place is known.
    let _weston = weston(&mut desk, "kiosk");
    let mut window = desk.open_unsized("");
    let launcher = window.wait(60);
    let mut buttons = launcher["buttons"].as_array().unwrap().iter();
    let card = buttons
        .find(|button| button["text"] == "GEM CATCHER")
        .unwrap();
    let [x, y] = ["x", "y"].map(|axis| 2 * card[axis].as_f64().unwrap() as u32);
    // Weston learns where the pointer is only as that enters its window.
    window.xdotool("mousemove 0 0 sleep 0.2");
    window.click(x, y);
    window.next(|state| state["game"] == "gem-catcher" && state["demo"] == false);
    window.wait(60);
    window.xdotool("key space");
    window.until_phase("playing");
    assert!(!is_blank(&window.pixels()[..390 * 844]));
    window.xdotool("key p");
    window.until_phase("paused");
    assert_eq!(window.log(), "");
}

#[test]
#[ignore = "needs Weston"]
fn a_size_is_in_pixels_and_the_layout_is_that_of_x11_at_the_same_scale() {
    let mut desk = Desk::new(&[]);
    let flags = "--size 1100x720 --game zenith-cube";
    desk.variables = vec![("WINIT_X11_SCALE_FACTOR", "2".to_owned())];
    let wanted = desk.open_unsized(flags).wait(60)["buttons"].clone();
    let _weston = weston(&mut desk, "desktop");
    // Weston crashes on a window that comes before its wallpaper.
    let screen = || desk.run("import -silent -window root -format %k info:");
    while String::from_utf8_lossy(&screen())
        .trim()
        .parse::<u32>()
        .unwrap()
        < 300
    {
        thread::sleep(Duration::from_millis(100));
    }
    thread::sleep(Duration::from_secs(1));
    desk.open_unsized(flags)
        .until(|_, state| state["buttons"] == wanted);
}
