//! The shipped nights, and the great skull.

use super::*;
use crate::{chapters::*, finite_levels::*};
use night_arcade::catalog::ListedLevel;

fn fight() -> ListedLevel {
    in_chapters(&GAME).remove(3)
}

fn stage(play: &Play) -> Stage {
    play.script::<GreatSkull>().stage
}

#[test]
fn a_night_takes_20_to_90_seconds_its_guides_time_its_last_gem_and_each_chapter_ends_in_a_fight() {
    for level in in_chapters(&GAME) {
        let mut play = by_proof(&GAME, &level).unwatched().open();
        let file: ModelResource = play.arcade.engine.resource_manager.request(level.path());
        let last = {
            let graph = &file.data_ref().get_scene().graph.clone();
            let is_gem = |node| !*graph.script::<Falling>(node).unwrap().deadly;
            schedule(graph)
                .unwrap()
                .iter()
                .rfind(|at| is_gem(at.node))
                .unwrap()
                .seconds
        };
        let has_fight = play.graph().first::<GreatSkull>().is_some();
        assert_eq!(
            has_fight,
            *level.info.as_ref().unwrap().place == 4,
            "{}",
            level.name
        );
        let mut caught_at = 0.0;
        while play.phase() != Phase::Over {
            let before = play.score();
            play.tick();
            caught_at = if play.score() > before {
                play.arcade.shell.run.tick as f32 * TICK
            } else {
                caught_at
            };
        }
        assert_eq!(play.state()["stars"], 3, "{}", level.name);
        assert!(
            (20.0..=90.0).contains(&(play.number("/tick") * TICK)),
            "{}",
            level.name
        );
        // A fight begins when the sky is clear, which is sooner if the last gem is caught.
        assert!(
            (caught_at - last).abs() < if has_fight { 0.6 } else { 0.3 },
            "{}: {caught_at} s, and its guide says {last}",
            level.name
        );
    }
}

#[test]
fn the_great_skull_marks_every_lane_of_an_attack_a_second_before_it_drops() {
    let mut play = by_proof(&GAME, &fight()).open();
    play.until(3000, |play| stage(play) == Stage::Warning);
    let omens = play
        .graph()
        .linear_iter()
        .filter(|node| node.name().ends_with(" omen"));
    let lane = |deadly, place: Vector2<f32>| (deadly, place.x.round() as i32);
    let mut shown: Vec<_> = omens
        .map(|node| {
            lane(
                node.name() == "Skull omen",
                to_pixels(node.local_transform().position().xy()),
            )
        })
        .collect();
    assert!(play.until(300, |play| !falling(play).is_empty()) >= 60);
    play.until(300, |play| stage(play) == Stage::Resting);
    let mut dropped: Vec<_> = falling(&play)
        .iter()
        .map(|(_, place, item)| lane(*item.deadly, *place))
        .collect();
    shown.sort();
    dropped.sort();
    assert_eq!(shown, dropped);
}

#[test]
fn the_great_skull_repeats_its_attacks_until_enough_is_caught_and_the_misses_cost_stars() {
    let mut play = on(&GAME, &fight()).unwatched().open().started();
    play.script_mut::<Referee>().lives = 999;
    play.act(Action::Steer(-1.0));
    play.wait(60 * 60);
    let GreatSkull { health, hits, .. } = *play.script::<GreatSkull>();
    assert!(hits < health && play.phase() == Phase::Playing);
    (hits..health).for_each(|_| catch(&mut play, false));
    play.until(120, |play| play.phase() == Phase::Over);
    assert_eq!(
        (stage(&play), play.state()["stars"].as_u64()),
        (Stage::Gone, Some(1))
    );
    let progress = play.arcade.shell.run.progress.clone().unwrap();
    assert!(
        progress.tally.contains("/37, "),
        "the total stands still: {}",
        progress.tally
    );
    assert_eq!(progress.advice, "Miss at most 7 gems");
}

#[test]
fn a_life_that_a_heart_gave_back_still_costs_the_third_star() {
    let level = in_chapters(&GAME).remove(2);
    let mut play = by_proof(&GAME, &level).open();
    play.until(10, |play| play.phase() == Phase::Playing);
    catch(&mut play, true);
    play.until(6000, |play| play.phase() == Phase::Over);
    assert_eq!((play.number("/lives"), play.number("/stars")), (3.0, 2.0));
}

#[test]
fn a_gem_out_of_reach_and_a_wall_with_no_gap_are_reported() {
    let level = in_chapters(&GAME).remove(9);
    let play = on(&GAME, &level).open();
    let file: ModelResource = play.arcade.engine.resource_manager.request(level.path());
    let problems = |change: &dyn Fn(&mut Graph)| {
        let mut scene = file.data_ref().get_scene().clone();
        change(&mut scene.graph);
        night_arcade::validate::scene_problems(level.path(), &scene)
            .iter()
            .map(Problem::to_string)
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert_eq!(problems(&|_| {}), "");
    let slow = problems(&|graph| *edit::<Basket>(graph).speed = 40.0);
    assert!(slow.contains("the basket cannot reach it from"), "{slow}");
    let wide = problems(&|graph| edit::<Basket>(graph).hit_box.x = 3.0);
    assert!(wide.contains("no basket can avoid it"), "{wide}");
}
