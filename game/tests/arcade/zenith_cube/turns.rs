//! A puzzle's turns: its undo on any tick, its taps, and its patience.

use super::{puzzles::*, *};
use crate::{chapters::*, finite_levels::*};
use night_arcade::{
    catalog::ListedLevel, records::parse_replay, render::project, replay::Playback,
};

fn puzzle(index: usize) -> Play {
    let mut play = on(&GAME, &in_chapters(&GAME)[index]).open().started();
    wait_for_rest(&mut play);
    play
}

fn out_of_shots() -> Play {
    let mut play = puzzle(1);
    while play.script::<Launcher>().left != Some(0) {
        shoot_and_rest(&mut play, 0.0);
    }
    play
}

fn pixel_of(play: &Play, x: f32, y: f32) -> Vector2<f32> {
    project(play.graph(), play.screen(), Vector3::new(x, y, 0.0)).unwrap()
}

/// Plays the proof up to a tick, and that tick with an undo.
fn undo_at(play: &mut Play, inputs: &[(u32, Action)], tick: u32) {
    play.arcade.restart(1).unwrap();
    for now in 0..=tick {
        let due = inputs
            .iter()
            .filter(|(at, _)| *at == now)
            .map(|(_, action)| action.clone());
        play.arcade
            .shell
            .services
            .requests
            .extend(due.chain((now == tick).then(|| UNDO.with(1.0))));
        play.tick();
    }
}

/// Cubes come to rest within a hair of their places, and not on the same number each time.
fn position_on_grid(play: &Play) -> (Value, Vec<bool>) {
    let (mut state, panes) = position(play);
    for cube in state["cubes"].as_array_mut().unwrap() {
        for axis in ["x", "y"] {
            cube[axis] = ((cube[axis].as_f64().unwrap() * 100.0).round() as i32).into();
        }
    }
    (state, panes)
}

fn check_undo_on_every_tick(level: &ListedLevel) {
    let proof = proof(level);
    let mut play = on(&GAME, level).unwatched().open().started();
    wait_for_rest(&mut play);
    let mut positions = vec![position_on_grid(&play)];
    for aim in aims(level) {
        shoot_and_rest(&mut play, aim);
        positions.push(position_on_grid(&play));
    }
    for tick in 1..proof.outcome.unwrap().ticks {
        undo_at(&mut play, &proof.inputs, tick);
        play.wait(4);
        let at = format!("{}, tick {tick}", level.name);
        let shots = play.number("/shots") as usize;
        let fired = proof
            .inputs
            .iter()
            .filter(|(at, action)| *at <= tick && *action == Action::Launch)
            .count();
        if play.phase() == Phase::Over {
            assert_eq!(play.state()["stars"], 3, "{at}");
            assert_eq!(shots, fired, "{at}");
        } else {
            assert_eq!(shots, fired.saturating_sub(1), "{at}");
        }
        assert_eq!(position_on_grid(&play), positions[shots], "{at}");
    }
}

#[test]
fn an_undo_on_any_tick_of_any_proof_is_done_whole_or_ignored_whole() {
    in_chapters(&GAME).iter().for_each(check_undo_on_every_tick);
}

#[test]
fn an_undo_on_the_tick_of_a_loss_takes_the_loss_back() {
    let mut play = out_of_shots();
    play.arcade.shell.services.requests.push(GIVE_UP.with(1.0));
    play.act(UNDO.with(1.0));
    play.wait(5);
    assert_eq!(play.phase(), Phase::Playing);
    assert_eq!(play.script::<Launcher>().left, Some(1));
}

#[test]
fn a_tap_while_it_cannot_fire_is_forgotten() {
    let mut play = puzzle(1);
    let low = Vector2::new(195.0, 800.0);
    play.tap(low);
    play.wait(5);
    play.tap(low);
    play.wait(200);
    assert_eq!(play.state()["shots"], 1, "a double tap");

    let mut play = out_of_shots();
    play.tap(low);
    play.key(KeyCode::KeyZ);
    play.wait(60);
    assert_eq!(
        play.script::<Launcher>().left,
        Some(1),
        "a tap before an undo"
    );
}

