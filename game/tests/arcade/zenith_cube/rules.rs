use super::*;
use fyrox::scene::dim2::rigidbody::RigidBody;

#[test]
fn a_run_starts_with_three_packed_rows_that_never_merge_by_themselves() {
    for seed in 0..5 {
        let mut play = returning(seed, "").unwatched().open().started();
        assert_eq!(values(&play).len(), 15);
        assert!(values(&play).iter().all(|value| [2, 4, 8].contains(value)));
        play.until(4000, |play| play.phase() == Phase::Over);
        assert_eq!(play.score(), 0);
        assert_eq!(values(&play).len(), 65);
    }
}

#[test]
fn a_shot_goes_straight_up_at_50_and_the_next_cube_is_loaded() {
    let mut play = laid_out("", &[]);
    let next = play.state()["next"].clone();
    shoot(&mut play, 8, 1.0);
    play.wait(5);
    assert_near(cubes(&play)[0].1.x, 1.0, 1e-4);
    assert_near(cubes(&play)[0].1.y, -0.85 + 50.0 * 6.0 * TICK, 0.04);
    assert_eq!(play.state()["launcher"]["value"], next);
    play.wait(60);
    assert_near(cubes(&play)[0].1.y, TOP, 0.01);
    assert_eq!(
        play.graph()[cubes(&play)[0].0]
            .local_transform()
            .rotation()
            .angle(),
        0.0
    );
}

#[test]
fn the_cooldown_is_18_ticks() {
    let mut play = laid_out("", &[]);
    for shots in 1..=2 {
        for _ in 0..18 {
            play.act(Action::Launch);
            assert_eq!(play.number("/shots"), shots as f32);
        }
    }
}

#[test]
fn equal_cubes_merge_at_the_struck_one_and_weigh_more() {
    let mut play = laid_out("", &[(8, 0.0, TOP)]);
    shoot(&mut play, 8, 0.6);
    play.wait(30);
    let (node, place, cube) = cubes(&play)[0];
    assert_eq!(values(&play), vec![16]);
    assert_eq!(play.score(), 16);
    assert_eq!(*cube.value, 16);
    assert_near(place.x, 0.0, 0.01);
    assert_near(
        play.graph()[node].cast::<RigidBody>().unwrap().mass(),
        1.45,
        1e-5,
    );
}

#[test]
fn of_three_equal_cubes_that_touch_at_once_one_pair_merges() {
    let mut play = laid_out("", &[(4, -1.0, TOP), (4, 0.0, TOP), (4, 1.0, TOP)]);
    play.wait(30);
    assert_eq!(values(&play), vec![4, 8]);
    assert_eq!(play.score(), 8);
}

#[test]
fn equal_cubes_merge_when_they_come_to_rest_together_but_not_at_a_corner() {
    let mut play = laid_out(
        "",
        &[
            (4, -1.5, TOP),
            (4, -1.2, 9.0),
            (2, 1.0, TOP),
            (16, 2.0, TOP),
            (2, 2.0, TOP - 1.0),
        ],
    );
    play.wait(120);
    assert_eq!(values(&play), [2, 2, 8, 16]);
}

