//! Pieces work wherever they are in the tree, a run can begin at one, and levels inherit their world.

use crate::{finite_levels::*, harness::*};
use fyrox::{
    core::futures::executor::block_on,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use night_arcade::{
    GAMES,
    gem_catcher::Falling,
    levels::{adopt, pieces},
    moon_flap::TowerPair,
    zenith_cube::{Cube, Shot},
};

fn all_pieces(graph: &Graph) -> Vec<Handle<Node>> {
    let samples = graph
        .linear_iter()
        .find(|node| node.name().starts_with("Sample "))
        .unwrap()
        .handle();
    [
        pieces::<TowerPair>(graph, samples),
        pieces::<Falling>(graph, samples),
        pieces::<Cube>(graph, samples),
    ]
    .concat()
}

#[test]
fn pieces_play_the_same_at_the_root_and_in_a_group_under_their_usual_parent() {
    for (game, name) in [(GAMES[0], "castle_stairs"), (GAMES[2], "chandelier")] {
        let play_with = |change: fn(&mut Graph)| {
            let mut setup = Setup::game(game, 1)
                .on_level(game.level(name).unwrap())
                .with_save(NO_TUTORIAL);
            setup.options.files_change = true;
            let mut play = setup.open();
            resave(
                &play
                    .arcade
                    .engine
                    .resource_manager
                    .request(game.level(name).unwrap()),
                change,
            );
            play.arcade.restart(1).unwrap();
            play.act(Action::Start);
            play.wait(40);
            play.state()
        };
        let usual = play_with(|_| {});
        assert_eq!(
            play_with(|graph| adopt(graph, graph.root(), all_pieces(graph))),
            usual,
            "{name}"
        );
        let grouped = play_with(|graph| {
            let group = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
            let all = all_pieces(graph);
            graph.link_nodes(group, graph[all[0]].parent());
            adopt(graph, group, all);
        });
        assert_eq!(grouped, usual, "{name}");
    }
}

#[test]
fn a_run_from_the_last_piece_is_shorter_sets_no_record_and_has_a_replay_that_begins_there() {
    for (game, level) in first_levels() {
        let mut play = on(game, &level).open();
        let file: ModelResource = play.arcade.engine.resource_manager.request(level.path());
        let last = {
            let graph = &file.data_ref().get_scene().graph.clone();
            let all = [all_pieces(graph), pieces::<Shot>(graph, Handle::NONE)].concat();
            all.into_iter()
                .max_by_key(|piece| (graph[*piece].parent().index(), piece.index()))
                .unwrap()
        };
        let size = |play: &Play| match play.graph().first::<night_arcade::zenith_cube::Launcher>() {
            Some((_, launcher)) => launcher.left.unwrap() as f32,
            None => play.number("/goal/of"),
        };
        let whole = size(&play);
        play.arcade
            .restart_from(Some(format!("#{}", last.index())))
            .unwrap();
        assert!(
            size(&play) < whole / 4.0,
            "{}: {} of {whole}",
            game.id,
            size(&play)
        );
        play.wait(20);
        play.set_score(9);
        play.tick();
        play.key(KeyCode::KeyP);
        assert_eq!(
            (&play.state()["new_best"], &play.state()["best"]),
            (&false.into(), &0.into()),
            "{}",
            game.id
        );

        let options = Options::replaying(play.told.take().replay.unwrap()).unwrap();
        assert_eq!(
            size(
                &Setup {
                    options,
                    ..on(game, &level)
                }
                .open()
            ),
            size(&play),
            "{}",
            game.id
        );
    }
}

#[test]
fn the_levels_that_inherit_their_world_play_as_their_full_copies_did() {
    for (game, other) in GAMES
        .into_iter()
        .zip(["castle_stairs", "constellations", "chandelier"])
    {
        for level in [game.standard_level(), game.level(other).unwrap()] {
            let [copy, heir] = [false, true].map(|shipped| {
                let setup = Setup {
                    shipped,
                    ..Setup::game(game, 3)
                }
                .on_level(&level)
                .driven_by(Driver::Autopilot);
                let mut play = setup.unwatched().open();
                let file = play.arcade.engine.resource_manager.request(&level);
                let values = night_arcade::session::fingerprint(game, &file);
                play.wait(900);
                (values, play.state())
            });
            // After a retune the two are different levels.
            assert!(
                copy.0 != heir.0 || copy.1 == heir.1,
                "{level:?}: {} against {}",
                heir.1,
                copy.1
            );
        }
    }
}

#[test]
fn each_kind_of_piece_has_the_prefabs_and_the_fields_that_it_declares() {
    for game in GAMES {
        let play = Setup::game(game, 1).shipped().unwatched().open();
        for kind in game.pieces.kinds() {
            assert!(!kind.prefabs.is_empty(), "{}", game.id);
            for name in kind.prefabs {
                let path = game.path(&format!("prefabs/{name}.rgs"));
                let prefab: ModelResource =
                    block_on(play.arcade.engine.resource_manager.request(&path)).unwrap();
                let model = prefab.data_ref();
                let node = model
                    .get_scene()
                    .graph
                    .linear_iter()
                    .find(|node| (kind.script.is_on)(node));
                let node = node.unwrap_or_else(|| panic!("{path:?} lacks its script"));
                let script = node
                    .scripts()
                    .find(|script| script.id() == (kind.script.id)())
                    .unwrap();
                let mut fields = Vec::new();
                script.fields_ref(&mut |all| {
                    fields.extend(all.iter().map(|field| field.name.to_owned()))
                });
                for field in kind.fields {
                    assert!(
                        fields.iter().any(|own| own == field),
                        "{path:?} has no {field} among {fields:?}"
                    );
                }
            }
        }
    }
}
