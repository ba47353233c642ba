//! Files of format version 1 from the release that brought levels with an end.

use crate::{continuing::play_until, fixtures::*, harness::*};
use night_arcade::{
    GAMES,
    records::{daily_seed, parse_replay},
    replay::Playback,
    save::{Board, FILE},
    zenith_cube,
};
use std::fs;

const LAST_DAY: &str = "2026-12-31";

fn open(setup: Setup, storage: &Memory) -> Play {
    let mut play = Setup {
        storage: storage.clone(),
        ..setup
    }
    .shipped()
    .create();
    play.told.borrow_mut().day = LAST_DAY.parse().unwrap();
    play.arcade.finish_loading().unwrap();
    play.wait(3);
    play
}

fn kept_score(storage: &Memory, name: &str) -> u32 {
    parse_replay(&storage.read(name).unwrap().unwrap())
        .unwrap()
        .score()
}

#[test]
fn stars_looks_and_dailies_are_migrated_and_the_old_save_is_kept_beside_the_new_one() {
    let storage = save_folder("with_levels/save");
    let before = storage.read(FILE).unwrap();
    let mut play = open(Setup::game(GAMES[0], 1), &storage);
    play.key(KeyCode::KeyM);
    assert_eq!(play.arcade.shell.services.saves.notice, None);
    assert_eq!(play.state()["total_stars"], 6);
    assert_eq!(storage.read("save.v1.ron").unwrap(), before);
    assert!(
        String::from_utf8(storage.read(FILE).unwrap().unwrap())
            .unwrap()
            .contains("version: 2,")
    );

    let save = play.saved();
    let levels = [
        (0, "first_flight", 24, 3),
        (0, "updraft", 28, 3),
        (0, "rise_and_fall", 7, 0),
        (1, "first_shower", 41, 3),
        (1, "wingbeat", 37, 3),
        (2, "first_chain", 516, 3),
    ];
    for (game, name, score, stars) in levels {
        let level = play.level(GAMES[game], name);
        assert_eq!(level.record(&save).score, score, "{name}");
        assert_eq!(save.stars(&level), stars, "{name}");
        assert_eq!(
            save.top_ten(GAMES[game].id, &level.board())[0].date,
            LAST_DAY,
            "{name}"
        );
    }
    for (game, best, dailies) in [(0, 10, [9, 9]), (1, 24, [5, 17]), (2, 4716, [6106, 4034])] {
        let id = GAMES[game].id;
        assert_eq!(save.best(id), best);
        assert_eq!(save.look(id), 1);
        assert_eq!(
            ["2026-12-30", LAST_DAY].map(|day| save.record(id, &Board::Daily(day.into())).score),
            dailies
        );
    }
}

#[test]
fn each_levels_best_run_has_the_same_states_tick_for_tick() {
    let files = fs::read_dir(fixture("with_levels/save"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let traced: Vec<_> = files
        .filter(|file| file.extension().unwrap() == "states")
        .collect();
    assert_eq!(traced.len(), 8);
    for file in traced {
        assert!(
            replays_tick_for_tick(&file.with_extension("ron"), true),
            "the level of {file:?} has changed"
        );
    }
}

#[test]
fn the_unfinished_run_of_each_game_goes_on_from_where_it_was() {
    let storage = save_folder("with_levels/save");
    for game in &GAMES[..3] {
        let then = fs::read(fixture(&format!("with_levels/unfinished-{}.json", game.id))).unwrap();
        let then: Value = serde_json::from_slice(&then).unwrap();
        let mut play = open(Setup::game(game, 1), &storage);
        play.press("CONTINUE");
        // Through text, as the stored state went.
        let now: Value = serde_json::from_str(&play.state().to_string()).unwrap();
        // Only a win sets the best of a level.
        let may_differ = |key: &str| key.ends_with("best") && !then["goal"].is_null();
        for (key, value) in then
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, _)| !may_differ(key))
        {
            assert_eq!(&now[key], value, "{}: {key}", game.id);
        }
    }
}

#[test]
fn a_level_that_the_editor_made_is_still_won_by_its_proof() {
    for game in &GAMES[..3] {
        let folder = fixture(&format!("with_levels/new_levels/{}", game.folder));
        let proof = parse_replay(&fs::read(folder.join("fixture.proof.ron")).unwrap()).unwrap();
        let setup = Setup::game(game, proof.seed).on_level(folder.join("fixture.rgs"));
        let mut play = setup
            .driven_by(Driver::Replay(Playback::new(proof)))
            .shipped()
            .unwatched()
            .open();
        play.until(6000, |play| play.phase() == Phase::Over);
        assert_eq!(play.state()["stars"], 3, "{}", game.id);
        assert_eq!(play.state()["level_changed"], false, "{}", game.id);
    }
}

#[test]
fn a_record_run_that_was_killed_is_entered_when_another_replaces_it() {
    let storage = save_folder("with_levels/killed-run-save");
    let mut play = open(Setup::game(&zenith_cube::GAME, 1), &storage);
    play.press("PLAY");
    play.key(KeyCode::KeyP);
    let scores: Vec<_> = play.saved().games["zenith-cube"]
        .endless
        .top_ten
        .iter()
        .map(|line| line.score)
        .collect();
    assert_eq!(scores, [480, 16]);
    assert_eq!(kept_score(&storage, "best-zenith-cube.ron"), 480);
}

#[test]
fn todays_daily_is_kept_after_one_with_the_clock_a_year_ahead() {
    let game = &zenith_cube::GAME;
    let storage = save_folder("with_levels/clock-ahead-save");
    let mut play = open(Setup::game(game, 1), &storage);
    let today = "2027-01-01".parse().unwrap();
    play.told.borrow_mut().day = today;
    play.press("DAILY");
    play_until(&mut play, game, 300);
    play.key(KeyCode::KeyP);
    let kept = parse_replay(&storage.read("daily-zenith-cube.ron").unwrap().unwrap()).unwrap();
    assert_eq!(kept.seed, daily_seed(game, today));
    assert_eq!(kept.score(), play.score());
}

#[test]
fn a_save_that_had_grown_past_the_old_limit_opens_and_is_written_again_whole() {
    let text = fs::read_to_string(fixture("with_levels/save-over-1MiB.ron")).unwrap();
    assert!(text.len() > 1 << 20);
    let before = read_save(text.as_bytes()).unwrap();
    assert!(before.games.values().any(|game| game.daily.len() > 1000));
    let mut play = Setup::launcher().with_save(&text).open();
    (0..2).for_each(|_| play.key(KeyCode::KeyM));
    assert_eq!(play.arcade.shell.services.saves.notice, None);
    assert!(without_ids(play.saved()) == before);
}
