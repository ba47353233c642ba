//! `new`, `levels` and `solve`, and levels that inherit their world.

use crate::*;
use night_arcade::records::parse_replay;

fn listed(copy: &Copy, game: &Game) -> Vec<Value> {
    serde_json::from_str(&copy.editor(&["levels", game.id])).unwrap()
}

/// The games that have a template.
fn games() -> impl Iterator<Item = &'static Game> {
    GAMES.into_iter().take(3)
}

#[test]
fn a_new_level_is_listed_passes_check_and_is_solved_by_a_replay_that_wins() {
    let copy = Copy::of_shipped();
    for game in games() {
        let file = copy
            .editor(&["new", game.id, " Łódź:  \"Ωμέγα\" и Co. "])
            .trim()
            .to_owned();
        assert_eq!(file, format!("{}/łódź_ωμέγα_и_co.rgs", game.folder));
        copy.editor(&["solve", &file]);
        let level = listed(&copy, game)
            .into_iter()
            .find(|level| level["file"] == file)
            .unwrap();
        assert_eq!(level["title"], "Łódź: \"Ωμέγα\" и Co.");
        assert_eq!(
            (&level["finite"], &level["chapter"]),
            (&true.into(), &Value::Null)
        );

        let proof =
            parse_replay(&fs::read(copy.path(level["proof"].as_str().unwrap())).unwrap()).unwrap();
        let shell = Shell::new(
            Options::replaying(proof).unwrap(),
            Box::new(Memory::default()),
            Box::new(()),
        );
        let mut arcade = Headless::start(shell, &copy.path("")).unwrap();
        (0..1500).for_each(|_| arcade.tick().unwrap());
        assert_eq!(arcade.state()["stars"], 3, "{}", game.id);
    }
    copy.editor(&["check"]);
}

#[test]
fn new_refuses_a_title_that_is_taken_empty_or_too_long_and_writes_nothing() {
    let copy = Copy::of_shipped();
    let before = listed(&copy, GAMES[0]);
    for (title, cause) in [
        ("Castle-Stairs", "castle_stairs.rgs exists"),
        ("Level", "level.rgs exists"),
        ("../", "no letter"),
        (&"a".repeat(29), "28 fit"),
    ] {
        let (code, text) = copy.run(&["new", "moon-flap", title]);
        assert_eq!(code, 1, "{text}");
        assert!(text.contains(cause), "{text}");
    }
    assert_eq!(listed(&copy, GAMES[0]), before);
}

#[test]
fn levels_come_by_chapter_and_place_then_in_natural_order_and_the_endless_ones_last() {
    let copy = Copy::of_shipped();
    for title in ["Stage 10", "Stage 2", "Zed"] {
        copy.editor(&["new", "gem-catcher", title]);
    }
    copy.editor(&["set", "gem_catcher/zed.rgs", "Title and stars.chapter=99"]);
    let names: Vec<_> = listed(&copy, GAMES[1])
        .iter()
        .map(|level| level["name"].clone())
        .collect();
    assert_eq!(
        names[names.len() - 4..],
        ["zed", "stage_2", "stage_10", "constellations"]
    );
    assert!(
        copy.run(&["check"])
            .1
            .contains("zed.rgs: Title and stars.chapter ships it, but it has no proof")
    );
}

#[test]
fn solve_says_where_it_is_stuck_and_check_fails_the_proof_that_no_longer_wins() {
    let changes = [
        (
            &["Moth 2.position=(9, -3.9, 0)", "Moth 2.reach=0.1"][..],
            "stuck at Moth 2",
        ),
        (
            &["Skull 1.position=(0.9, 0.9, 0)"],
            "stuck at Skull 1: no basket that catches every gem can dodge it",
        ),
        (
            &[
                "Title and stars.three_stars=1",
                "Shot 1.value=32",
                "Referee.goal_value=64",
            ],
            "stuck at Title and stars.three_stars",
        ),
    ];
    for (game, (changes, place)) in games().zip(changes) {
        let copy = Copy::of_shipped();
        let file = copy.editor(&["new", game.id, "Mine"]).trim().to_owned();
        copy.editor(&["solve", &file]);
        let proof = || fs::read(copy.path(&file.replace(".rgs", ".proof.ron"))).unwrap();
        let before = proof();
        copy.editor(&[&["set", &file], changes].concat());
        let (code, text) = copy.run(&["solve", &file]);
        assert_eq!(code, 1, "{text}");
        assert!(text.contains(place), "{text}");
        assert!(proof() == before);
        let (code, text) = copy.run(&["check"]);
        assert_eq!(code, 1, "{text}");
        assert!(
            text.contains("mine.rgs: Title and stars: its proof does not hold"),
            "{text}"
        );
    }
}

#[test]
fn a_change_to_the_world_reaches_every_level_that_does_not_override_it() {
    let copy = Copy::of_shipped();
    copy.editor(&["new", "moon-flap", "Mine"]);
    copy.editor(&["set", "moon_flap/level.rgs", "Towers.base_speed=3"]);
    copy.editor(&[
        "set",
        "moon_flap/prefabs/world.rgs",
        "Towers.base_speed=5.5",
        "Bat.position=(-1, 2, 0)",
        "Puff.count=3",
    ]);
    for (level, speed) in [("level", 3.0), ("castle_stairs", 5.5), ("mine", 5.5)] {
        let state = copy.open(GAMES[0], level).unwrap().state();
        assert_eq!(
            [&state["speed"], &state["bat"]["x"]],
            [speed, -1.0],
            "{level}"
        );
    }
    assert!(
        copy.editor(&["tree", "moon_flap/mine.rgs"])
            .contains("count = 3")
    );
}

#[test]
fn balance_counts_a_lost_puzzle_as_lost_though_it_could_be_undone() {
    let table = Copy::whole().editor(&["balance", "zenith-cube", "--levels", "--runs", "1"]);
    assert!(
        table.contains("| 0% |") && table.contains("| 100% |"),
        "{table}"
    );
}
