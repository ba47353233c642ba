//! The real window under Xvfb, with real key and mouse events.

use crate::{
    desk::{Desk, Window},
    unstarted::Unstarted,
    *,
};
use fyrox::{
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        mesh::{
            MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
    },
};
use night_arcade::{
    app::{Options, Shell},
    platform::Headless,
    save::Memory,
    script::prelude::*,
};
use std::collections::BTreeSet;

/// The frame on screen may be many ticks behind the trace.
#[track_caller]
fn assert_has_a_picture(window: &mut Window) {
    window.until(|window, _| window.pixels().into_iter().collect::<BTreeSet<_>>().len() > 100);
}

/// From the launcher to game over, and into a second run.
fn play_twice(game: &str, lose: impl Fn(&mut Window) -> Value) {
    let desk = Desk::new(&[]);
    let mut window = desk.open("--seed 3");
    assert_has_a_picture(&mut window);
    // The cards share the height between the logo and the hint.
    let card = games().position(|id| id == game).unwrap() as u32;
    let cards = games().count() as u32;
    window.click(195, 125 + 690 * (2 * card + 1) / (2 * cards));
    window.until(|_, state| state["game"] == game);
    window.wait(30);
    assert_has_a_picture(&mut window);
    window.xdotool("key space");
    window.until_phase("playing");
    let first = lose(&mut window);
    window.wait(120);
    window.xdotool("key space");
    window.next(|state| state["tick"].as_u64() < first["tick"].as_u64());
    window.xdotool("key p");
    // Moon Flap may have ended again by now.
    window.until(|_, state| {
        state["phase"] == "paused" || game == "moon-flap" && state["phase"] == "over"
    });
    assert_eq!(window.log(), "");
}

#[test]
fn moon_flap_plays_from_the_launcher_to_game_over_and_again() {
    play_twice("moon-flap", |window| window.until_phase("over"));
}

#[test]
fn gem_catcher_plays_from_the_launcher_to_game_over_and_again() {
    play_twice("gem-catcher", |window| {
        let mut held = None;
        window.until(|window, state| {
            let skull = state["falling"]
                .as_array()
                .unwrap()
                .iter()
                .find(|item| item["kind"] == "skull" && item["y"].as_f64() < Some(0.9));
            let way = skull.map_or(0.0, |skull| {
                skull["x"].as_f64().unwrap() - state["basket"]["x"].as_f64().unwrap()
            });
            let key = (way.abs() > 0.05).then_some(if way < 0.0 { "Left" } else { "Right" });
            if key != held {
                held.inspect(|key| window.xdotool(&format!("keyup {key}")));
                held = key.inspect(|key| window.xdotool(&format!("keydown {key}")));
            }
            state["phase"] == "over" && (window.xdotool("keyup Left keyup Right"), true).1
        })
    });
}

#[test]
fn zenith_cube_plays_from_the_launcher_to_game_over_and_again() {
    play_twice("zenith-cube", |window| {
        window.xdotool("key Return");
        let over = window
            .until(|window, state| state["phase"] == "over" || (window.click(90, 730), false).1);
        assert!(over["launcher"]["x"].as_f64() < Some(-1.5));
        assert!(over["shots"].as_u64() > Some(5));
        over
    });
}

#[test]
fn a_held_space_is_one_flap_and_two_quick_taps_are_two() {
    let desk = Desk::new(&[]);
    let mut window = desk.open("--game moon-flap --record run.ron");
    let flaps = || {
        fs::read_to_string(desk.folder.path().join("run.ron"))
            .unwrap()
            .matches("Flap)")
            .count()
    };
    window.xdotool("keydown space");
    window.until_phase("over");
    window.wait(120);
    assert_eq!(window.wait(1)["phase"].as_str(), Some("over"));
    assert_eq!(flaps(), 0);
    window.xdotool("keyup space key --delay 0 space space space");
    window.until_phase("playing");
    window.until_phase("over");
    assert_eq!(flaps(), 2);
}

