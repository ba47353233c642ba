//! `editor share` and `editor import`.

use crate::copy::Copy;
use fyrox::scene::{base::BaseBuilder, mesh::MeshBuilder};
use night_arcade::{
    blueprint::Blueprint,
    code::{SharedLevel, WinningRun},
    levels::StarMarks,
    run::Ending,
    script::prelude::*,
};
use std::{fs, path::Path};

fn stored(name: &str) -> SharedLevel {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/tests/fixtures/codes_v1");
    SharedLevel::read(&fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap()).unwrap()
}

fn share(copy: &Copy, file: &str) -> SharedLevel {
    let printed = copy.editor(&["share", file]);
    let level = SharedLevel::read(&printed).unwrap();
    assert_eq!(printed.trim_end(), level.code());
    level
}

#[test]
fn each_shipped_level_has_a_code_under_700_letters() {
    let copy = Copy::whole();
    let listed: serde_json::Value = serde_json::from_str(&copy.editor(&["levels"])).unwrap();
    let proven = listed
        .as_array()
        .unwrap()
        .iter()
        .filter(|level| level["proof"].is_string());
    // The last of a chapter is its largest.
    let step = if std::env::var_os("THOROUGH").is_some() {
        1
    } else {
        12
    };
    for level in proven.rev().step_by(step) {
        let file = level["file"].as_str().unwrap();
        assert!(share(&copy, file).code().len() < 700, "{file}");
    }
}

#[test]
fn an_imported_level_passes_check_and_is_shared_as_it_came() {
    let copy = Copy::of_shipped();
    for (name, folder) in [
        ("lantern_lane", "moon_flap"),
        ("dragged", "gem_catcher"),
        ("prism", "zenith_cube"),
    ] {
        let sent = stored(name);
        let file = copy.editor(&["import", &format!("https://example.org/#{}.", sent.code())]);
        assert!(file.starts_with(folder), "{file}");
        let again = share(&copy, file.trim_end());
        assert_eq!(again.blueprint, sent.blueprint, "{name}");
        assert_eq!(again.run.rules, sent.run.rules, "{name}");
        assert_eq!(again.run.outcome, sent.run.outcome, "{name}");
    }
    copy.editor(&["check"]);
    assert!(
        copy.editor(&["tree", "moon_flap/lantern_lane.rgs"])
            .contains("Tower pair")
    );
}

#[test]
fn a_changed_level_is_solved_again_for_its_code() {
    let copy = Copy::of_shipped();
    let file = copy.editor(&["new", "moon-flap", "Mine"]);
    let first = share(&copy, file.trim_end());
    copy.editor(&["set", file.trim_end(), "Towers.base_speed=5.4321"]);
    let changed = share(&copy, file.trim_end());
    assert_eq!(changed.blueprint.fields["base_speed"], 5432);
    assert!(changed.run.outcome.ticks < first.run.outcome.ticks);
    copy.editor(&["check"]);
}

#[test]
fn a_title_never_becomes_a_path_and_no_level_is_overwritten() {
    let copy = Copy::of_shipped();
    let sent = stored("prism");
    let titles = [
        ("../../x \"$(y)\" \\", "x_y"),
        ("Level", "level_2"),
        ("level", "level_3"),
        ("CON", "con_level"),
        ("🦇/", "shared_level"),
    ];
    for (title, name) in titles {
        let blueprint = Blueprint {
            title: title.to_owned(),
            hint: "a\\\"b>] \\".to_owned(),
            ..sent.blueprint.clone()
        };
        let code = SharedLevel::new(&blueprint, &sent.run).unwrap();
        assert_eq!(
            copy.editor(&["import", code.code()]),
            format!("zenith_cube/{name}.rgs\n")
        );
    }
    let again = share(&copy, "zenith_cube/x_y.rgs").blueprint;
    assert_eq!(again.title, "../../x \"$(y)\"");
    assert_eq!(again.hint, "a\"b>] ");
    copy.editor(&["check"]);
}

#[test]
fn a_level_whose_run_has_too_few_stars_is_solved() {
    let copy = Copy::of_shipped();
    let sent = stored("first_shower");
    let mut run = WinningRun {
        inputs: vec![(0, Action::Start)],
        ..sent.run.clone()
    };
    run.outcome.ending = Ending::Won { stars: 1 };
    let blueprint = Blueprint {
        marks: StarMarks {
            two_stars: 0,
            ..sent.blueprint.marks
        },
        ..sent.blueprint.clone()
    };
    let code = SharedLevel::new(&blueprint, &run).unwrap();
    assert_eq!(
        copy.editor(&["import", code.code()]),
        "gem_catcher/first_shower.rgs\n"
    );
    assert!(copy.path("gem_catcher/first_shower.proof.ron").exists());
}

#[test]
fn what_a_code_cannot_hold_is_named_by_its_node_and_field() {
    let copy = Copy::of_shipped();
    let refusal = |file: &str| {
        let (code, text) = copy.run(&["share", file]);
        assert_eq!(code, 1, "{text}");
        text
    };
    let changes = [
        ("Bat.flap_velocity=9", "flap_velocity"),
        ("Level/Roost.position=(300, 1, 0)", "position"),
    ];
    for (index, (change, field)) in changes.into_iter().enumerate() {
        let file = copy.editor(&["new", "moon-flap", &format!("Mine {index}")]);
        copy.editor(&["set", file.trim_end(), change]);
        let text = refusal(file.trim_end());
        let node = change
            .trim_start_matches("Level/")
            .split('.')
            .next()
            .unwrap();
        assert!(
            [node, field, "a code cannot hold"]
                .iter()
                .all(|words| text.contains(words)),
            "{text}"
        );
    }
    let file = copy.editor(&["new", "gem-catcher", "Mine"]);
    copy.edit(file.trim_end(), |graph| {
        _ = MeshBuilder::new(BaseBuilder::new().with_name("Statue")).build(graph)
    });
    assert!(refusal(file.trim_end()).contains("Statue"));
    assert!(refusal("moon_flap/level.rgs").contains("is endless"));
    let (code, text) = copy.run(&["import", &stored("prism").code()[..99]]);
    assert_eq!(
        (code, &*text),
        (1, "editor: the code is cut short: copy all of it\n")
    );
}
