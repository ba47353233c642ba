//! Levels that a designer has composed, and the help that a designer gets.

use crate::harness::*;
use fyrox::asset::io::ResourceIoFuture;
use night_arcade::{
    GAMES, catalog,
    gem_catcher::{self, Falling, Spawner},
    guides::{DEADLY, HIT},
    moon_flap::{self, Bat, Towers},
    platform::Files,
    save::Board,
    zenith_cube::{self, Cube, Rows},
};
use std::{
    io,
    path::{Path, PathBuf},
};

const EXTRA: [(&str, &str); 3] = [
    ("castle_stairs", "Castle stairs"),
    ("constellations", "Constellations"),
    ("chandelier", "Chandelier"),
];

fn extra(index: usize) -> Setup {
    Setup::game(GAMES[index], 1)
        .with_save(NO_TUTORIAL)
        .on_level(GAMES[index].level(EXTRA[index].0).unwrap())
}

#[test]
fn each_games_menu_offers_its_other_level_which_has_a_record_of_its_own() {
    for (game, (name, title)) in GAMES.into_iter().zip(EXTRA) {
        let mut play = Setup::game(game, 1).with_save(NO_TUTORIAL).open();
        play.wait(30);
        play.tap_button("LEVELS");
        play.tap_row(title);
        play.wait(30);
        play.key(KeyCode::Space);
        play.set_score(5);
        play.key(KeyCode::KeyM);
        assert_eq!(play.state()["level_name"], name);
        assert!(play.shows(title));
        assert_eq!(play.phase(), Phase::Playing);
        let best = |board| play.saved().record(game.id, &board).score;
        assert_eq!(
            [play.level(game, name).board(), Board::Standard].map(best),
            [5, 0]
        );
    }
}

#[test]
fn a_broken_level_that_is_picked_says_why_and_the_standard_one_opens() {
    struct Broken(Frozen);
    impl Files for Broken {
        fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
            let widened = |text: Vec<u8>| {
                String::from_utf8(text)
                    .unwrap()
                    .replace("<f32:1.85>", "<f32:99>")
                    .into()
            };
            Box::pin(async move {
                self.0.read(path).await.map(|file| {
                    if path.ends_with("castle_stairs.rgs") {
                        widened(file)
                    } else {
                        file
                    }
                })
            })
        }

        fn list(&self, folder: &Path) -> Vec<PathBuf> {
            self.0.list(folder)
        }
    }
    let broken = || Broken(Frozen::open());
    let mut play = Setup::game(GAMES[0], 1).create_from(broken());
    play.arcade.finish_loading().unwrap();
    play.wait(30);
    play.tap_button("LEVELS");
    play.tap_row("Castle stairs");
    play.wait(30);
    assert!(
        play.texts()
            .iter()
            .any(|text| text.contains("That level is broken. Towers.smallest_gap is 99"))
    );
    assert!(play.started().state()["level_name"].is_null());

    let asked_for = extra(0)
        .create_from(broken())
        .arcade
        .finish_loading()
        .unwrap_err();
    assert!(
        asked_for.to_string().contains("Towers.smallest_gap is 99"),
        "{asked_for}"
    );
}

#[test]
fn while_files_change_a_level_saved_with_a_mistake_says_why_and_plays_as_it_last_did() {
    let mut setup = Setup::game(GAMES[0], 1);
    setup.options.files_change = true;
    let mut play = setup.open();
    let level: ModelResource = play
        .arcade
        .engine
        .resource_manager
        .request(GAMES[0].path("level.rgs"));
    for (flap, told) in [(9.0, false), (900.0, true)] {
        resave(&level, |graph| *edit::<Bat>(graph).flap_velocity = flap);
        play.arcade.restart(1).unwrap();
        play.wait(3);
        assert_eq!(*play.script::<Bat>().flap_velocity, 9.0);
        assert_eq!(
            play.texts()
                .iter()
                .any(|text| text.contains("Bat.flap_velocity is 900")),
            told
        );
    }
}