#[test]
fn with_no_shots_left_it_waits_until_the_player_gives_up_and_a_pause_has_no_countdown() {
    let mut play = out_of_shots();
    play.wait(60 * 60);
    assert_eq!(play.phase(), Phase::Playing);
    (0..2).for_each(|_| play.key(KeyCode::KeyP));
    assert_eq!(play.state()["countdown"], 0.0);
    play.press("GIVE UP");
    play.wait(60);
    play.assert_shows(&["LEVEL LOST", "You are out of shots"]);
}

#[test]
fn a_replay_from_before_puzzles_waited_is_still_lost_after_seven_seconds() {
    let mut play = out_of_shots();
    play.key(KeyCode::KeyP);
    let mut replay = play.told.take().replay.unwrap();
    replay.made_with.remove("Referee.waits_for_undo").unwrap();
    let replay = parse_replay(replay.to_ron().unwrap().as_bytes()).unwrap();
    let last_shot = replay.inputs.last().unwrap().0;
    let mut old = on(&GAME, &in_chapters(&GAME)[1])
        .driven_by(Driver::Replay(Playback::new(replay)))
        .unwatched()
        .open();
    old.until(5000, |play| play.phase() == Phase::Over);
    assert_near(old.number("/tick"), last_shot as f32 + 420.0, 3.0);
}

#[test]
fn a_tap_on_a_columns_cubes_aims_there_and_another_shoots() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let mut play = puzzle(0);
        play.resize(width, height);
        for x in [-2.12, 1.06, 2.12] {
            play.tap(pixel_of(&play, x - 0.35, TOP));
            play.wait(20);
            assert_near(play.number("/launcher/x"), x, 1e-3);
            assert_eq!(play.state()["shots"], 0);
        }
        play.tap(pixel_of(&play, 2.12, TOP));
        assert_eq!(play.state()["shots"], 1);
    }
}

#[test]
fn a_slide_to_another_column_shoots_at_any_height_and_a_shaky_tap_does_not() {
    for y in [380.0, 520.0, 750.0] {
        for (to, shoots) in [(105.0, true), (201.0, y > 600.0)] {
            let mut play = puzzle(0);
            play.resize(390.0, 844.0);
            let finger = |touch, x| Input::Pointer(Pointer::Finger(0), touch, Vector2::new(x, y));
            play.input(&[finger(Touch::Down, 195.0)]);
            play.input(&[finger(Touch::Move, to)]);
            play.input(&[finger(Touch::Up, to)]);
            play.wait(30);
            assert_eq!(play.state()["shots"], u32::from(shoots), "to {to}, {y}");
        }
    }
}

#[test]
fn on_a_phone_on_its_side_every_puzzle_is_drawn_large_with_its_launcher_and_shots_in_view() {
    for level in in_chapters(&GAME) {
        let mut play = on(&GAME, &level).open().started();
        play.resize(844.0, 390.0);
        let cube_height = (pixel_of(&play, 0.0, TOP - 1.0) - pixel_of(&play, 0.0, TOP)).y;
        assert!(cube_height > 28.0, "{}: {cube_height}", level.name);
        for shot in play
            .graph()
            .linear_iter()
            .filter(|node| node.has_script::<Shot>())
        {
            let place = shot.global_position();
            assert!(
                (10.0..370.0).contains(&pixel_of(&play, place.x, place.y).y),
                "{}: {}",
                level.name,
                shot.name()
            );
        }
    }
}

#[test]
fn no_puzzle_gives_three_stars_for_one_column_and_the_first_gives_none() {
    for (index, level) in in_chapters(&GAME).iter().enumerate() {
        let mut play = on(&GAME, level).unwatched().open();
        for aim in COLUMNS {
            play.arcade.restart(1).unwrap();
            play.act(Action::Start);
            while play.phase() == Phase::Playing && play.script::<Launcher>().left != Some(0) {
                shoot_and_rest(&mut play, aim);
            }
            let most = if index == 0 { 0.0 } else { 2.0 };
            assert!(play.number("/stars") <= most, "{} at {aim}", level.name);
        }
    }
}

#[test]
fn a_finger_that_slides_off_the_board_calls_its_shot_off() {
    let mut play = puzzle(1);
    for (x, shots) in [(3.0, 0), (100.0, 1)] {
        let finger = |touch, x| Input::Pointer(Pointer::Finger(0), touch, Vector2::new(x, 750.0));
        play.input(&[finger(Touch::Down, 195.0)]);
        play.input(&[finger(Touch::Move, x), finger(Touch::Up, x)]);
        play.wait(30);
        assert_eq!(play.state()["shots"], shots);
    }
}
