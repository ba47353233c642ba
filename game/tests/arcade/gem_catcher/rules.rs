use super::*;
use std::collections::{BTreeMap, BTreeSet};

/// A started run whose basket is out of everything's reach.
fn out_of_reach(seed: u64, change: impl FnOnce(&mut Graph)) -> Play {
    let edit = |graph: &mut Graph| {
        let basket = graph.first::<Basket>().unwrap().0.handle();
        graph[basket].set_position_xyz(0.0, -50.0, 0.0);
        change(graph);
    };
    Setup::game(&GAME, seed)
        .unwatched()
        .open_edited(edit)
        .started()
}

/// Ticks until something drops, and returns the wait and the drop's kind.
fn next_drop(play: &mut Play) -> (u32, Handle<Node>) {
    let known: Vec<_> = falling(play).iter().map(|item| item.0).collect();
    let ticks = play.until(200, |play| {
        falling(play)
            .last()
            .is_some_and(|item| !known.contains(&item.0))
    });
    (ticks, falling(play).last().unwrap().0)
}

#[test]
fn a_gem_scores_one_a_skull_costs_a_life_and_a_miss_costs_nothing() {
    let mut play = calm();
    (0..4).for_each(|_| catch(&mut play, false));
    catch(&mut play, true);
    let missed = hang(&mut play, false, Vector2::new(40.0, 900.0));
    play.graph_mut()
        .script_mut::<Falling>(missed)
        .unwrap()
        .speed = 150.0;
    play.wait(60);
    assert_eq!(play.score(), 4);
    assert_eq!(play.number("/lives"), 2.0);
    assert_eq!(falling(&play).len(), 0);
}

#[test]
fn the_hit_boxes_have_the_pages_sizes() {
    let basket = Vector2::new(540.0 * 0.14 * 0.85, 540.0 * 0.10 * 0.65);
    for (skull, share) in [(false, 0.8), (true, 0.75)] {
        let reach = basket.add_scalar(540.0 * 0.06 * share) / 2.0;
        for way in [Vector2::x(), -Vector2::x(), Vector2::y(), -Vector2::y()] {
            let mut play = calm();
            hang(
                &mut play,
                skull,
                BASKET + way.component_mul(&reach.add_scalar(0.2)),
            );
            play.tick();
            assert_eq!(falling(&play).len(), 1, "{way:?} just outside");
            let inside = hang(
                &mut play,
                skull,
                BASKET + way.component_mul(&reach.add_scalar(-0.2)),
            );
            play.tick();
            assert!(!play.graph().is_valid_handle(inside), "{way:?} just inside");
        }
    }
}

#[test]
fn each_ten_points_speed_the_fall_and_the_drops_up_to_their_limits() {
    let mut play = out_of_reach(1, |graph| *edit::<Spawner>(graph).skull_chance = 0.5);
    assert_eq!(next_drop(&mut play).0 + 1, 72);
    for (score, level) in [(9, 1), (10, 2), (35, 4), (70, 8), (80, 9), (150, 16)] {
        play.set_score(score);
        assert_eq!(play.number("/level"), level as f32);
        for _ in 0..6 {
            let (wait, node) = next_drop(&mut play);
            assert_near(
                wait as f32 * TICK,
                (1.2 - 0.1 * (level - 1) as f32).max(0.4),
                1e-3,
            );
            let first = if *play.graph().script::<Falling>(node).unwrap().deadly {
                120.0
            } else {
                150.0
            };
            let fallen = falling(&play).last().unwrap().1.y;
            assert_near(
                fallen / TICK,
                (first * 1.15f32.powi(level - 1)).min(400.0),
                0.1,
            );
        }
    }
}

#[test]
fn a_fall_has_no_gravity() {
    let mut play = out_of_reach(1, |graph| *edit::<Spawner>(graph).skull_chance = 0.0);
    next_drop(&mut play);
    play.wait(299);
    assert_near(falling(&play)[0].1.y, 750.0, 0.1);
}

fn shares(mut play: Play) -> BTreeMap<String, f32> {
    *play.script_mut::<Spawner>().shortest_interval = 0.05;
    *play.script_mut::<Spawner>().keep_fair = false;
    play.set_score(500);
    let mut shares = BTreeMap::new();
    for _ in 0..2000 {
        let node = next_drop(&mut play).1;
        *shares
            .entry((*play.graph().script::<Falling>(node).unwrap().kind).clone())
            .or_default() += 1.0 / 2000.0;
    }
    shares
}

