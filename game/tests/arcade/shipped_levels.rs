//! The levels in `data/`. Other tests play frozen copies, so these are all that a designer's change can fail.

use crate::harness::*;
use fyrox::core::reflect::FieldRef;
use night_arcade::{GAMES, session::fingerprint};
use std::{collections::BTreeSet, fs};

/// Each line is `game Node.field = value`.
const TUNING: &str = "game/tests/standard_tuning.txt";

/// The values of a level's rules, and the colours of its scripts and emitters.
fn tuning(game: &'static Game) -> BTreeSet<String> {
    let play = Setup::game(game, 1).shipped().unwatched().open();
    let level: ModelResource = play
        .arcade
        .engine
        .resource_manager
        .request(game.standard_level());
    let mut values = fingerprint(game, &level);
    for node in level.data_ref().get_scene().graph.linear_iter() {
        let mut note = |fields: &[FieldRef]| {
            for field in fields {
                let any = field.value.field_value_as_any_ref();
                let one = any
                    .downcast_ref::<Field<Color>>()
                    .map(|color| vec![**color]);
                let Some(colors) = one.or(any
                    .downcast_ref::<Field<Vec<Color>>>()
                    .map(|list| list.to_vec()))
                else {
                    continue;
                };
                let hex = colors
                    .iter()
                    .map(|color| format!("#{:02x}{:02x}{:02x}", color.r, color.g, color.b));
                values.insert(
                    format!("{}.{}", node.name(), field.name),
                    format!("[{}]", hex.collect::<Vec<_>>().join(", ")),
                );
            }
        };
        node.scripts()
            .for_each(|script| script.fields_ref(&mut note));
        node.cast::<Emitter>()
            .into_iter()
            .for_each(|emitter| emitter.fields_ref(&mut note));
    }
    values
        .into_iter()
        .map(|(name, value)| format!("{} {name} = {value}", game.id))
        .collect()
}

#[test]
fn the_standard_levels_keep_their_documented_tuning() {
    let file = data().with_file_name(TUNING);
    let text = fs::read_to_string(&file).unwrap();
    let documented: BTreeSet<_> = text.lines().map(str::to_owned).collect();
    // A game that is still being made has no lines yet.
    let listed = GAMES.into_iter().filter(|game| {
        documented
            .iter()
            .any(|line| line.split(' ').next() == Some(game.id))
    });
    let found: BTreeSet<_> = listed.flat_map(tuning).collect();
    assert!(!found.is_empty());
    let [was, now] = [documented.difference(&found), found.difference(&documented)]
        .map(|lines| lines.cloned().collect::<Vec<_>>().join("\n"));
    assert!(
        documented == found,
        "If this retune is meant, replace these lines of {TUNING}:\n{was}\nwith these:\n{now}"
    );
}

#[test]
fn the_expert_scores_on_every_level() {
    for game in GAMES {
        let levels = game.levels(
            &Setup::game(game, 1)
                .shipped()
                .unwatched()
                .open()
                .arcade
                .engine
                .resource_manager,
        );
        assert!(!levels.is_empty(), "{}", game.id);
        for level in levels {
            let mut play = Setup::game(game, 1)
                .shipped()
                .on_level(&level)
                .driven_by(Driver::Bot(game.expert))
                .open();
            play.until(3600, |play| play.score() > 0);
        }
    }
}

#[test]
#[ignore = "takes a minute; cargo xtask test --balance runs it"]
fn each_level_that_can_end_in_a_win_is_won_by_the_expert_within_ten_tries() {
    let game = &night_arcade::zenith_cube::GAME;
    for level in game.levels(
        &Setup::game(game, 1)
            .shipped()
            .unwatched()
            .open()
            .arcade
            .engine
            .resource_manager,
    ) {
        let wins = |seed| {
            let mut play = Setup::game(game, seed)
                .shipped()
                .on_level(&level)
                .driven_by(Driver::Bot(game.expert))
                .unwatched()
                .open();
            play.until(20 * 60 * 60, |play| play.phase() == Phase::Over);
            play.state()["won"] == true
        };
        assert!((1..=10).any(wins), "{level:?}");
    }
}

#[test]
fn the_committed_registry_lists_every_asset() {
    let play = Setup::launcher().shipped().open();
    let scanned = play
        .arcade
        .engine
        .resource_manager
        .state()
        .resource_registry
        .lock()
        .inner()
        .clone();
    let committed = fs::read_to_string(data().join("resources.registry")).unwrap();
    assert_eq!(
        scanned,
        ron::from_str(&committed).unwrap(),
        "open the project in FyroxEd, and commit what it writes"
    );
}
