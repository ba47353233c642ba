use crate::*;

#[test]
fn the_autopilot_scores_the_same_twice_and_its_recording_replays_exactly() {
    let folder = TempDir::new().unwrap();
    for game in games() {
        let flags = format!("--game {game} --autopilot --seed 1 --ticks 3000");
        let state = headless(&folder, &format!("{flags} --record run.ron"));
        assert_eq!(state["game"], game);
        assert!(state["score"].as_u64().unwrap() > 0);
        assert_eq!(state, headless(&folder, &flags));
        assert_eq!(state, headless(&folder, "--replay run.ron --ticks 3000"));
        let mut other = headless(&folder, &flags.replace("--seed 1", "--seed 2"));
        other["seed"] = 1.into();
        assert_ne!(state, other);
    }
    assert!(!folder.path().join("saves").exists());
}

#[test]
fn a_typed_replay_runs_on_after_its_last_input_and_the_trace_has_every_tick() {
    let folder = TempDir::new().unwrap();
    let replay = r#"(version: 1, game: "moon-flap", seed: 7, inputs: [(0, Start), (40, Flap)])"#;
    fs::write(folder.path().join("run.ron"), replay).unwrap();
    let state = headless(&folder, "--replay run.ron --trace trace");
    let trace = trace(&folder);
    assert_eq!(state["phase"], "over");
    assert_eq!(state["seed"], 7);
    assert_eq!(trace.last(), Some(&state));
    assert!(
        trace
            .iter()
            .zip(1..)
            .all(|(line, tick)| line["tick"] == tick)
    );
    assert!(trace[39]["bat"]["vy"].as_f64() < Some(0.0));
    assert!(trace[40]["bat"]["vy"].as_f64() > Some(7.8));
}

#[test]
fn each_shipped_level_plays_with_nothing_in_the_log() {
    let folder = TempDir::new().unwrap();
    frozen::copy_folder(&data(), &folder.path().join("shipped"));
    for game in night_arcade::GAMES {
        let files = fs::read_dir(data().join(game.folder))
            .unwrap()
            .map(|file| file.unwrap().path());
        for level in files.filter(|file| file.extension().is_some_and(|kind| kind == "rgs")) {
            let mut command = arcade(
                &folder,
                &format!(
                    "--data shipped --game {} --autopilot --headless --ticks 1200",
                    game.id
                ),
            );
            let output = command
                .arg("--level")
                .arg(level.file_stem().unwrap())
                .output()
                .unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{level:?}");
            assert!(output.status.success(), "{level:?}");
        }
    }
}

#[test]
fn a_changed_level_and_a_setting_that_is_no_number_are_each_explained_in_the_log() {
    let folder = TempDir::new().unwrap();
    for (game, fields, warning) in [
        (
            "moon-flap",
            r#"made_with: {"Bat.flap_velocity": "9"}"#,
            "Bat.flap_velocity was 9 and is now 8.2",
        ),
        (
            "zenith-cube",
            r#"tuning: {"shot_impulse": NaN}"#,
            "shot_impulse is not a number",
        ),
    ] {
        let replay = format!("(version: 1, game: {game:?}, seed: 1, inputs: [], {fields})");
        fs::write(folder.path().join("run.ron"), replay).unwrap();
        let log = arcade(&folder, "--headless --replay run.ron --ticks 2")
            .output()
            .unwrap()
            .stderr;
        assert!(String::from_utf8_lossy(&log).contains(warning), "{warning}");
    }
}

#[test]
fn a_levels_name_may_be_typed_with_capitals_or_hyphens() {
    let folder = TempDir::new().unwrap();
    for name in ["castle-stairs", "Castle_Stairs"] {
        assert_eq!(
            headless(
                &folder,
                &format!("--game moon-flap --level {name} --ticks 1")
            )["level_name"],
            "castle_stairs"
        );
    }
}

#[test]
fn menus_have_a_state_too() {
    let folder = TempDir::new().unwrap();
    let launcher = headless(&folder, "--ticks 5 --trace trace");
    assert!(launcher["game"].is_null());
    assert_eq!(launcher["phase"], "menu");
    assert_eq!(trace(&folder).len(), 5);
    assert_eq!(
        headless(&folder, "--game gem-catcher --ticks 5")["lives"],
        3
    );
}

