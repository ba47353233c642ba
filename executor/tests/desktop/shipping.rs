//! What a player with no checkout gets.

use crate::*;
use executor::Embedded;
use night_arcade::{
    app::{Options, Shell},
    catalog::game_named,
    platform::Headless,
    save::Memory,
    session::Driver,
};

#[test]
fn each_game_plays_the_same_from_an_archive_as_from_the_folder() {
    fyrox::core::log::Log::set_log_info(false);
    let mut archive = tar::Builder::new(Vec::new());
    let folder = TempDir::new().unwrap();
    archive.append_dir_all("data", copy_data(&folder)).unwrap();
    let archive = &*archive.into_inner().unwrap().leak();
    for game in games() {
        let options = Options {
            game: game_named(game).ok(),
            seed: Some(1),
            driver: Driver::Autopilot,
            ..Options::default()
        };
        let shell = Shell::new(options, Box::new(Memory::default()), Box::new(()));
        let mut arcade = Headless::with_files(shell, Embedded::unpack(archive).unwrap()).unwrap();
        arcade.finish_loading().unwrap();
        (0..300).for_each(|_| arcade.tick().unwrap());
        let state: Value = serde_json::from_str(&arcade.state().to_string()).unwrap();
        assert_eq!(
            without_buttons(state),
            headless(
                &folder,
                &format!("--game {game} --autopilot --seed 1 --ticks 300")
            )
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_has_an_icon_fills_the_screen_on_f11_and_remembers_its_size() {
    let desk = desk::Desk::new(&[]);
    fs::create_dir(desk.folder.path().join("saves")).unwrap();
    fs::write(
        desk.folder.path().join("saves/window.txt"),
        "\u{feff}300x200\r\n",
    )
    .unwrap();
    let until_size = |window: &mut desk::Window, size: &str| {
        let geometry = format!("xdotool getwindowgeometry {}", window.id);
        window.until(|_, _| String::from_utf8_lossy(&desk.run(&geometry)).contains(size));
        window.wait(40);
    };
    let mut window = desk.open_unsized("--game gem-catcher");
    until_size(&mut window, "300x200");
    assert!(
        String::from_utf8_lossy(&desk.run(&format!("xprop -id {} _NET_WM_ICON", window.id)))
            .contains("128 x 128")
    );
    window.xdotool(&format!("windowsize {} 320 480", window.id));
    until_size(&mut window, "320x480");
    for size in ["1400x1000", "320x480", "1400x1000"] {
        window.xdotool("key F11");
        until_size(&mut window, size);
    }
    drop(window);
    until_size(&mut desk.open_unsized("--game gem-catcher"), "320x480");
}

#[cfg(target_os = "linux")]
#[test]
fn a_paused_window_that_has_stopped_drawing_follows_a_resize_and_plays_on() {
    let desk = desk::Desk::new(&[]);
    let mut window = desk.open("--game gem-catcher --seed 1");
    window.xdotool("key space");
    window.until_phase("playing");
    window.xdotool("key p");
    let paused = window.until_phase("paused");
    assert_eq!(window.wait(200), paused);
    window.at_once(&format!(
        "mousemove 0 0 windowsize --sync {} 800 400",
        window.id
    ));
    window.wait(200);
    // RESUME is just above the middle.
    window.at_once(&format!("mousemove --window {} 400 178 click 1", window.id));
    window.until(|_, state| state["tick"].as_u64() > paused["tick"].as_u64());
    assert_eq!(window.log(), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_first_window_that_would_not_fit_its_screen_shrinks() {
    let desk = desk::Desk::new(&[]);
    fs::create_dir(desk.folder.path().join("saves")).unwrap();
    fs::write(desk.folder.path().join("saves/window.txt"), "2800x700").unwrap();
    let mut window = desk.open_unsized("--game gem-catcher");
    let geometry = format!("xdotool getwindowgeometry {}", window.id);
    window.until(|_, _| String::from_utf8_lossy(&desk.run(&geometry)).contains("1260x315"));
}
