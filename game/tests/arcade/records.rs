//! The endless games' best runs, and the ghost that flies them.

use crate::{harness::*, moon_flap::glide_to_score};
use night_arcade::{
    GAMES,
    moon_flap::{Bat, GAME, Ghost},
    records::parse_replay,
    replay::{Replay, first_change},
    session::fingerprint,
};

/// Each run draws its own seed.
pub fn unseeded(game: &'static Game) -> Play {
    let mut setup = Setup::game(game, 0).with_save(NO_TUTORIAL);
    setup.options.seed = None;
    let mut play = setup.open();
    play.wait(30);
    play
}

/// Plays as the autopilot would for this long, then lets go until the end. Returns each tick's state.
fn play_for(play: &mut Play, game: &Game, ticks: u32) -> Vec<Value> {
    play.until(10, |play| play.phase() == Phase::Playing);
    let mut pilot = (game.expert)(1);
    let mut states = Vec::new();
    while play.phase() == Phase::Playing {
        if play.arcade.shell.run.tick < ticks {
            let actions = pilot.actions(play.graph());
            play.arcade.shell.services.requests.extend(actions);
        }
        play.tick();
        states.push(play.state());
    }
    play.wait(130);
    states
}

pub fn kept(play: &Play, name: &str) -> Replay {
    parse_replay(&play.storage.read(name).unwrap().unwrap()).unwrap()
}

#[test]
fn the_best_run_of_each_game_is_kept_and_can_be_watched() {
    for game in GAMES {
        let mut play = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
        let best = play_for(&mut play, game, 900).pop().unwrap();
        let name = format!("best-{}.ron", game.id);
        play.key(KeyCode::Space);
        play.until(10, |play| play.phase() == Phase::Playing);
        play.set_score(1);
        play.key(KeyCode::KeyP);
        assert_eq!(best["score"], kept(&play, &name).score(), "{}", game.id);
        assert!(best["score"].as_u64() > Some(1), "{}", game.id);

        let mut later = Setup {
            storage: play.storage.clone(),
            ..Setup::game(game, 99)
        }
        .open();
        let saved = later.saved();
        later.wait(30);
        later.tap_button("WATCH");
        assert!(later.shows("Replay of your best run"));
        later.until(40_000, |play| play.phase() == Phase::Over);
        assert!(
            ["score", "tick", "seed"]
                .iter()
                .all(|key| later.state()[key] == best[key])
        );
        assert_eq!(later.saved(), saved);
        later.wait(130);
        later.key(KeyCode::Space);
        later.wait(3);
        assert!(!later.arcade.shell.run.by_player(), "AGAIN watches again");
        assert_eq!(later.state()["seed"], best["seed"]);
    }
}

#[test]
fn a_run_below_a_record_that_has_no_replay_is_not_kept_as_the_best() {
    let mut play = Setup::game(&GAME, 4)
        .with_save("(version: 1, moonflap_best: 9)")
        .open()
        .started();
    for (score, is_kept) in [(8, false), (9, true)] {
        play.set_score(score);
        play.key(KeyCode::KeyP);
        assert_eq!(
            play.storage.read("best-moon-flap.ron").unwrap().is_some(),
            is_kept
        );
        play.key(KeyCode::KeyP);
    }
}

#[test]
fn a_replay_says_when_its_level_has_changed_and_only_then() {
    let mut play = Setup::game(&GAME, 4).open().started();
    play_for(&mut play, &GAME, 300);
    let replay = play.told.take().replay.unwrap();
    assert_eq!(replay.made_with["Bat.flap_velocity"], "8.2");
    let watch = |change: fn(&mut Replay)| {
        let mut replay = replay.clone();
        change(&mut replay);
        let mut play = Setup {
            options: Options::replaying(replay).unwrap(),
            ..Setup::game(&GAME, 0)
        }
        .open();
        play.wait(2);
        let told = play
            .texts()
            .iter()
            .any(|text| text.contains("level has changed"));
        assert_eq!(play.state()["level_changed"], told);
        told
    };
    assert!(watch(|replay| _ = replay
        .made_with
        .insert("Bat.flap_velocity".into(), "9".into())));
    assert!(!watch(|_| {}));
    assert!(
        !watch(|replay| _ = replay.made_with.remove("Towers.spacing")),
        "a field that is new since"
    );
}

