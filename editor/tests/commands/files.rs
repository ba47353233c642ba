//! `check`, `tree`, `set`, `resave` and `balance`.

use crate::*;

#[test]
fn the_shipped_data_has_no_problems() {
    assert!(
        Copy::whole()
            .editor(&["check"])
            .ends_with("files have no problems.\n")
    );
}

#[test]
fn fyroxeds_load_and_save_changes_no_tree_no_field_and_no_run() {
    let before = Copy::of_shipped();
    let after = Copy::of_shipped();
    let saved = after.editor(&["resave", "--force"]);
    let files: Vec<_> = saved
        .lines()
        .filter(|line| line.starts_with("data/"))
        .collect();
    let on_disk = walkdir::WalkDir::new(before.path("")).into_iter().flatten();
    assert_eq!(
        files.len(),
        on_disk
            .filter(|file| file
                .path()
                .extension()
                .is_some_and(|kind| kind == "rgs" || kind == "ui"))
            .count()
    );
    for file in files {
        let [before, after] = [&before, &after].map(|copy| copy.editor(&["tree", file, "--all"]));
        let change = before
            .lines()
            .zip(after.lines())
            .find(|(before, after)| before != after);
        assert!(before.len() > 500, "{file}: {change:?}");
        assert_eq!(before, after, "{file}: {change:?}");
    }
    for game in GAMES {
        assert_eq!(before.play(game, 600), after.play(game, 600));
    }
}

#[test]
fn a_changed_field_a_moved_node_and_an_edited_prefab_each_change_the_game() {
    let copy = Copy::new();
    let report = copy.editor(&[
        "set",
        "data/moon_flap/level.rgs",
        "Bat.flap_velocity=10",
        "Towers.base_speed = 5.5",
    ]);
    assert_eq!(
        report,
        "Bat.flap_velocity: 8.2 -> 10.0\nTowers.base_speed: 4.2 -> 5.5\n"
    );
    copy.edit("moon_flap/level.rgs", |graph| {
        node(graph, "Bat").set_position_xyz(-1.0, 2.0, 0.0)
    });
    copy.editor(&[
        "set",
        "moon_flap/prefabs/bat.rgs",
        "Bat.gravity=-30",
        "Bat.flap_velocity=3",
    ]);
    let state = copy.play(GAMES[0], 1);
    assert_eq!(state["speed"], 5.5);
    assert_eq!(state["bat"]["x"], (-1.0));
    // The level's own flap stands, and gravity is inherited.
    assert!(
        (state["bat"]["vy"].as_f64().unwrap() - 9.5).abs() < 1e-4,
        "{state}"
    );

    for (game, change, shown) in [
        (1, "Basket.speed=120", "speed = 120.0"),
        (2, "Launcher.cooldown=2", "cooldown = 2.0"),
    ] {
        let before = copy.play(GAMES[game], 400);
        let level = format!("{}/level.rgs", GAMES[game].folder);
        copy.editor(&["set", &level, change]);
        assert!(copy.editor(&["tree", &level]).contains(shown));
        assert_ne!(copy.play(GAMES[game], 400), before);
    }
    // The other level has inherited the weak flap, and cannot be flown with it.
    assert!(
        copy.run(&["check"])
            .1
            .ends_with("from Step up 5\neditor: 1 problem\n")
    );
}

#[test]
fn set_refuses_a_bad_change_by_name_and_saves_none_of_them() {
    let copy = Copy::new();
    let before = fs::read(copy.path("moon_flap/level.rgs")).unwrap();
    for (change, code, cause) in [
        (
            "Bat.flap_velocity=99",
            1,
            "Bat.flap_velocity is 99, outside 1 to 20",
        ),
        ("Bat.flap_velocity=NaN", 1, "Bat.flap_velocity is NaN"),
        ("Bat.flap_velocity=fast", 1, "\"fast\" is not a number"),
        ("Bat.radius=1", 1, "Towers.smallest_gap is 1.85, too small"),
        ("Bat.flap=1", 1, "no such field; it has: flap_velocity"),
        (
            "Owl.flap_velocity=9",
            1,
            "Owl.flap_velocity: there is no such node",
        ),
        ("Towers.bat=3", 1, "only in FyroxEd"),
        ("flap_velocity=9", 2, "Bat.flap_velocity=9"),
    ] {
        let (found, text) = copy.run(&["set", "moon_flap/level.rgs", "Towers.spacing=5", change]);
        assert_eq!(found, code, "{change}: {text}");
        assert!(text.contains(cause), "{change}: {text}");
    }
    assert!(fs::read(copy.path("moon_flap/level.rgs")).unwrap() == before);
    assert_eq!(
        copy.run(&["tree", "none.rgs"]),
        (1, "editor: none.rgs does not exist\n".to_owned())
    );
}

