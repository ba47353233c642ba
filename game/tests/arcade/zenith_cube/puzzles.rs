//! The shipped puzzles: their rest, their tolerance, and undo.

use super::*;
use crate::{chapters::*, finite_levels::*};
use night_arcade::{
    catalog::ListedLevel,
    render::project,
    replay::Playback,
    run::{Dice, Stream},
};

pub fn wait_for_rest(play: &mut Play) {
    play.until(400, |play| {
        play.phase() == Phase::Over
            || !play.script::<Launcher>().waiting && play.script::<Launcher>().since_shot > 0.3
    });
    play.wait(2);
}

pub fn shoot_and_rest(play: &mut Play, aim: f32) {
    wait_for_rest(play);
    play.act(Action::Aim(aim));
    play.act(Action::Launch);
    wait_for_rest(play);
}

pub fn aims(level: &ListedLevel) -> Vec<f32> {
    let aim = |(_, action)| {
        if let Action::Aim(aim) = action {
            Some(aim)
        } else {
            None
        }
    };
    proof(level).inputs.into_iter().filter_map(aim).collect()
}

/// All that a shot can change.
pub fn position(play: &Play) -> (Value, Vec<bool>) {
    let mut state = play.state();
    state["launcher"]["x"].take();
    let kept = [
        "cubes",
        "launcher",
        "next",
        "score",
        "shots",
        "goal",
        "value_in",
        "value_out",
        "combo",
    ];
    let panes = play
        .graph()
        .linear_iter()
        .filter(|node| node.has_script::<Glass>())
        .map(|pane| pane.is_enabled());
    (
        kept.into_iter()
            .map(|name| (name, state[name].take()))
            .collect(),
        panes.collect(),
    )
}

#[test]
fn a_layout_is_at_rest_and_its_proof_wins_at_par_with_every_aim_a_tenth_of_a_cube_off() {
    for level in in_chapters(&GAME) {
        let mut play = on(&GAME, &level).unwatched().open();
        let (left, right) = play.script::<Launcher>().reach(play.graph()).unwrap();
        for off in [-0.1, 0.1] {
            play.arcade.restart(1).unwrap();
            let placed = play.state()["cubes"].take();
            play.act(Action::Start);
            play.wait(30);
            assert_eq!(play.state()["cubes"], placed, "{}", level.name);
            aims(&level)
                .into_iter()
                .for_each(|aim| shoot_and_rest(&mut play, aim + off * 2.0 / (right - left)));
            assert_eq!(play.state()["stars"], 3, "{}", level.name);
        }
    }
}

#[test]
fn the_hint_hides_neither_the_launcher_nor_the_shots_that_wait() {
    let mut play = on(&GAME, &in_chapters(&GAME).into_iter().next().unwrap())
        .open()
        .started();
    play.wait(10);
    // The hint waits until the controls have been used.
    play.key(KeyCode::Space);
    for (width, height) in [(390.0, 844.0), (1280.0, 720.0)] {
        play.resize(width, height);
        play.wait(30);
        let shell = play.arcade.engine.user_interfaces.iter().last().unwrap();
        let page = shell.find_by_name_from_root("Level hint").unwrap().0;
        let plate = shell.find_by_name(page, "Plate").unwrap().1.screen_bounds();
        assert!(plate.size.min() > 0.0);
        for node in play
            .graph()
            .linear_iter()
            .filter(|node| node.has_script::<Shot>() || node.has_script::<Launcher>())
        {
            let place = project(play.graph(), play.screen(), node.global_position()).unwrap();
            assert!(
                !plate.inflate(10.0, 10.0).contains(place),
                "{} at {width}x{height}",
                node.name()
            );
        }
    }
}

