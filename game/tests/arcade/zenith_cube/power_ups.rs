use super::*;

#[test]
fn large_merges_and_long_combos_earn_them_up_to_two_of_each() {
    let mut play = laid_out("", &[]);
    let merge = |play: &mut Play, value| {
        let corridor = play.graph()[play.node_of::<Corridor>()].children().to_vec();
        play.graph_mut().remove_nodes(&corridor);
        [TOP, TOP - 1.0]
            .into_iter()
            .for_each(|y| place(play, value, 0.0, y));
        play.wait(2);
        play.script::<PowerUps>().held
    };
    assert_eq!((0..24).map(|_| merge(&mut play, 2)).last(), Some([0, 0, 0]));
    assert_eq!(merge(&mut play, 2), [1, 0, 0]);
    assert_eq!(merge(&mut play, 128), [1, 1, 0]);
    assert_eq!(
        (0..9).map(|_| merge(&mut play, 128)).last(),
        Some([2, 2, 2])
    );
}

#[test]
fn freeze_time_holds_the_rows_for_8_seconds_and_needs_one_held() {
    let first_row = |held| {
        let mut play = returning(1, "").open().started();
        play.script_mut::<PowerUps>().held = [held, 0, 0];
        *play.script_mut::<Rows>().final_interval = 1.0;
        play.key(KeyCode::Digit1);
        assert_eq!(play.script::<PowerUps>().held, [0; 3]);
        play.until(900, |play| values(play).len() > 15) as f32 * TICK
    };
    assert_near(first_row(1) - first_row(0), 8.0, 0.1);
}

#[test]
fn destroy_removes_what_it_strikes_and_keeps_the_loaded_cube() {
    let mut play = laid_out("", &[(64, 0.0, TOP), (32, 0.0, TOP - 1.0)]);
    play.script_mut::<PowerUps>().held = [0, 2, 0];
    play.wait(20);
    for x in [0.3, 2.0] {
        play.tap_button("Destroy");
        shoot(&mut play, 8, x);
        play.wait(40);
        assert_eq!(values(&play), vec![64]);
        assert_eq!(play.number("/value_out"), 32.0);
        assert_eq!(play.number("/launcher/value"), 8.0);
    }
}

#[test]
fn force_push_throws_the_cluster_up_and_closes_its_holes() {
    let mut play = laid_out(
        "",
        &[
            (2, 0.0, TOP),
            (4, 0.7, TOP - 1.0),
            (8, 1.2, TOP - 2.0),
            (16, -2.12, 3.0),
        ],
    );
    play.script_mut::<PowerUps>().held = [0, 0, 1];
    play.key(KeyCode::Digit3);
    play.wait(55);
    assert!(
        cubes(&play).iter().all(|(_, place, _)| place.y > TOP - 1.1),
        "{}",
        play.state()
    );
}

#[test]
fn one_that_does_nothing_is_kept_and_the_player_is_told() {
    let mut play = laid_out("", &[(64, 0.0, TOP)]);
    play.script_mut::<PowerUps>().held = [0, 1, 1];
    play.key(KeyCode::Digit3);
    play.wait(2);
    play.assert_shows(&["FORCE PUSH\nThere are no holes, so you keep it"]);
    play.key(KeyCode::Digit2);
    shoot(&mut play, 8, 2.0);
    play.wait(40);
    play.assert_shows(&["DESTROY\nIt hit nothing, so you keep it"]);
    assert_eq!(play.script::<PowerUps>().held, [0, 1, 1]);
}

#[test]
fn a_replay_from_before_they_were_kept_still_spends_them() {
    let mut play = laid_out("", &[]);
    play.key(KeyCode::Digit3);
    play.script_mut::<PowerUps>().held = [0, 0, 1];
    play.key(KeyCode::Digit3);
    play.key(KeyCode::KeyP);
    let mut replay = play.told.take().replay.unwrap();
    for (is_old, held) in [(false, 1), (true, 0)] {
        replay
            .made_with
            .retain(|name, _| !(is_old && name.ends_with(".keep_unused")));
        let options = Options::replaying(replay.clone()).unwrap();
        let mut watched = Setup {
            options,
            ..Setup::game(&GAME, 0)
        }
        .open();
        watched.script_mut::<PowerUps>().held = [0, 0, 1];
        watched.wait(5);
        assert_eq!(watched.script::<PowerUps>().held[2], held);
    }
}

#[test]
fn each_is_explained_when_it_is_first_earned() {
    let mut play = laid_out("", &[]);
    for name in ["FREEZE TIME", "DESTROY", "FORCE PUSH", ""] {
        let corridor = play.graph()[play.node_of::<Corridor>()].children().to_vec();
        play.graph_mut().remove_nodes(&corridor);
        [TOP, TOP - 1.0]
            .into_iter()
            .for_each(|y| place(&mut play, 128, 0.0, y));
        play.wait(4);
        let tip = play
            .texts()
            .into_iter()
            .find(|text| text.contains(". Press "))
            .unwrap_or_default();
        assert_eq!(tip.lines().next().unwrap_or_default(), name);
        play.wait(310);
    }
}
