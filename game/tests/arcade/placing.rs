//! Where a piece goes that a designer puts down in a new level, and what a level takes from its world.

use crate::harness::*;
use fyrox::{
    core::{futures::executor::block_on, reflect::GetField},
    resource::model::ModelResourceExtension,
};
use night_arcade::{
    GAMES,
    levels::{Group, Spot},
};

fn load(play: &Play, game: &Game, prefab: &str) -> ModelResource {
    block_on(
        play.arcade
            .engine
            .resource_manager
            .request(game.prefab(prefab)),
    )
    .unwrap()
}

/// The place, the group's name and the occupant's name.
fn put(game: &'static Game, prefab: &str, x: f32, y: f32) -> ([f32; 2], String, String) {
    let play = Setup::game(game, 1).shipped().unwatched().open();
    let mut scene = load(&play, game, "new_level")
        .data_ref()
        .get_scene()
        .clone();
    let piece = load(&play, game, prefab).instantiate(&mut scene);
    let Spot {
        place,
        group,
        occupant,
    } = game
        .level_tools
        .spot(&scene.graph, piece, Vector2::new(x, y));
    let group = match group {
        Group::Any => String::new(),
        Group::Existing(node) => scene.graph[node].name_owned(),
        Group::New(prefab) => format!("a new {prefab}"),
    };
    let occupant = occupant.map(|node| scene.graph[node].name_owned());
    (place.into(), group, occupant.unwrap_or_default())
}

#[test]
fn a_piece_lands_on_the_grid_inside_the_play_and_in_its_wave_or_queue() {
    for (game, prefab, pointer, place, group, occupant) in [
        (0, "owl", (7.2, 1.27), [7.0, 1.2], "", ""),
        (0, "moth", (7.2, 30.0), [7.0, 4.8], "", ""),
        (0, "moth", (9.1, 1.25), [9.0, 1.2], "", "Moth 2"),
        (0, "tower_pair", (9.1, 1.25), [9.0, 1.2], "", ""),
        (0, "roost", (30.0, 0.0), [30.0, 0.0], "", "Roost"),
        (1, "geode", (9.0, 5.04), [2.4, 5.0], "Wave", ""),
        (1, "ruby", (0.0, 7.0), [0.0, 7.0], "a new wave", ""),
        (1, "wave", (1.0, 7.0), [0.0, 7.0], "Level", ""),
        (2, "stone", (1.3, 9.9), [1.06, 9.7], "", ""),
        (
            2,
            "cube",
            (-9.0, 40.0),
            [-2.12, 11.7],
            "",
            "Row 1, column 1",
        ),
        (2, "shot", (0.0, 3.0), [4.2, 7.7], "", ""),
        (2, "bomb_shot", (5.0, 10.5), [4.2, 10.7], "", "Shot 2"),
    ] {
        let found = put(GAMES[game], prefab, pointer.0, pointer.1);
        assert_eq!(
            found,
            (place, group.to_owned(), occupant.to_owned()),
            "{prefab}"
        );
    }
}

#[test]
fn a_level_follows_its_worlds_ambient_colour_unless_it_has_one_of_its_own() {
    let set = |file: &ModelResource, color| {
        file.data_ref()
            .get_field_mut::<Scene>("scene", &mut |scene| {
                scene.unwrap().rendering_options.ambient_lighting_color = color;
            });
    };
    for game in GAMES.into_iter().take(3) {
        let mut play = Setup::game(game, 1)
            .shipped()
            .on_level(game.prefab("new_level"))
            .unwatched()
            .open();
        let ambient = |play: &mut Play| {
            play.arcade.restart(1).unwrap();
            play.arcade.engine.scenes[play.arcade.shell.scene()]
                .rendering_options
                .ambient_lighting_color
        };
        set(&load(&play, game, "world"), Color::RED);
        assert_eq!(ambient(&mut play), Color::RED, "{}", game.id);
        set(&load(&play, game, "new_level"), Color::GREEN);
        assert_eq!(ambient(&mut play), Color::GREEN, "{}", game.id);
    }
}

#[test]
fn play_from_here_plays_at_once() {
    for game in GAMES.into_iter().take(3) {
        let mut setup = Setup::game(game, 1)
            .shipped()
            .on_level(game.prefab("new_level"));
        setup.options.from = Some("Level".to_owned());
        let mut play = setup.open();
        play.wait(2);
        assert_eq!(play.phase(), Phase::Playing, "{}", game.id);
    }
}