#[test]
fn fifteen_percent_are_skulls_and_the_four_gems_are_equally_likely() {
    let shares = shares(out_of_reach(4, |_| {}));
    assert_near(shares["skull"], 0.15, 0.025);
    ["diamond", "emerald", "ruby", "sapphire"]
        .iter()
        .for_each(|gem| assert_near(shares[*gem], 0.85 / 4.0, 0.03));
}

#[test]
fn a_fifth_gem_is_a_prefab_and_an_entry_in_the_list() {
    let mut play = out_of_reach(4, |_| {});
    let mut prefab = play.script::<Spawner>().gems[0]
        .as_ref()
        .unwrap()
        .data_ref()
        .get_scene()
        .clone();
    *edit::<Falling>(&mut prefab.graph).kind = "amethyst".to_owned();
    let prefab = ModelResource::new_embedded(fyrox::resource::model::Model::new(
        fyrox::graph::NodeMapping::UseHandles,
        prefab,
    ));
    play.script_mut::<Spawner>().gems.push(Some(prefab));
    assert_near(shares(play)["amethyst"], 0.85 / 5.0, 0.03);
}

#[test]
fn the_last_life_slows_everything_to_0_3_for_half_a_second() {
    let mut play = calm();
    let gem = hang(&mut play, false, Vector2::new(40.0, 100.0));
    play.graph_mut().script_mut::<Falling>(gem).unwrap().speed = 150.0;
    (0..3).for_each(|_| catch(&mut play, true));
    assert_eq!(play.number("/lives"), 0.0);
    assert_eq!(play.number("/time_scale"), 0.3);
    assert_eq!(play.phase(), Phase::Playing);
    let stars = |play: &Play| {
        play.node("Near stars")
            .cast::<night_arcade::effects::Scatter>()
            .unwrap()
            .travelled()
            .x
    };
    let before = (falling(&play)[0].1.y, stars(&play));
    play.act(Action::Steer(1.0));
    play.wait(28);
    assert_near(stars(&play) - before.1, -0.08 * 0.3 * 29.0 * TICK, 1e-5);
    assert_eq!(play.phase(), Phase::Playing);
    play.tick();
    assert_eq!(play.phase(), Phase::Over);
    assert_eq!(play.number("/time_scale"), 1.0);
    assert_near(falling(&play)[0].1.y - before.0, 150.0 * 0.3 * 0.5, 0.05);
    assert_near(
        play.number("/basket/x") * 540.0,
        270.0 + 350.0 * 0.3 * 0.5,
        0.05,
    );
}

/// Plays a hail of skulls at a slow basket, and follows every whole pixel that a basket could be at.
/// The real basket is kept on one of those, so it is the player who always finds a way if there is one.
fn survives_a_hail(keep_fair: bool) -> bool {
    let edit = |graph: &mut Graph| {
        let spawner = edit::<Spawner>(graph);
        *spawner.skull_chance = 1.0;
        *spawner.first_interval = 0.1;
        *spawner.shortest_interval = 0.1;
        *spawner.keep_fair = keep_fair;
        *edit::<Basket>(graph).speed = 60.0;
    };
    let mut play = Setup::game(&GAME, 2)
        .unwatched()
        .open_edited(edit)
        .started();
    let mut seen = BTreeSet::new();
    for _ in 0..1800 {
        let x = (play.number("/basket/x") * 540.0).round() as i32;
        let skulls: Vec<_> = falling(&play)
            .iter()
            .map(|(node, place, _)| (seen.insert(*node), *place).1)
            .collect();
        // Backwards from the last skull's landing: the places from which the rest can be dodged.
        let mut safe = [true; 541];
        for tick in (1..=450).rev() {
            let later = safe;
            (38..=502)
                .for_each(|x| safe[x] = later[(x - 1).max(38)..=(x + 1).min(502)].contains(&true));
            for skull in skulls
                .iter()
                .filter(|skull| (skull.y + 2.0 * tick as f32 - BASKET.y).abs() <= 29.8)
            {
                safe[(skull.x - 44.4).ceil().max(0.0) as usize
                    ..=((skull.x + 44.4) as usize).min(540)]
                    .fill(false);
            }
        }
        let Some(step) = [0, -1, 1]
            .into_iter()
            .find(|step| safe[(x + step).clamp(38, 502) as usize])
        else {
            return false;
        };
        play.act(Action::Steer(((x + step).clamp(38, 502) - x) as f32));
    }
    assert!(seen.len() > 60, "skulls still fall");
    play.number("/lives") == 3.0
}

#[test]
fn skulls_always_leave_a_way_out_and_without_the_check_they_do_not() {
    assert!(survives_a_hail(true));
    assert!(!survives_a_hail(false));
}