#[test]
fn placed_towers_are_flown_first_and_in_order_and_random_ones_follow() {
    let mut placed = Vec::new();
    let mut play = extra(0)
        .driven_by(Driver::Bot(moon_flap::GAME.expert))
        .open_edited(|graph| {
            let pairs = graph
                .children_with::<moon_flap::TowerPair>(graph.first::<Towers>().unwrap().0.handle());
            placed = pairs.map(|(_, place, _)| place).collect();
        });
    placed.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(placed.len(), 16);
    for (score, pair) in (1..).zip(&placed) {
        play.until(200, |play| play.score() == score);
        assert_near(play.number("/bat/y"), pair.y, 1.6);
    }
    play.until(400, |play| play.score() == 18);
}

#[test]
fn a_placed_wave_falls_in_its_pattern_and_random_drops_follow() {
    let mut play = extra(1)
        .open_edited(|graph| *edit::<gem_catcher::Referee>(graph).starting_lives = 5)
        .started();
    let falling = |play: &Play| -> Vec<_> {
        let items = play
            .graph()
            .children_with::<Falling>(play.node_of::<Spawner>());
        items
            .map(|(node, place, _)| (play.graph()[node].name().to_owned(), place))
            .collect()
    };
    let nodes = play.graph().node_count();
    play.until(300, |play| falling(play).len() == 5);
    assert_eq!(
        play.graph().node_count(),
        nodes + 10,
        "each gem and its sprite, and nothing else"
    );
    let items = falling(&play);
    let placed = |name: &str| {
        play.node("Comet")
            .children()
            .iter()
            .map(|item| &play.graph()[*item])
            .find(|item| item.name() == name)
            .unwrap()
    };
    for (name, place) in &items {
        let pattern = (**placed(name).local_transform().position()
            - **placed("Comet 1").local_transform().position())
        .xy();
        assert!((place - items[0].1 - pattern).norm() < 0.03, "{name}");
    }
    let mut waves = Vec::new();
    while !falling(&play).iter().any(|(name, _)| !name.contains(' ')) {
        waves.extend(
            falling(&play)
                .last()
                .and_then(|(name, _)| Some(name.split_once(' ')?.0.to_owned())),
        );
        play.tick();
        assert_eq!(play.phase(), Phase::Playing);
        assert!(waves.len() < 5000);
    }
    waves.dedup();
    assert_eq!(waves[..4], ["Comet", "Serpent", "Gateway", "Crown"]);
    assert!(play.score() > 0);
    assert!(!play.node("Comet").visibility());
}

#[test]
fn placed_cubes_are_the_starting_layout_and_rows_follow() {
    let mut play = extra(2).open().started();
    play.wait(120);
    let count = |play: &Play| play.state()["cubes"].as_array().unwrap().len();
    assert_eq!(count(&play), 19);
    assert_eq!(play.score(), 0);
    assert_eq!(play.number("/value_in"), 856.0);
    play.until(300, |play| count(play) > 19);
}

#[test]
fn a_start_score_begins_with_late_play_and_sets_no_record() {
    let mut moon = Setup::game(GAMES[0], 1)
        .open_edited(|graph| *edit::<Towers>(graph).start_score = 30)
        .started();
    assert_near(moon.number("/speed"), 6.6, 1e-4);
    assert_near(moon.number("/towers/0/gap"), 2.07, 1e-4);
    let mut gems = Setup::game(GAMES[1], 1)
        .open_edited(|graph| *edit::<gem_catcher::Referee>(graph).start_score = 30)
        .started();
    assert_eq!(gems.state()["level"], 4);
    let late = |graph: &mut Graph| *edit::<zenith_cube::Referee>(graph).start_score = 100_000;
    let mut cubes = Setup::game(GAMES[2], 1)
        .with_save(NO_TUTORIAL)
        .open_edited(late)
        .started();
    assert_near(cubes.script::<Rows>().wait, 5.0 * 0.625, 0.01);
    for (game, play) in GAMES.into_iter().zip([&mut moon, &mut gems, &mut cubes]) {
        play.wait(5);
        assert!(play.score() >= 30);
        assert_eq!(play.saved().best(game.id), 0);
    }
}

