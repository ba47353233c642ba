use super::*;

#[test]
fn a_run_opens_with_a_flap_from_the_start_position() {
    let mut play = open(1);
    play.wait(100);
    assert_eq!(play.number("/bat/x"), -2.2);
    assert_eq!(play.number("/bat/y"), 0.6);
    assert_eq!(
        pairs(&play).iter().map(|pair| pair.0.x).collect::<Vec<_>>()[..3],
        [5.5, 9.9, 9.9 + 4.4]
    );
    play.act(Action::Start);
    assert_near(play.number("/bat/vy"), 8.2 - 22.0 * TICK, 1e-5);
    play.wait(29);
    assert_near(play.number("/bat/vy"), 8.2 - 22.0 * 0.5, 1e-4);
    assert_near(pairs(&play)[0].0.x, 5.5 - 4.2 * 0.5, 1e-4);
    assert_eq!(play.number("/bat/x"), -2.2);
}

#[test]
fn a_flap_replaces_the_speed_and_does_not_add_to_it() {
    let mut play = open(1).started();
    for wait in [2, 40] {
        play.wait(wait);
        play.act(Action::Flap);
        assert_near(play.number("/bat/vy"), 8.2 - 22.0 * TICK, 1e-5);
    }
}

#[test]
fn the_ground_and_the_ceiling_hit_at_the_bats_radius() {
    for (y, phase) in [
        (-3.91, Phase::Playing),
        (-3.93, Phase::Over),
        (5.11, Phase::Playing),
        (5.13, Phase::Over),
    ] {
        let mut play = open(1).started();
        hold_bat(&mut play, y);
        play.tick();
        assert_eq!(play.phase(), phase, "at {y}");
    }
}

#[test]
fn the_bat_hits_just_what_is_drawn() {
    // The column is 0.9 wide and the cap 1.1 by 0.45. Each place is the bat's from a corner or a
    // face, as across and into the tower from the gap's edge, with the way out from there.
    let diagonal = Vector2::new(1.0, -1.0).normalize();
    let faces = [
        ((0.0, 0.0), -Vector2::y()),
        ((0.55, 0.2), Vector2::x()),
        ((0.45, 1.0), Vector2::x()),
        ((0.55, 0.0), diagonal),
    ];
    for ((across, into), out) in faces {
        for (side, distance, phase) in [
            (1.0, 0.29, Phase::Playing),
            (1.0, 0.27, Phase::Over),
            (-1.0, 0.29, Phase::Playing),
            (-1.0, 0.27, Phase::Over),
        ] {
            let mut play = open(1).started();
            let offset = Vector2::new(across, into) + out * distance;
            let first = play.graph()[play.node_of::<Towers>()].children()[0];
            play.graph_mut()[first].set_position_xyz(-2.2 + offset.x + 4.2 * TICK, 0.0, 0.0);
            hold_bat(&mut play, side * (2.55 / 2.0 + offset.y));
            play.tick();
            assert_eq!(
                play.phase(),
                phase,
                "{distance} from ({across}, {into}), side {side}"
            );
        }
    }
}

#[test]
fn a_point_comes_once_when_a_pair_is_wholly_behind() {
    let mut play = open(2).started();
    for _ in 0..300 {
        glide(&mut play);
        let behind = pairs(&play)
            .iter()
            .filter(|(middle, _)| middle.x + 0.55 < -2.2 - 0.28)
            .count();
        assert_eq!(play.score() as usize, behind);
    }
    assert_eq!(play.score(), 3);
}

#[test]
fn speed_and_gap_follow_the_score_to_their_limits() {
    let mut play = Setup::game(&GAME, 3).unwatched().open().started();
    let mut centres = Vec::new();
    for score in 0..60 {
        glide_to_score(&mut play, score);
        let pairs = pairs(&play);
        let (middle, gap) = pairs.iter().find(|(middle, _)| middle.x > -2.2).unwrap();
        assert_near(
            play.number("/speed"),
            4.2 + (0.08 * score as f32).min(3.5),
            1e-4,
        );
        assert_near(*gap, (2.55 - 0.016 * score as f32).max(1.85), 1e-4);
        assert!(middle.y - gap / 2.0 >= -3.6);
        assert!(middle.y + gap / 2.0 <= 4.8);
        pairs
            .windows(2)
            .for_each(|two| assert_near(two[1].0.x - two[0].0.x, 4.4, 1e-3));
        assert!(pairs.len() <= 10, "old pairs are removed");
        centres.push(middle.y);
    }
    assert!(centres.iter().any(|y| *y < -1.5), "the course is varied");
    assert!(centres.iter().any(|y| *y > 2.7), "the course is varied");
}

#[test]
fn a_crash_stops_the_world_and_the_bat_sinks_under_less_gravity() {
    let mut play = open(1).started();
    hold_bat(&mut play, 5.2);
    play.tick();
    let towers = pairs(&play);
    let ground = **play.node("Ground").local_transform().position();
    play.wait(30);
    assert_near(play.number("/bat/vy"), -22.0 * 0.6 * 0.5, 1e-3);
    play.wait(90);
    assert_near(play.number("/bat/y"), -4.2 + 0.28, 1e-5);
    assert_eq!(pairs(&play), towers);
    assert_eq!(**play.node("Ground").local_transform().position(), ground);
}

#[test]
fn a_designers_field_and_a_placed_pair_change_the_game() {
    let mut play = Setup::game(&GAME, 1).open_edited(|graph| {
        *edit::<Bat>(graph).flap_velocity = 6.0;
        let sample = graph.find_by_name_from_root("Sample 4").unwrap().0;
        let towers = graph.first::<Towers>().unwrap().0.handle();
        graph.link_nodes(sample, towers);
    });
    assert_eq!(pairs(&play)[0], (Vector2::new(9.9, 1.9), 2.55));
    assert_near(pairs(&play)[1].0.x, 14.3, 1e-4);
    play.act(Action::Start);
    assert_near(play.number("/bat/vy"), 6.0 - 22.0 * TICK, 1e-5);
}