#[test]
fn a_record_survives_a_kill_and_a_held_space_is_one_shot() {
    let desk = Desk::new(&[]);
    // A tutorial run would set no record.
    fs::create_dir(desk.folder.path().join("saves")).unwrap();
    let no_tutorial = r#"(version: 1, games: {"zenith-cube": (settings: {"tutorial": 0})})"#;
    fs::write(desk.folder.path().join("saves/save.ron"), no_tutorial).unwrap();
    let mut window = desk.open("--game zenith-cube --seed 1");
    window.xdotool("key space");
    window.until_phase("playing");
    // Any sooner it would be the second half of a double press.
    window.wait(20);
    window.xdotool("keydown space");
    assert_eq!(window.wait(150)["shots"], 1);
    window.xdotool("keyup space");
    let mut x = 0;
    let score = window.until(|window, state| {
        x = (x + 47) % 200;
        state["score"] != 0 || (window.click(95 + x, 730), false).1
    })["score"]
        .as_u64();
    drop(window);
    assert!(headless(&desk.folder, "--game zenith-cube --ticks 1")["best"].as_u64() >= score);
}

#[test]
fn a_killed_run_is_resumed_at_most_two_seconds_earlier_with_or_without_a_window() {
    let desk = Desk::new(&[]);
    let mut window = desk.open("--game gem-catcher");
    window.xdotool("key space keydown Left");
    window.until(|_, state| state["tick"].as_u64() > Some(700));
    drop(window);
    desk.run("xdotool keyup Left");
    let played: Vec<_> = trace(&desk.folder)
        .into_iter()
        .map(without_buttons)
        .collect();
    let mut resumed = headless(&desk.folder, "--game gem-catcher --resume --ticks 1");
    assert!(
        played.last().unwrap()["tick"].as_u64().unwrap() - resumed["tick"].as_u64().unwrap() <= 120
    );
    let mut window = desk.open("--game gem-catcher --resume");
    assert_eq!(without_buttons(window.wait(1)), resumed);
    assert_has_a_picture(&mut window);
    assert_eq!(resumed["phase"].take(), "paused");
    resumed["phase"] = "playing".into();
    assert!(played.contains(&resumed), "{resumed}");
}

#[test]
fn losing_focus_pauses_and_a_key_released_meanwhile_does_not_stick() {
    let desk = Desk::new(&[]);
    let mut window = desk.open("--game gem-catcher");
    window.xdotool("key space");
    window.until_phase("playing");
    window.xdotool(&format!("keydown Left windowminimize --sync {}", window.id));
    let paused = window.until_phase("paused");
    window.xdotool(&format!("keyup Left windowactivate --sync {}", window.id));
    assert_eq!(window.wait(30), paused);
    window.xdotool("key p");
    window.until_phase("playing");
    let later = window
        .until(|_, state| state["tick"].as_u64() > paused["tick"].as_u64().map(|tick| tick + 30));
    assert_eq!(later["basket"], paused["basket"]);
}

#[test]
fn steering_goes_by_position_and_mute_by_letter_on_french_and_russian_layouts() {
    // With the X key code of M, which a layout with no Latin letters has where a US keyboard does.
    for (layout, mute) in [("fr", 47), ("ru", 58)] {
        let desk = Desk::new(&[]);
        desk.run(&format!("setxkbmap {layout}"));
        let mut window = desk.open("--game gem-catcher");
        window.xdotool("key space");
        window.until_phase("playing");
        // The X key codes of the keys that are A and P on a US keyboard.
        window.xdotool("keydown 38");
        window.until(|_, state| state["basket"]["x"].as_f64() < Some(0.4));
        window.xdotool(&format!("keyup 38 key 33 key {mute}"));
        window.until(|_, state| state["phase"] == "paused" && state["muted"] == true);
    }
}

#[test]
fn a_run_is_the_same_tick_for_tick_at_any_frame_rate_and_with_either_renderer() {
    let desk = Desk::new(&[]);
    for game in games() {
        let flags = format!("--game {game} --autopilot --seed 1 --ticks 200 --trace trace");
        headless(&desk.folder, &flags);
        let expected = trace(&desk.folder);
        // Software GL draws these at very different rates, some above the tick rate and some far below.
        for window in [
            "--size 60x100",
            "--size 1280x720",
            "--size 390x844 --renderer engine",
        ] {
            let output = desk.arcade(&format!("{flags} {window}")).output().unwrap();
            assert_eq!(output.status.code(), Some(0));
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            let played: Vec<_> = trace(&desk.folder)
                .into_iter()
                .map(without_buttons)
                .collect();
            assert!(played == expected, "{game} {window}");
        }
    }
}

