//! A long level keeps only its near pieces in the scene, and plays as it would with them all.

use crate::{harness::*, repeated::repeat};
use fyrox::core::futures::executor::block_on;
use night_arcade::GAMES;

/// The autopilot's run on a shipped level that is laid out several times.
fn long(game: &'static Game, name: &str, times: u8, holds_back: bool) -> Play {
    let level = game.level(name).unwrap();
    let mut play = Setup::game(game, 1)
        .shipped()
        .on_level(level)
        .unwatched()
        .driven_by(Driver::Autopilot)
        .create();
    let resources = play.arcade.engine.resource_manager.clone();
    let scene = play.arcade.unstarted_scene().unwrap();
    let file: ModelResource = block_on(resources.request(game.level(name).unwrap())).unwrap();
    *scene = file.data_ref().get_scene().clone();
    repeat(game, &mut scene.graph, times);
    game.level_tools.gather(&mut scene.graph);
    if holds_back {
        game.level_tools.hold_back(&mut scene.graph);
    }
    play.arcade.finish_loading().unwrap();
    play
}

const LEVELS: [&str; 2] = ["first_flight", "first_shower"];

#[test]
fn the_scene_of_a_long_level_is_no_larger_for_its_length() {
    for (game, name) in GAMES.into_iter().zip(LEVELS) {
        // Only the nodes of the waves stay.
        let [shorter, longer] =
            [5, 10].map(|times| long(game, name, times, true).graph().node_count());
        assert!(
            longer < shorter + 50,
            "{name}: {shorter} and {longer} nodes"
        );
    }
}

#[test]
fn holding_pieces_back_changes_nothing_that_a_player_meets() {
    for ((game, name), times) in GAMES.into_iter().zip(LEVELS).zip([2, 5]) {
        let [whole, held] = [false, true].map(|holds_back| {
            let mut play = long(game, name, times, holds_back);
            let nodes = play.graph().node_count();
            let mut scores = Vec::new();
            while play.phase() != Phase::Over {
                play.tick();
                scores.push(play.score());
            }
            (
                nodes,
                scores,
                play.arcade.shell.run.progress.clone().unwrap(),
            )
        });
        assert!(held.0 < whole.0, "{name} has no piece to hold back");
        assert!(held.1 == whole.1, "{name}");
        assert!(held.2.stars > 0, "{name} was not played to its end");
        assert_eq!(held.2.tally, whole.2.tally, "{name}");
    }
}