#[test]
fn an_undo_gives_back_the_exact_position_and_the_run_still_wins_and_replays() {
    for level in in_chapters(&GAME) {
        let mut play = on(&GAME, &level).unwatched().open().started();
        let aims = aims(&level);
        let mut positions = Vec::new();
        for aim in &aims[..aims.len() - 1] {
            wait_for_rest(&mut play);
            positions.push(position(&play));
            shoot_and_rest(&mut play, *aim);
            assert_ne!(Some(&position(&play)), positions.last(), "{}", level.name);
        }
        // The last is taken back in mid-flight.
        positions.push(position(&play));
        play.act(Action::Launch);
        play.wait(4);
        for before in positions.iter().rev().chain(&positions[..1]) {
            play.act(UNDO.with(1.0));
            play.wait(2);
            assert_eq!(position(&play), *before, "{}", level.name);
        }
        aims.into_iter()
            .for_each(|aim| shoot_and_rest(&mut play, aim));
        assert_eq!(play.state()["stars"], 3, "{}", level.name);

        let replay = Driver::Replay(Playback::new(play.told.take().replay.unwrap()));
        let mut again = on(&GAME, &level).unwatched().driven_by(replay).open();
        again.until(6000, |play| play.phase() == Phase::Over);
        assert_eq!(position(&again), position(&play), "{}", level.name);
    }
}

#[test]
fn a_run_with_undos_continues_and_can_be_undone_further_by_key_and_by_button() {
    let level = in_chapters(&GAME).remove(3);
    let mut play = on(&GAME, &level).open().started();
    wait_for_rest(&mut play);
    let start = position(&play);
    [-1.0, 0.0, 1.0]
        .into_iter()
        .for_each(|aim| shoot_and_rest(&mut play, aim));
    play.key(KeyCode::KeyZ);
    play.key(KeyCode::KeyP);
    assert_eq!(play.state()["shots"], 2);

    let mut later = Setup {
        storage: play.storage.clone(),
        ..Setup::game(&GAME, 1).shipped()
    }
    .open();
    later.wait(30);
    later.tap_button("CONTINUE");
    later.until(5000, |play| {
        play.arcade.shell.ready() && play.phase() == Phase::Paused
    });
    assert_eq!(position(&later), position(&play));
    later.key(KeyCode::KeyP);
    later.key(KeyCode::KeyZ);
    later.tap_button("UNDO");
    later.wait(3);
    assert_eq!(position(&later), start);
}

#[test]
fn edit_modes_rules_reach_a_puzzle_neither_from_the_save_nor_in_play() {
    let level = in_chapters(&GAME).remove(0);
    let save = r#"(version: 1, games: {"zenith-cube": (settings: {"shot_impulse": 20.0, "gravity_scale": 2.0})})"#;
    let mut both = [
        on(&GAME, &level).open(),
        on(&GAME, &level).with_save(save).open(),
    ];
    assert_eq!(both[1].saved().games[GAME.id].settings.len(), 2);
    let [plain, tuned] = both.each_mut();
    tuned
        .arcade
        .shell
        .services
        .requests
        .push(Action::Tune("shot_impulse".to_owned(), 30.0));
    follow_proof(plain, &level);
    follow_proof(tuned, &level);
    assert_eq!(plain.state(), tuned.state());
}

#[test]
fn a_key_moves_the_launcher_by_one_column() {
    let mut play = on(&GAME, &in_chapters(&GAME)[0]).open().started();
    for (key, x) in [
        (KeyCode::ArrowLeft, -1.06),
        (KeyCode::KeyA, -2.12),
        (KeyCode::KeyA, -2.12),
        (KeyCode::KeyD, -1.06),
    ] {
        play.key(key);
        play.wait(2);
        assert_near(play.number("/launcher/x"), x, 1e-4);
    }
}

#[test]
#[ignore = "fires 8,000 shots; cargo xtask test --balance runs it"]
fn random_shots_reach_par_in_under_one_try_of_twenty_from_the_third_puzzle_on() {
    const TRIES: usize = 200;
    for (index, level) in in_chapters(&GAME).iter().enumerate() {
        let mut play = on(&GAME, level).unwatched().open();
        let mut dice = Dice::new(1, Stream::Autopilot);
        let par = *level.info.as_ref().unwrap().three_stars;
        let wins = (0..TRIES).filter(|_| {
            play.arcade.restart(1).unwrap();
            play.act(Action::Start);
            (0..par).for_each(|_| shoot_and_rest(&mut play, dice.spread(1.0)));
            play.arcade.shell.run.stars() == 3
        });
        let wins = wins.count();
        println!(
            "{}: par {par}, reached in {wins} of {TRIES} random tries",
            level.name
        );
        assert!(index < 2 || wins * 20 < TRIES, "{}", level.name);
    }
}
