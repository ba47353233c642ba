//! The shipped courses, each flown by its proof.

use crate::{chapters::*, finite_levels::*, harness::*};
use night_arcade::{catalog::ListedLevel, moon_flap::*, render::Lens};
use std::collections::BTreeMap;

pub fn courses() -> Vec<ListedLevel> {
    in_chapters(&GAME)
}

pub fn flown(level: &ListedLevel) -> Play {
    by_proof(&GAME, level).open()
}

/// The name and the left edge of all that can hit, as it is drawn.
fn hazards(graph: &Graph) -> impl Iterator<Item = (&str, f32)> {
    let round = |model: Handle<Node>, radius: f32| {
        night_arcade::render::placement(graph, model)[12] - radius
    };
    graph.linear_iter().filter_map(move |node| {
        let pair = node
            .try_get_script::<TowerPair>()
            .and_then(|pair| pair.boxes(graph).map(|solid| solid.min.x).reduce(f32::min));
        let lantern = node
            .try_get_script::<Lantern>()
            .map(|lantern| round(*lantern.model, *lantern.radius));
        let owl = node
            .try_get_script::<Owl>()
            .map(|owl| round(*owl.model, *owl.radius));
        Some((node.name(), pair.or(lantern).or(owl)?))
    })
}

#[test]
fn a_course_takes_20_to_90_seconds_and_a_phone_shows_each_hazard_for_a_second_before_it_can_hit() {
    for level in courses() {
        let mut play = flown(&level);
        let mut shown_for = BTreeMap::new();
        let mut met = 0;
        play.resize(390.0, 844.0);
        let right = play.script::<Lens>().sees(play.screen()).x / 2.0
            + play.script::<Lens>().shift(play.screen());
        let beak = play.number("/bat/x") + *play.script::<Bat>().radius;
        while play.phase() != Phase::Over {
            play.tick();
            for (name, left) in hazards(play.graph()) {
                let ticks = shown_for.entry(name.to_owned()).or_insert(0);
                assert!(
                    left > beak || *ticks >= 60,
                    "{}: {name} was shown for {ticks} ticks",
                    level.name
                );
                met += u32::from(left <= beak);
                *ticks = if left < right { *ticks + 1 } else { 0 };
            }
        }
        assert!(met > 0);
        assert_eq!(play.state()["stars"], 3, "{}", level.name);
        assert!(
            (20.0..=90.0).contains(&(play.number("/tick") * TICK)),
            "{}",
            level.name
        );
    }
}

#[test]
fn a_course_moves_the_same_way_on_any_seed_whoever_flies_it() {
    let level = courses().pop().unwrap();
    let mut both = [
        flown(&level),
        Setup::game(&GAME, 77)
            .shipped()
            .on_level(level.path())
            .driven_by(Driver::Bot(GAME.expert))
            .open(),
    ];
    let mut heights_differ = false;
    for tick in 1..400 {
        let [one, other] = both.each_mut().map(|play| {
            play.until(2, |play| play.arcade.shell.run.tick == tick);
            let edges: Vec<_> = hazards(play.graph())
                .map(|(name, left)| (name.to_owned(), left))
                .collect();
            (
                (edges, play.state()["towers"].take()),
                play.number("/bat/y"),
            )
        });
        assert_eq!(one.0, other.0, "tick {tick}");
        heights_differ |= one.1 != other.1;
    }
    assert!(heights_differ);
}

#[test]
fn the_ghost_flies_the_best_try_through_the_wind() {
    let level = courses()
        .into_iter()
        .find(|level| on(&GAME, level).open().graph().first::<Wind>().is_some())
        .unwrap();
    let mut best = on(&GAME, &level).open();
    follow_proof(&mut best, &level);
    let mut again = Setup {
        storage: best.storage.clone(),
        ..Setup::game(&GAME, 9).shipped().on_level(level.path())
    }
    .open();
    follow_proof(&mut again, &level);
    let ghost = &again.graph()[again.node_of::<Ghost>()];
    assert!(ghost.visibility() && !best.graph()[best.node_of::<Ghost>()].visibility());
    assert_near(
        ghost.local_transform().position().y,
        again.number("/bat/y"),
        0.3,
    );
}
