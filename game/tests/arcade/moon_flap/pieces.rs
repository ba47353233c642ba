//! Each piece's prefab, alone in the sky of the first course.

use super::{chapters::courses, hold_bat};
use crate::{finite_levels::on, harness::*};
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
};
use night_arcade::moon_flap::*;

/// The bat draws level with the piece after this many seconds.
const MEETING: f32 = 2.0;

/// A started run with only this piece, at height 0.
pub fn with(prefab: &str, change: impl FnOnce(&mut Graph)) -> Play {
    let mut play = on(&GAME, &courses()[0]).open();
    let prefab = block_on(
        play.arcade
            .engine
            .resource_manager
            .request::<Model>(GAME.path(&format!("prefabs/{prefab}.rgs"))),
    );
    let course = play.node_of::<Towers>();
    let roost = play.node_of::<Roost>();
    let scene = play.arcade.shell.scene();
    let x = play.number("/bat/x") + MEETING * play.number("/speed");
    let scene = &mut play.arcade.engine.scenes[scene];
    let others: Vec<_> = scene.graph[course]
        .children()
        .iter()
        .copied()
        .filter(|piece| *piece != roost)
        .collect();
    others
        .into_iter()
        .for_each(|piece| scene.graph.remove_node(piece));
    let piece = prefab.unwrap().instantiate(scene);
    scene.graph.link_nodes(piece, course);
    scene.graph[piece].set_position_xyz(x, 0.0, 0.0);
    change(&mut scene.graph);
    play.started()
}

/// Why a bat that keeps this height crashes, if it does.
pub fn fate(mut play: Play, height: f32) -> Option<String> {
    while play.number("/tick") * TICK < 2.0 * MEETING && play.phase() == Phase::Playing {
        hold_bat(&mut play, height);
        play.tick();
    }
    (play.phase() == Phase::Over).then(|| play.arcade.shell.run.cause.clone())
}

#[test]
fn a_lantern_hits_but_its_chain_does_not() {
    assert_eq!(
        fate(with("lantern", |_| {}), 0.5).as_deref(),
        Some("a lantern")
    );
    assert_eq!(fate(with("lantern", |_| {}), 1.5), None);
    assert_eq!(fate(with("lantern", |_| {}), -1.0), None);
}

#[test]
fn an_owl_hits_where_it_was_placed_and_not_where_it_came_in() {
    assert_eq!(fate(with("owl", |_| {}), 0.0).as_deref(), Some("an owl"));
    assert_eq!(
        fate(with("owl", |graph| *edit::<Owl>(graph).swoop = 2.0), 2.0),
        None
    );
}

#[test]
fn rising_towers_are_met_where_their_phase_says() {
    for (phase, gap_at) in [(0.25, 2.0), (0.75, -2.0)] {
        let lift = |graph: &mut Graph| {
            let lift = edit::<Lift>(graph);
            *lift.phase = phase;
            *lift.travel = 2.0;
        };
        assert_eq!(fate(with("rising_towers", lift), gap_at), None);
        assert!(
            fate(with("rising_towers", lift), -gap_at)
                .unwrap()
                .starts_with("a tower")
        );
    }
}

#[test]
fn a_portcullis_lets_the_bat_through_only_while_it_is_open() {
    for (phase, stops) in [(0.0, false), (0.5, true)] {
        assert_eq!(
            fate(
                with("portcullis", |graph| *edit::<Portcullis>(graph).phase =
                    phase),
                0.0
            )
            .is_some(),
            stops
        );
    }
}

#[test]
fn a_wind_carries_the_bat_at_its_speed_for_as_long_as_it_is_inside() {
    for speed in [2.0, -2.0] {
        let mut play = with("wind", |graph| *edit::<Wind>(graph).speed = speed);
        let seconds_inside = *play.script::<Wind>().width / play.number("/speed");
        let mut carried = 0.0;
        while play.number("/tick") * TICK < 2.0 * MEETING {
            hold_bat(&mut play, 0.0);
            play.tick();
            carried += play.number("/bat/y");
        }
        assert_near(carried, speed * seconds_inside, 0.05);
    }
}
