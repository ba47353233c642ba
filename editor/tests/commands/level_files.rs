//! `rename`, `copy`, `delete` and `bring`, files' names, and linked folders.

use crate::*;

/// A solved level, whose file is `moon_flap/mine.rgs`.
fn with_mine() -> Copy {
    let copy = Copy::of_shipped();
    copy.editor(&["new", "moon-flap", "Mine"]);
    copy.editor(&["solve", "moon_flap/mine.rgs"]);
    copy
}

/// Whether its scene, proof and picture are there.
fn has(copy: &Copy, name: &str) -> [bool; 3] {
    [
        format!("{name}.rgs"),
        format!("{name}.proof.ron"),
        format!("pictures/{name}.jpg"),
    ]
    .map(|file| copy.path("moon_flap").join(file).exists())
}

fn id(copy: &Copy, name: &str) -> String {
    fs::read_to_string(copy.path(&format!("moon_flap/{name}.rgs.meta"))).unwrap()
}

#[test]
fn a_renamed_level_keeps_its_id_and_a_copy_gets_its_own_each_with_a_proof_and_a_picture() {
    let copy = with_mine();
    let first = id(&copy, "mine");
    copy.editor(&["rename", "moon_flap/mine.rgs", "Owl's Nest"]);
    copy.editor(&["copy", "moon_flap/owls_nest.rgs", "Twin"]);
    assert_eq!(has(&copy, "mine"), [false; 3]);
    assert_eq!(
        [has(&copy, "owls_nest"), has(&copy, "twin")],
        [[true; 3]; 2]
    );
    assert_eq!(id(&copy, "owls_nest"), first);
    assert_ne!(id(&copy, "twin"), first);
    assert_says(&copy.editor(&["levels"]), &["Owl's Nest"]);
    copy.editor(&["check"]);
    assert!(
        !copy.editor(&["solve"]).contains("three stars"),
        "a proof was lost"
    );

    for refused in [
        ["rename", "moon_flap/twin.rgs", "Owls-Nest"],
        ["rename", "moon_flap/level.rgs", "Other"],
    ] {
        assert_eq!(copy.run(&refused).0, 1);
    }
    assert_eq!(has(&copy, "twin"), [true; 3]);
}

#[test]
fn a_deleted_level_leaves_nothing_behind_and_can_be_brought_back() {
    let copy = with_mine();
    let first = id(&copy, "mine");
    copy.editor(&["delete", "moon_flap/mine.rgs"]);
    assert_eq!(has(&copy, "mine"), [false; 3]);
    copy.editor(&["check"]);
    copy.editor(&["bring", "deleted-levels/mine-1"]);
    assert_eq!(has(&copy, "mine"), [true; 3]);
    assert_eq!(id(&copy, "mine"), first);
    copy.editor(&["check"]);
}

#[test]
fn bring_takes_a_released_kits_level_with_its_own_prefab_and_replaces_nothing() {
    let old = Copy::new();
    let fixture =
        frozen::frozen_scenes().with_file_name("with_levels/new_levels/moon_flap/fixture.rgs");
    let text = fs::read_to_string(fixture).unwrap();
    let moth = fs::read_to_string(old.path("moon_flap/prefabs/moth.rgs.meta")).unwrap();
    let moth = moth.split('"').nth(1).unwrap();
    assert!(text.contains(moth));
    let own = "0e6f1c52-7d1b-4c3e-9a55-3f2b8c6d4e10";
    fs::write(old.path("moon_flap/mine.rgs"), text.replace(moth, own)).unwrap();
    fs::copy(
        old.path("moon_flap/prefabs/moth.rgs"),
        old.path("moon_flap/prefabs/firefly.rgs"),
    )
    .unwrap();
    fs::write(
        old.path("moon_flap/prefabs/firefly.rgs.meta"),
        format!("(resource_id: {own:?})"),
    )
    .unwrap();

    let new = with_mine();
    let before = fs::read(new.path("moon_flap/mine.rgs")).unwrap();
    let kit = old.0.path().to_str().unwrap();
    assert_says(
        &new.editor(&["bring", kit]),
        &["Brought moon_flap/mine_2.rgs"],
    );
    assert!(fs::read(new.path("moon_flap/mine.rgs")).unwrap() == before);
    assert_says(
        &new.editor(&["tree", "moon_flap/mine_2.rgs"]),
        &["firefly.rgs"],
    );
    assert_says(&new.editor(&["solve"]), &["mine_2.proof.ron: three stars"]);
    new.editor(&["check"]);
    assert_says(
        &new.editor(&["bring", kit]),
        &["no level that this kit lacks"],
    );
}

#[test]
fn a_name_that_windows_or_a_link_cannot_hold_is_avoided_or_named() {
    let copy = Copy::of_shipped();
    assert_eq!(
        copy.editor(&["new", "moon-flap", "CON"]).trim(),
        "moon_flap/con_level.rgs"
    );
    for name in ["aux", "twin", "Twin", "t-w", "t_w"] {
        fs::copy(
            copy.path("moon_flap/con_level.rgs"),
            copy.path(&format!("moon_flap/{name}.rgs")),
        )
        .unwrap();
    }
    let (_, text) = copy.run(&["check"]);
    for parts in [
        ["aux.rgs", "Windows cannot hold"],
        ["twin.rgs has a name", "Twin.rgs"],
        ["t_w.rgs has a name", "t-w.rgs"],
    ] {
        assert_says(&text, &parts);
    }
}

#[cfg(unix)]
#[test]
fn the_data_folder_and_a_games_folder_may_be_links() {
    let copy = Copy::of_shipped();
    let elsewhere = tempfile::tempdir().unwrap();
    for (linked, name) in [
        (copy.path("moon_flap"), "courses"),
        (copy.0.path().join("data"), "assets"),
    ] {
        fs::rename(&linked, elsewhere.path().join(name)).unwrap();
        std::os::unix::fs::symlink(elsewhere.path().join(name), linked).unwrap();
    }
    let file = copy.editor(&["new", "moon-flap", "Mine"]).trim().to_owned();
    copy.editor(&["set", &file, "Tower 1.gap=4"]);
    copy.editor(&["solve", &file]);
    assert_says(&copy.editor(&["resave"]), &["moon_flap/mine.rgs"]);
    copy.editor(&["check"]);
    assert!(elsewhere.path().join("courses/mine.proof.ron").exists());
}