#[test]
fn a_moved_wave_counts_as_a_change() {
    let game = GAMES[1];
    let play = Setup::game(game, 1)
        .on_level(game.level("constellations").unwrap())
        .open();
    let level: ModelResource = play
        .arcade
        .engine
        .resource_manager
        .request(game.path("constellations.rgs"));
    let before = fingerprint(game, &level);
    resave(&level, |graph| {
        let wave = graph.find_by_name_from_root("Comet").unwrap().0;
        graph[wave].local_transform_mut().offset(Vector3::x() * 0.1);
    });
    assert!(
        first_change(&before, &fingerprint(game, &level))
            .unwrap()
            .contains("waves places")
    );
}

#[test]
fn a_run_is_filed_as_the_player_looks_away_with_no_tick_after_it() {
    let mut play = Setup::game(&GAME, 4).open().started();
    glide_to_score(&mut play, 1);
    play.arcade
        .shell
        .enter_background(&play.arcade.engine.scenes)
        .unwrap();
    assert_eq!(kept(&play, "best-moon-flap.ron").score(), 1);
}

#[test]
fn after_a_retune_a_race_says_why_it_has_no_ghost_and_the_next_run_becomes_one() {
    let mut play = Setup::game(&GAME, 4).open().started();
    glide_to_score(&mut play, 2);
    play.key(KeyCode::KeyP);
    for name in ["best-moon-flap.ron", "seeded-moon-flap.ron"] {
        let mut old = kept(&play, name);
        old.made_with.insert("Bat.flap_velocity".into(), "9".into());
        play.storage
            .write(name, old.to_ron().unwrap().as_bytes())
            .unwrap();
    }
    let mut later = Setup {
        storage: play.storage.clone(),
        ..Setup::game(&GAME, 5)
    }
    .open();
    later.wait(30);
    later.tap_button("RACE");
    assert!(
        later
            .texts()
            .iter()
            .any(|text| text.contains("has no ghost"))
    );
    glide_to_score(&mut later, 1);
    later.key(KeyCode::KeyP);
    assert_eq!(kept(&later, "seeded-moon-flap.ron").score(), 1);
}

#[test]
fn the_ghost_flies_the_best_run_on_that_course_and_changes_nothing() {
    let mut play = unseeded(&GAME).started();
    let flown = play_for(&mut play, &GAME, 400);
    assert!(play.score() > 0);
    assert!(!play.node("Ghost").visibility());
    play.tap_button("MENU");
    play.wait(30);
    play.tap_button("RACE");
    assert_eq!(play.state()["seed"], flown[0]["seed"]);
    assert_eq!(play.state()["to_beat"], flown[flown.len() - 1]["score"]);
    for state in &flown[play.arcade.shell.run.tick as usize..] {
        // The bat flies a line of its own, through the middle of each gap.
        crate::moon_flap::glide(&mut play);
        let ghost = &play.graph()[play.node_of::<Ghost>()];
        let then = flown
            .iter()
            .find(|then| then["tick"] == play.state()["tick"])
            .unwrap_or(state);
        assert!(ghost.visibility(), "{then}");
        assert_eq!(
            then["bat"]["y"],
            ghost.local_transform().position().y,
            "{then}"
        );
    }
    (0..30).for_each(|_| crate::moon_flap::glide(&mut play));
    assert!(
        play.node("Ghost").local_transform().position().x < -4.0,
        "it stays where its run ended"
    );

    let mut elsewhere = Setup {
        storage: play.storage.clone(),
        ..Setup::game(&GAME, 123)
    }
    .open()
    .started();
    elsewhere.wait(5);
    assert!(!elsewhere.node("Ghost").visibility());
    assert!(elsewhere.script::<Bat>().vertical_speed > 0.0);
}