#[test]
fn fields_that_cannot_work_together_are_named() {
    let conflicts = |index: usize, change: fn(&mut Graph)| {
        let mut found = Vec::new();
        let mut setup = extra(index).create();
        let graph = &mut setup.arcade.unstarted_scene().unwrap().graph;
        assert_eq!((GAMES[index].conflicts)(graph), found);
        change(graph);
        found.extend((GAMES[index].conflicts)(graph));
        found
            .iter()
            .map(Problem::to_string)
            .collect::<Vec<_>>()
            .join("\n")
    };
    fn shift(graph: &mut Graph, name: &str, x: f32, y: f32) {
        let node = graph.find_by_name_from_root(name).unwrap().0;
        graph[node]
            .local_transform_mut()
            .offset(Vector3::new(x, y, 0.0));
    }
    assert!(
        conflicts(0, |graph| *edit::<Bat>(graph).radius = 1.0)
            .starts_with("Towers.smallest_gap is 1.85, too small")
    );
    assert!(
        conflicts(0, |graph| *edit::<Towers>(graph).edge_margin = 4.0)
            .starts_with("Towers.edge_margin is 4")
    );
    assert!(conflicts(0, |graph| shift(graph, "Bat", 0.0, 9.0)).starts_with("Bat.position"));
    assert!(
        conflicts(1, |graph| shift(graph, "Comet 2", 9.0, 0.0))
            .starts_with("Comet 2.position is outside")
    );
    let basket_for_a_skull = |graph: &mut Graph| {
        *edit::<Spawner>(graph).skull = graph.first::<gem_catcher::Basket>().unwrap().0.resource();
    };
    assert_eq!(
        conflicts(1, basket_for_a_skull),
        "Spawner.skull is Basket, which has no Falling script"
    );
    assert!(
        conflicts(2, |graph| *edit::<Cube>(graph).value = 6)
            .ends_with("value is 6, which is not a power of two")
    );
    assert!(
        conflicts(2, |graph| shift(graph, "Row 2, column 1", 0.5, 0.0))
            .contains("overlaps Row 2, column 1")
    );
    assert!(
        conflicts(2, |graph| edit::<Rows>(graph).values.clear()).starts_with("Rows.values is []")
    );
}

#[test]
fn the_guides_follow_the_fields() {
    let heights = |play: &Play, color| -> Vec<f32> {
        catalog::guides(play.graph())
            .lines
            .iter()
            .filter(|line| line.color == color)
            .map(|line| line.begin.y)
            .collect()
    };
    let mut play = Setup::game(GAMES[0], 1).open();
    *play.script_mut::<Bat>().ceiling = 7.0;
    assert_eq!(heights(&play, DEADLY), [-4.2, 7.0]);
    let phone = heights(&play, Color::WHITE);
    assert_near(phone[2] - phone[0], 7.3 * 844.0 / 390.0, 0.01);
    let play = Setup::game(GAMES[1], 1).open();
    assert!(
        heights(&play, HIT)
            .iter()
            .any(|y| (y + 3.648 + 0.1755).abs() < 1e-3),
        "the basket's hit box"
    );
    let play = Setup::game(GAMES[2], 1).open();
    assert_eq!(
        heights(&play, DEADLY),
        [play.graph()[play.node_of::<zenith_cube::DangerLine>()]
            .local_transform()
            .position()
            .y]
    );
}

#[test]
fn the_three_autopilots_differ_in_skill() {
    for game in [GAMES[0], GAMES[1]] {
        let total = |player| -> u32 {
            let mut play = Setup::game(game, 1)
                .driven_by(Driver::Bot(player))
                .unwatched()
                .open();
            let run = |seed| {
                play.arcade.restart(seed).unwrap();
                play.until(9001, |play| {
                    play.phase() == Phase::Over || play.arcade.shell.run.tick == 9000
                });
                play.score()
            };
            (1..=5).map(run).sum()
        };
        let totals = [game.novice, game.autopilot, game.expert].map(total);
        assert!(totals[0] < totals[1], "{}: {totals:?}", game.id);
        assert!(totals[1] < totals[2], "{}: {totals:?}", game.id);
    }
}

#[test]
fn the_level_select_marks_the_open_level() {
    let mut play = extra(0).open();
    play.wait(30);
    play.tap_button("LEVELS");
    let (mark, _) = play
        .ui()
        .find_up_by_name(play.widget("Mark").handle(), &play.row("Castle stairs"))
        .unwrap();
    assert_eq!(mark, play.button(&play.row("Castle stairs")).handle);
}
