//! Each mistake in a level that would otherwise pass `check`, and show only in play.

use crate::*;
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
};
use night_arcade::{levels::LevelInfo, moon_flap::Lantern, zenith_cube::Ramp};

/// A new level of each mistake's own, so that one `check` covers them all.
struct Levels {
    copy: Copy,
    wanted: Vec<[String; 2]>,
}

impl Levels {
    fn new() -> Self {
        Self {
            copy: Copy::of_shipped(),
            wanted: Vec::new(),
        }
    }

    /// `added` are prefabs with their places. Returns the level's file.
    fn add(
        &mut self,
        game: usize,
        added: &[(&str, f32, f32)],
        change: impl FnOnce(&mut Graph),
        problem: &str,
    ) -> String {
        let title = format!("Case {}", self.wanted.len());
        let file = self
            .copy
            .editor(&["new", GAMES[game].id, &title])
            .trim()
            .to_owned();
        self.copy.edit_scene(&file, |scene, resources| {
            for (prefab, x, y) in added {
                let prefab =
                    block_on(resources.request::<Model>(format!("data/{prefab}.rgs"))).unwrap();
                let piece = prefab.instantiate(scene);
                scene.graph[piece].set_position_xyz(*x, *y, 0.0);
            }
            change(&mut scene.graph);
        });
        self.wanted.push([file.clone(), problem.to_owned()]);
        file
    }

    fn assert_each_is_named(&self) {
        let (code, text) = self.copy.run(&["check"]);
        assert_eq!(code, 1, "{text}");
        for [file, problem] in &self.wanted {
            assert_says(&text, &[file, problem]);
        }
    }
}

#[test]
fn a_piece_that_is_not_drawn_where_it_hits_is_named() {
    let mut levels = Levels::new();
    let turn = |name, angle| move |graph: &mut Graph| node(graph, name).set_rotation_z(angle);
    levels.add(0, &[], turn("Tower 1", 0.52), "Tower 1.rotation is changed");
    levels.add(0, &[], turn("Course", 0.1), "Moth 2.rotation is changed");
    levels.add(
        1,
        &[],
        |graph| node(graph, "Skull 1").set_uniform_scale(3.0),
        "Skull 1.scale is changed",
    );
    let turn_round = |graph: &mut Graph| {
        let (ramp, _) = graph.first_mut::<Ramp>().unwrap();
        graph[ramp].set_rotation_y(std::f32::consts::PI);
    };
    levels.add(
        2,
        &[("zenith_cube/prefabs/ramp", 0.0, 8.7)],
        turn_round,
        "Ramp.rotation is changed",
    );
    let tear = |graph: &mut Graph| {
        let half = node(graph, "Tower 1").children()[0];
        graph.link_nodes(half, graph.root());
    };
    levels.add(0, &[], tear, "is torn off a piece");
    let shift = |graph: &mut Graph| {
        let sprite = node(graph, "Ruby 1").children()[0];
        graph[sprite].set_position_xyz(1.0, 0.0, 0.0);
    };
    levels.add(1, &[], shift, "Ruby 1: its part Sprite is moved");
    levels.assert_each_is_named();
}

#[test]
fn a_hazard_that_shuts_the_way_is_named_by_check_and_blamed_by_solve() {
    let mut levels = Levels::new();
    let swell = |graph: &mut Graph| {
        *graph.first_mut::<Lantern>().unwrap().1.radius = 2.0;
        *graph.first_mut::<Lantern>().unwrap().1.swing = 0.0;
    };
    let file = levels.add(
        0,
        &[("moon_flap/prefabs/lantern", 12.5, 1.4)],
        swell,
        "Lantern.position shuts the way",
    );
    let gale = |graph: &mut Graph| {
        let (_, wind) = graph.first_mut::<night_arcade::moon_flap::Wind>().unwrap();
        *wind.speed = -8.0;
        *wind.width = 12.0;
    };
    levels.add(
        0,
        &[("moon_flap/prefabs/wind", 11.0, 0.0)],
        gale,
        ".position shuts the way",
    );
    levels.assert_each_is_named();
    assert_says(&levels.copy.run(&["solve", &file]).1, &["stuck at Lantern"]);
}

#[test]
fn marks_that_make_no_sense_a_moth_out_of_reach_and_another_games_theme_are_named() {
    let mut levels = Levels::new();
    let marks = |two, three| {
        move |graph: &mut Graph| {
            let (_, info) = graph.first_mut::<LevelInfo>().unwrap();
            *info.two_stars = two;
            *info.three_stars = three;
        }
    };
    for game in 0..3 {
        levels.add(game, &[], marks(0, 0), "two_stars is 0");
    }
    levels.add(1, &[], marks(90, 50), "two_stars is 90, which is harder");
    levels.add(2, &[], marks(2, 4), "two_stars is 2, which is harder");
    levels.add(
        0,
        &[("moon_flap/prefabs/moth", 8.0, 7.0)],
        |_| {},
        "Moth.position is above the ceiling",
    );
    levels.add(
        0,
        &[("moon_flap/prefabs/moth", 12.5, -2.0)],
        |_| {},
        "Moth.position is inside a tower",
    );
    levels.add(
        0,
        &[("gem_catcher/chapter_1/theme", 0.0, 0.0)],
        |_| {},
        "which belongs to Gem Catcher",
    );
    levels.assert_each_is_named();
}

#[test]
fn a_level_past_a_limit_is_refused_by_check_and_by_the_game() {
    let mut levels = Levels::new();
    let far = |graph: &mut Graph| node(graph, "Roost").set_position_xyz(19_000.0, 0.0, 0.0);
    levels.add(0, &[], far, "a level lasts at most 10");
    levels.add(
        1,
        &[],
        |graph| node(graph, "Ruby 1").set_position_xyz(0.0, 2700.0, 0.0),
        "a level lasts at most 10",
    );
    levels.add(
        1,
        &[("gem_catcher/prefabs/wave", 0.0, 9.0); 1500],
        |_| {},
        "the limit is 1500",
    );
    levels.assert_each_is_named();
    for (index, game) in [0, 1, 1].into_iter().enumerate() {
        let error = levels
            .copy
            .open(GAMES[game], &format!("case_{index}"))
            .err()
            .unwrap();
        assert_says(&format!("{error:#}"), &[&levels.wanted[index][1]]);
    }
}

#[test]
fn solving_every_level_writes_the_proofs_that_lack_and_refuses_a_level_that_cannot_be_won() {
    let copy = Copy::of_shipped();
    let file = copy
        .editor(&["new", "zenith-cube", "Mine"])
        .trim()
        .to_owned();
    assert_says(&copy.editor(&["solve"]), &["mine.proof.ron: three stars"]);
    assert!(!copy.editor(&["solve"]).contains("mine.proof.ron"));
    copy.editor(&[
        "set",
        &file,
        "Title and stars.three_stars=1",
        "Shot 1.value=32",
        "Referee.goal_value=64",
    ]);
    let (code, text) = copy.run(&["solve"]);
    assert_eq!(code, 1, "{text}");
    assert_says(&text, &["mine.rgs", "stuck at"]);
}
