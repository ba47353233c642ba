//! A ghost is where the real run was, on every tick.

use super::*;
use crate::finite_levels::follow_inputs;
use fyrox::script::ScriptTrait;
use night_arcade::{gem_catcher, moon_flap};

fn place<S: ScriptTrait>(play: &Play) -> Vector2<f32> {
    play.graph()[play.node_of::<S>()]
        .local_transform()
        .position()
        .xy()
}

/// The friend plays by `own` inputs, until either run ends. Returns for how many ticks.
fn race<Player: ScriptTrait, Ghost: ScriptTrait>(name: &str, own: &[(u32, Action)]) -> u32 {
    let code = fixture(name);
    let mut real = by_link(&format!("watch#{code}"), &Memory::default()).open();
    let mut friend = land(&code);
    while real.phase() != Phase::Over && friend.phase() != Phase::Over {
        let now = friend.arcade.shell.run.tick;
        let due = own.iter().filter(|(tick, _)| *tick == now);
        friend
            .arcade
            .shell
            .services
            .requests
            .extend(due.map(|(_, action)| action.clone()));
        friend.tick();
        real.tick();
        if friend.phase() == Phase::Playing && real.phase() == Phase::Playing {
            assert!(
                (place::<Ghost>(&friend) - place::<Player>(&real)).amax() < 1e-4,
                "{name}, tick {now}"
            );
            assert!(friend.graph()[friend.node_of::<Ghost>()].visibility());
        }
    }
    friend.arcade.shell.run.tick
}

#[test]
fn moon_flaps_ghost_flies_the_senders_run_through_the_winds() {
    let level = SharedLevel::read(&fixture("the_citadel")).unwrap();
    assert!(
        level
            .blueprint
            .pieces
            .iter()
            .any(|piece| piece.kind == "wind")
    );
    assert_eq!(
        race::<moon_flap::Bat, moon_flap::Ghost>("the_citadel", &level.run.inputs),
        level.run.outcome.ticks
    );
}

#[test]
fn moon_flaps_ghost_flies_on_while_the_friend_falls() {
    assert!(race::<moon_flap::Bat, moon_flap::Ghost>("the_citadel", &[(0, Action::Start)]) > 40);
}

#[test]
fn gem_catchers_ghost_steers_as_the_sender_did_while_the_friend_stands_still() {
    assert!(
        race::<gem_catcher::Basket, gem_catcher::Ghost>("first_shower", &[(0, Action::Start)])
            > 600
    );
}

#[test]
fn a_ghost_changes_nothing_in_the_friends_run() {
    let level = SharedLevel::read(&fixture("bone_throne")).unwrap();
    let mut friend = land(level.code());
    follow_inputs(&mut friend, &level.run.inputs);
    assert_eq!(friend.arcade.shell.run.outcome(), level.run.outcome);
}