#[test]
fn the_editors_play_button_opens_the_game_that_owns_the_file() {
    let folder = TempDir::new().unwrap();
    copy_data(&folder);
    for (file, game) in [
        ("moon_flap/level.rgs", "moon-flap"),
        ("gem_catcher/prefabs/ruby.rgs", "gem-catcher"),
        ("zenith_cube/hud.ui", "zenith-cube"),
    ] {
        assert_eq!(
            headless(
                &folder,
                &format!("--data copy --override-scene copy/{file} --ticks 1")
            )["game"],
            game
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_editors_play_button_takes_no_edit_mode_value_or_record_from_the_designers_save() {
    let home = TempDir::new().unwrap();
    let data = copy_data(&home);
    fs::create_dir(home.path().join("nightarcade")).unwrap();
    let save = r#"(version: 1, gem_catcher_muted: true, best: {"zenith-cube": 8},
        games: {"zenith-cube": (settings: {"tutorial": 0, "starting_rows": 5})})"#;
    fs::write(home.path().join("nightarcade/save.ron"), save).unwrap();
    let opened = |flag: &str, value: &Path| {
        let mut game = Command::new(env!("CARGO_BIN_EXE_night-arcade"));
        game.env("XDG_DATA_HOME", home.path())
            .args(["--headless", "--ticks", "1", flag])
            .arg(value)
            .arg("--data")
            .arg(&data);
        let state: Value = serde_json::from_slice(&game.output().unwrap().stdout).unwrap();
        (
            state["cubes"].as_array().unwrap().len(),
            state["best"].as_u64(),
            state["muted"].as_bool(),
        )
    };
    assert_eq!(
        opened("--game", "zenith-cube".as_ref()),
        (25, Some(8), Some(true))
    );
    assert_eq!(
        opened("--override-scene", &data.join("zenith_cube/level.rgs")),
        (15, Some(0), Some(true))
    );
}

#[test]
fn bad_usage_and_bad_files_give_one_line_that_names_the_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bad.ron"), "(version: 1,\n game: 5)").unwrap();
    for (flags, code, cause) in [
        ("--frobnicate", 2, "--frobnicate"),
        ("--game pong", 2, "moon-flap, gem-catcher, zenith-cube"),
        ("--size 390", 2, "390x844"),
        ("--seed=-1", 2, "--seed"),
        ("--headless --data nowhere", 1, "nowhere does not exist"),
        ("--headless --data .", 1, "not Night Arcade's data folder"),
        ("--headless --replay bad.ron", 1, "bad.ron: 2:"),
        (
            "--headless --game moon-flap --level nope",
            1,
            r#"no level named "nope"; choose level, castle_stairs"#,
        ),
        (
            "--headless --game moon-flap --resume",
            1,
            "moon-flap has no unfinished run",
        ),
        ("--headless --replay none.ron", 1, "none.ron"),
        ("--headless --override-scene none.rgs", 1, "none.rgs"),
        ("--headless --trace no/such/folder", 1, "no/such/folder"),
        #[cfg(target_os = "linux")]
        ("", 1, "no display"),
    ] {
        assert_refused(arcade(&folder, flags).output().unwrap(), code, cause);
    }
}

#[test]
fn a_broken_scene_or_a_missing_asset_gives_one_line_that_names_it() {
    let folder = TempDir::new().unwrap();
    let data = copy_data(&folder);
    let run = |game: &str| {
        arcade(&folder, &format!("--headless --data copy --game {game}"))
            .output()
            .unwrap()
    };
    let level = data.join("moon_flap/level.rgs");
    let whole = fs::read(&level).unwrap();
    for broken in [&whole[..whole.len() / 2], b"not a scene", b""] {
        fs::write(&level, broken).unwrap();
        assert_refused(run("moon-flap"), 1, "moon_flap/level.rgs");
    }
    fs::remove_file(data.join("gem_catcher/prefabs/ruby.rgs")).unwrap();
    assert_refused(run("gem-catcher"), 1, "gem_catcher/prefabs/ruby.rgs");
}