#[test]
fn at_speed_100_nothing_passes_through_a_cube_a_corner_or_the_ceiling() {
    for (x, stops_at) in [
        (0.0, TOP - 1.0),
        (0.97, TOP - 1.0),
        (2.15, TOP),
        (-2.15, TOP),
    ] {
        let mut play = laid_out(r#""shot_impulse": 100"#, &[(64, 0.0, TOP)]);
        shoot(&mut play, 2, x);
        for _ in 0..60 {
            play.tick();
            assert!(cubes(&play)[1].1.y < stops_at + 0.06, "from {x}");
        }
        assert!(
            (cubes(&play)[1].1 - Vector2::new(x, stops_at)).norm() < 0.02,
            "from {x}"
        );
    }
}

#[test]
fn a_cube_on_the_launcher_blocks_the_shot_and_does_not_merge_with_the_loaded_one() {
    let column: Vec<_> = (0..13)
        .map(|row| (if row % 2 == 0 { 8 } else { 4 }, 0.0, TOP - row as f32))
        .collect();
    let mut play = laid_out("", &column);
    shoot(&mut play, 8, 0.0);
    play.wait(20);
    assert_eq!(play.number("/shots"), 0.0);
    assert_eq!(play.score(), 0);
    assert_eq!(values(&play).len(), 13);
}

#[test]
fn a_shockwave_pushes_neighbours_away_but_never_down() {
    let mut play = laid_out(
        "",
        &[
            (4, 0.0, 7.0),
            (32, 1.25, 7.0),
            (64, -1.0, 5.5),
            (128, 0.0, 9.6),
        ],
    );
    place(&mut play, 4, 0.0, 6.0);
    play.tick();
    let speed = |value| {
        let node = cubes(&play)
            .into_iter()
            .find(|(.., cube)| *cube.value == value)
            .unwrap()
            .0;
        play.graph()[node].cast::<RigidBody>().unwrap().lin_vel() - Vector2::y() * 4.9 * 2.0 * TICK
    };
    assert_near(speed(32).x, 15.0 * 0.5 / 1.6, 0.05);
    assert!(speed(64).x < -1.0);
    assert!(speed(64).y.abs() < 0.01);
    assert!(speed(128).norm() < 0.01);
}

#[test]
fn a_merged_cube_hops_to_the_nearest_equal_within_3_and_on_again() {
    let mut play = laid_out(
        "",
        &[
            (2, -2.1, TOP),
            (64, -1.05, TOP),
            (4, 0.0, TOP),
            (8, 2.1, TOP),
        ],
    );
    shoot(&mut play, 2, -2.1);
    play.until(60, |play| play.score() > 0);
    assert_near(play.until(30, |play| play.score() > 4) as f32, 9.0, 1.0);
    play.wait(15);
    assert_eq!(values(&play), vec![16, 64]);
    assert_eq!(play.score(), 4 + 8 * 2 + 16 * 3);
    assert_eq!(play.number("/combo"), 3.0);
    assert!(play.shows("CHAIN ×3"));
    assert!(play.shows("×3"));

    let mut play = laid_out("", &[(2, -2.1, TOP), (4, 0.95, TOP)]);
    shoot(&mut play, 2, -2.1);
    play.wait(60);
    assert_eq!(values(&play), [4, 4]);
}

#[test]
fn a_combo_lasts_one_and_a_half_seconds() {
    for (wait, score) in [(87, 64 + 2 * 4), (90, 64 + 4)] {
        let mut play = laid_out("", &[(32, -2.0, TOP), (32, -2.0, TOP - 1.0)]);
        play.wait(wait);
        [TOP, TOP - 1.0]
            .into_iter()
            .for_each(|y| place(&mut play, 2, 2.0, y));
        play.tick();
        assert_eq!(play.score(), score, "after {wait} ticks");
    }
}

#[test]
fn a_large_merge_that_lifts_the_cluster_earns_relief_in_proportion() {
    for (column, lift) in [(&[128, 64][..], 1), (&[256, 128, 64], 2), (&[8, 4], 0)] {
        let stack: Vec<_> = column
            .iter()
            .zip(0..)
            .map(|(value, row)| (*value, 0.0, TOP - row as f32))
            .collect();
        let mut play = laid_out("", &stack);
        shoot(&mut play, column[column.len() - 1], 0.0);
        play.wait(120);
        let merges: u32 = column
            .iter()
            .rev()
            .zip(1..)
            .map(|(value, combo)| 2 * value * combo)
            .sum();
        assert_eq!(play.score(), merges + 250 * lift);
    }
}

#[test]
fn a_row_comes_every_5_seconds_and_presses_the_cluster_down_by_one() {
    let mut play = returning(1, "").open().started();
    let lowest = |play: &Play| {
        cubes(play)
            .iter()
            .map(|cube| cube.1.y)
            .fold(f32::MAX, f32::min)
    };
    assert_near(
        play.until(400, |play| values(play).len() == 20) as f32,
        298.0,
        3.0,
    );
    play.wait(26);
    assert_near(lowest(&play), TOP - 3.0, 0.05);
}

#[test]
fn late_rows_come_sooner_and_heavier() {
    let mut play = returning(1, "").unwatched().open().started();
    play.arcade.shell.run.tick = 600 * 60;
    play.wait(75 * 6);
    assert_eq!(values(&play).len(), 15 + 6 * 5);
    assert!(values(&play).iter().filter(|value| **value == 16).count() >= 3);
}

#[test]
fn a_cube_past_the_line_warns_for_a_second_and_loses_but_a_shot_does_not() {
    let mut play = laid_out(r#""shot_impulse": 20"#, &[]);
    shoot(&mut play, 2, 2.0);
    assert!(cubes(&play)[0].1.y < 0.0);
    assert_eq!(play.script::<DangerLine>().warning, 0.0);
    (0..13).for_each(|row| place(&mut play, 16 << (row % 2), -1.0, TOP - row as f32));
    play.wait(59);
    assert_eq!(play.phase(), Phase::Playing);
    assert!(play.shows("DANGER"));
    play.tick();
    assert_eq!(play.phase(), Phase::Over);
    assert_eq!(play.state()["won"], Value::Bool(false));
    play.act(Action::PlayOn);
    play.wait(80);
    assert!(play.shows("GAME OVER"));
    assert!(!play.shows("PLAY ON"));
    assert_eq!(play.score(), 0, "no points on a first run is no record");
    assert!(
        !play.shows("NEW BEST!"),
        "no points on a first run is no record"
    );
}

#[test]
fn the_zenith_cube_or_the_target_score_wins_and_play_can_go_on() {
    for (value, score, remark) in [
        (1024, 0, "You made the Zenith Cube"),
        (2, 199_998, "You reached the goal"),
    ] {
        let mut play = laid_out("", &[(value, 0.0, TOP)]);
        play.set_score(score);
        shoot(&mut play, value, 0.0);
        play.until(30, |play| play.phase() == Phase::Over);
        play.wait(110);
        assert!(play.shows("VICTORY"));
        assert!(play.shows(remark));
        play.tap_button("PLAY ON");
        place(&mut play, 64, 2.0, TOP);
        shoot(&mut play, 64, 2.0);
        play.wait(30);
        assert_eq!(play.phase(), Phase::Playing);
        assert_eq!(play.state()["won"], Value::Bool(true));
        play.arcade.save_run().unwrap();
        assert_eq!(
            play.saved().games["zenith-cube"]
                .endless
                .top_ten
                .iter()
                .map(|entry| entry.score)
                .collect::<Vec<_>>(),
            [play.score()]
        );
    }
}

#[test]
fn under_the_most_gravity_the_cluster_sinks_packed_and_an_idle_player_lasts_20_seconds() {
    let lasts = |gravity| {
        let mut play = returning(1, &format!(r#""gravity_scale": {gravity}"#))
            .unwatched()
            .open()
            .started();
        let ticks = play.until(4000, |play| play.phase() == Phase::Over);
        assert_eq!(play.score(), 0);
        ticks as f32 * TICK
    };
    assert!(20.0 <= lasts(2.0));
    assert!(lasts(2.0) < lasts(0.5));
    assert!(lasts(0.5) < lasts(-0.5));
}