#[test]
fn a_designers_mesh_with_the_standard_material_shows_in_its_true_colour_with_smooth_edges() {
    // Any colour would do: the test paints the mesh with it.
    const TEAL: [u8; 3] = [47, 221, 199];
    let desk = Desk::new(&[]);
    fyrox::core::log::Log::set_log_info(false);
    let options = Options {
        game: Some(&night_arcade::moon_flap::GAME),
        ..Options::default()
    };
    let mut arcade = Headless::new(
        Shell::new(options, Box::new(Memory::default()), Box::new(())),
        &copy_data(&desk.folder),
    )
    .unwrap();
    let scene = arcade.unstarted_scene().unwrap();
    // Lit by white ambient light alone, a surface has exactly its own colour.
    let moonlight = scene.graph.find_by_name_from_root("Moonlight").unwrap().0;
    scene.graph.remove_node(moonlight);
    scene.rendering_options.ambient_lighting_color = Color::WHITE;
    let mut material = Material::standard();
    material.set_property("diffuseColor", Color::opaque(TEAL[0], TEAL[1], TEAL[2]));
    let surface = SurfaceBuilder::new(CUBE.resource())
        .with_material(MaterialResource::new_embedded(material))
        .build();
    let cube = MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(vec![surface])
        .build(&mut scene.graph);
    scene.graph[cube]
        .local_transform_mut()
        .set_position(Vector3::new(0.0, 4.0, 3.0))
        .set_rotation(UnitQuaternion::from_euler_angles(0.0, 0.0, 0.3));
    let mut file = Visitor::new();
    scene.save("Scene", &mut file).unwrap();
    file.save_ascii_to_file(desk.folder.path().join("mine.rgs"))
        .unwrap();

    // On Auto a busy machine would get the coarser picture.
    fs::create_dir(desk.folder.path().join("saves")).unwrap();
    fs::write(
        desk.folder.path().join("saves/save.ron"),
        "(version: 1, preferences: (quality: High))",
    )
    .unwrap();
    let mut window = desk.open("--game moon-flap --override-scene mine.rgs");
    window.until(|window, _| {
        window
            .pixels()
            .iter()
            .filter(|pixel| **pixel == TEAL)
            .count()
            > 3000
    });
    let pixels = window.pixels();
    let edges = pixels
        .windows(2)
        .filter(|two| two[0] == TEAL && two[1] != TEAL);
    let softened = edges.clone().filter(|two| two[1][1] > 120).count();
    assert!(
        softened * 2 > edges.clone().count(),
        "{softened} of {} edge pixels are blended",
        edges.count()
    );
}

#[test]
fn a_machine_without_opengl_or_with_a_broken_level_gets_one_line() {
    let desk = Desk::new(&["-extension", "GLX"]);
    assert_refused(
        desk.arcade("")
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
            .output()
            .unwrap(),
        1,
        "OpenGL",
    );
    drop(desk);
    let desk = Desk::new(&[]);
    fs::write(
        copy_data(&desk.folder).join("moon_flap/level.rgs"),
        "not a scene",
    )
    .unwrap();
    assert_refused(
        desk.arcade("--data copy --game moon-flap")
            .output()
            .unwrap(),
        1,
        "moon_flap/level.rgs",
    );
}

#[test]
fn a_picked_level_with_a_missing_asset_leaves_the_game_open() {
    let desk = Desk::new(&[]);
    let data = copy_data(&desk.folder).join("moon_flap");
    let level = data.join("first_flight.rgs");
    let meta = data.join("prefabs/roost.rgs.meta");
    let text = fs::read_to_string(&level).unwrap();
    let meta = fs::read_to_string(meta).unwrap();
    fs::write(
        level,
        text.replace(
            meta.split('"').nth(1).unwrap(),
            "11111111-1111-4111-8111-111111111111",
        ),
    )
    .unwrap();
    let mut window = desk.open("--data copy --game moon-flap");
    window.click(195, 662);
    window.wait(30);
    // The first card, which is there once the levels have been read.
    window.until(|window, _| {
        window.log().contains("first_flight.rgs: Roost.prefab") || (window.click(112, 290), false).1
    });
    window.wait(30);
    window.xdotool("key space");
    assert!(window.until_phase("playing")["level_name"].is_null());
}