#[test]
fn check_and_the_game_name_the_same_file_node_and_field() {
    use night_arcade::moon_flap::{Bat, TowerPair, Towers};
    type Fault = fn(&Copy);
    fn towers(copy: &Copy, change: fn(&mut Towers)) {
        copy.edit("moon_flap/level.rgs", |graph| {
            change(node(graph, "Towers").try_get_script_mut().unwrap())
        });
    }
    let faults: [(Fault, &str); 6] = [
        (
            |copy| {
                copy.edit("moon_flap/prefabs/tower_pair.rgs", |graph| {
                    *node(graph, "Tower pair")
                        .try_get_script_mut::<TowerPair>()
                        .unwrap()
                        .upper = Handle::NONE
                });
                // With no pair left in the level, only the prefab can show the fault.
                copy.edit("moon_flap/level.rgs", |graph| {
                    let samples = node(graph, "Sample towers").children().to_vec();
                    graph.remove_nodes(&samples);
                });
            },
            "prefabs/tower_pair.rgs: Tower pair.upper points at no node",
        ),
        (
            |copy| towers(copy, |towers| *towers.bat = Handle::NONE),
            "level.rgs: Towers.bat points at no node",
        ),
        (
            |copy| towers(copy, |towers| *towers.pair = None),
            "level.rgs: Towers.pair has no prefab",
        ),
        (
            |copy| towers(copy, |towers| *towers.smallest_gap = 0.5),
            "level.rgs: Towers.smallest_gap is 0.5, too small for a bat that is 0.56 across",
        ),
        (
            |copy| {
                copy.edit("moon_flap/level.rgs", |graph| {
                    *node(graph, "Bat")
                        .try_get_script_mut::<Bat>()
                        .unwrap()
                        .gravity = 5.0
                })
            },
            "level.rgs: Bat.gravity is 5, outside -80 to -1",
        ),
        (
            |copy| fs::remove_file(copy.path("moon_flap/sounds/flap.ogg")).unwrap(),
            "level.rgs: Feedback.flap_sound needs a file: data/moon_flap/sounds/flap.ogg is missing",
        ),
    ];
    for (fault, message) in faults {
        let copy = Copy::new();
        let message = format!("data/moon_flap/{message}");
        fault(&copy);
        let (code, text) = copy.run(&["check"]);
        assert_eq!(code, 1, "{text}");
        assert!(text.lines().any(|line| line == message), "{text}");
        assert_eq!(
            format!("{:#}", copy.open(GAMES[0], "level").err().unwrap()),
            message
        );
    }
}

#[test]
fn check_names_a_widgets_field_that_is_out_of_range() {
    let copy = Copy::new();
    let file = copy.path("gem_catcher/hud.ui");
    fs::write(
        &file,
        fs::read_to_string(&file)
            .unwrap()
            .replace("<f32:0.35>", "<f32:35>"),
    )
    .unwrap();
    let (code, text) = copy.run(&["check"]);
    assert_eq!(code, 1, "{text}");
    assert!(
        text.contains("data/gem_catcher/hud.ui: Game over.fade is 35, outside 0 to 2"),
        "{text}"
    );
}

#[test]
fn a_level_saved_into_a_games_folder_is_offered_at_once_and_makes_the_registry_stale() {
    let copy = Copy::new();
    fs::copy(
        copy.path("gem_catcher/level.rgs"),
        copy.path("gem_catcher/my level.rgs"),
    )
    .unwrap();
    let arcade = copy.open(GAMES[1], "my level").unwrap();
    assert!(
        GAMES[1]
            .levels(&arcade.engine.resource_manager)
            .contains(&GAMES[1].level("my level").unwrap())
    );
    let (code, text) = copy.run(&["check"]);
    assert_eq!(code, 1, "{text}");
    assert!(
        text.contains("resources.registry is stale: it lacks data/gem_catcher/my level.rgs"),
        "{text}"
    );
    copy.editor(&["resave"]);
    copy.editor(&["check"]);
}

#[test]
fn the_balance_report_shows_what_a_change_did_beside_the_previous_one() {
    let copy = Copy::new();
    let novice = |text: &str| {
        text.split_whitespace()
            .nth(4)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    copy.editor(&["set", "gem_catcher/level.rgs", "Spawner.skull_chance=0.5"]);
    let first = copy.editor(&["balance", "gem-catcher", "--runs", "3"]);
    copy.editor(&["set", "gem_catcher/level.rgs", "Referee.starting_lives=1"]);
    let second = copy.editor(&["balance", "gem-catcher", "--runs", "3"]);
    assert!(novice(&second) < novice(&first), "{first}{second}");
    assert!(
        second.contains(&format!("(was {} points", novice(&first))),
        "{first}{second}"
    );
    let reports = copy.0.path().join("dist/balance");
    let page = fs::read_to_string(reports.join("gem-catcher.html")).unwrap();
    assert!(page.contains("Referee.starting_lives: 3 → 1"));
    assert!(page.contains("a skull"));
    assert_eq!(page.matches("<svg").count(), 4);
    assert!(reports.join("gem-catcher.previous.html").exists());
}
