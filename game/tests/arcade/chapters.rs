//! What the twelve shipped levels of every game have in common.

use crate::{finite_levels::*, harness::*};
use night_arcade::{GAMES, catalog::ListedLevel, levels::Theme, replay::Playback};
use std::collections::{BTreeMap, BTreeSet};

pub fn in_chapters(game: &'static Game) -> Vec<ListedLevel> {
    listed(game)
        .into_iter()
        .filter(|level| level.chapter().is_some())
        .collect()
}

pub fn by_proof(game: &'static Game, level: &ListedLevel) -> Setup {
    on(game, level).driven_by(Driver::Replay(Playback::new(proof(level))))
}

/// A game that is still being made has none.
fn games_with_chapters() -> Vec<(&'static Game, Vec<ListedLevel>)> {
    let mut all: Vec<_> = GAMES
        .into_iter()
        .map(|game| (game, in_chapters(game)))
        .collect();
    all.retain(|(_, levels)| !levels.is_empty());
    assert!(all.len() >= 3);
    all
}

#[test]
fn three_chapters_of_four_levels_have_each_their_own_look_and_music() {
    for (game, levels) in games_with_chapters() {
        let mut chapters = BTreeMap::<_, Vec<_>>::new();
        for level in levels {
            let play = on(game, &level).open();
            let theme = play.script::<Theme>();
            let swapped = theme.materials[0].instead.clone().unwrap();
            let mut others = play
                .graph()
                .linear_iter()
                .filter(|node| !node.has_script::<Theme>());

            assert!(
                others.any(|node| has_material(node, &swapped)),
                "{}",
                level.name
            );
            let music = theme.music.sound.as_ref().unwrap().resource_uuid();
            chapters
                .entry(level.chapter())
                .or_default()
                .push([swapped.resource_uuid(), music]);
            assert!(
                data()
                    .with_file_name(game.level_picture(&level.name))
                    .exists(),
                "{}",
                level.name
            );
        }
        assert_eq!(
            chapters.values().map(Vec::len).collect::<Vec<_>>(),
            [4; 3],
            "{}",
            game.id
        );
        assert!(
            chapters
                .values()
                .all(|four| four.iter().all(|own| *own == four[0])),
            "{}",
            game.id
        );
        assert_eq!(
            chapters
                .values()
                .flat_map(|four| four[0])
                .collect::<BTreeSet<_>>()
                .len(),
            6,
            "{}",
            game.id
        );
    }
}

#[test]
#[ignore = "plays 750 runs; cargo xtask test --balance runs it"]
fn the_novice_wins_the_first_level_the_expert_every_one_and_the_average_bot_less_in_each_chapter() {
    for (game, all) in games_with_chapters() {
        let wins = |level: &ListedLevel, bot| {
            let mut play = on(game, level)
                .driven_by(Driver::Bot(bot))
                .unwatched()
                .open();
            (1..=10).filter(move |seed| {
                play.arcade.restart(*seed).unwrap();
                play.until(10 * 60 * 60, |play| play.phase() == Phase::Over);
                play.arcade.shell.run.stars() > 0
            })
        };
        let mut average = BTreeMap::new();
        assert!(wins(&all[0], game.novice).count() >= 8, "{}", game.id);
        for level in &all {
            assert!(wins(level, game.expert).next().is_some(), "{}", level.name);
            *average.entry(level.chapter()).or_insert(0) += wins(level, game.autopilot).count();
        }
        assert!(
            average
                .values()
                .is_sorted_by(|earlier, later| earlier > later),
            "{}: {average:?}",
            game.id
        );
    }
}
