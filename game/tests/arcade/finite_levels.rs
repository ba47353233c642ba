//! Levels that end: their goal, stars, NEXT, the level select and looks. These play the shipped levels by their proofs.

use crate::harness::*;

use night_arcade::{
    GAMES,
    catalog::ListedLevel,
    levels::{LevelInfo, Looks},
    records::parse_replay,
    replay::Replay,
    run::{LevelId, Record},
};

pub fn listed(game: &'static Game) -> Vec<ListedLevel> {
    let play = Setup::game(game, 1).shipped().unwatched().open();
    play.arcade.shell.levels().of(game).cloned().collect()
}

/// Each game that has a level in a chapter, with the first.
pub fn first_levels() -> impl Iterator<Item = (&'static Game, ListedLevel)> {
    let first: Vec<_> = GAMES
        .into_iter()
        .filter_map(|game| {
            Some((
                game,
                listed(game)
                    .into_iter()
                    .find(|level| level.chapter().is_some())?,
            ))
        })
        .collect();
    assert!(first.len() >= 3);
    first.into_iter()
}

pub fn proof(level: &ListedLevel) -> Replay {
    parse_replay(
        &std::fs::read(data().with_file_name(level.path().with_extension("proof.ron"))).unwrap(),
    )
    .unwrap()
}

pub fn on(game: &'static Game, level: &ListedLevel) -> Setup {
    Setup::game(game, 5).shipped().on_level(level.path())
}

/// Plays the proof's inputs as a player's own, until the run is over.
pub fn follow_proof(play: &mut Play, level: &ListedLevel) {
    follow_inputs(play, &proof(level).inputs);
}

pub fn follow_inputs(play: &mut Play, inputs: &[(u32, Action)]) {
    while play.phase() != Phase::Over {
        let now = play.arcade.shell.run.tick;
        assert!(now < 10_000, "the run never ends: {}", play.state());
        let counts_down = play.arcade.shell.world_phase() == Phase::Paused;
        let due = inputs
            .iter()
            .filter(|(tick, _)| *tick == now && !counts_down);
        play.arcade
            .shell
            .services
            .requests
            .extend(due.map(|(_, action)| action.clone()));
        play.tick();
    }
}

#[test]
fn an_endless_level_has_no_goal_and_no_stars() {
    for game in GAMES {
        let state = Setup::game(game, 1).open().state();
        assert_eq!(
            [&state["won"], &state["stars"], &state["goal"]],
            [&false.into(), &Value::Null, &Value::Null]
        );
    }
}

#[test]
fn a_win_gives_stars_that_are_saved_and_a_retry_starts_afresh() {
    for (game, level) in first_levels() {
        let mut play = on(game, &level).open();
        let info = level.info.clone().unwrap();
        assert_eq!(play.state()["stars"], 0);
        assert!(
            play.number("/goal/done") < play.number("/goal/of"),
            "{}",
            game.id
        );
        follow_proof(&mut play, &level);
        let state = play.state();
        assert_eq!(
            [&state["won"], &state["stars"], &state["goal"]["done"]],
            [&true.into(), &Value::from(3), &state["goal"]["of"]]
        );
        assert_eq!(play.saved().stars(&level), 3, "{}", game.id);
        assert_eq!(play.saved().best(game.id), 0, "{}", game.id);

        play.wait(130);
        play.assert_shows(&[&info.title, "NEXT"]);
        assert!(
            play.texts().iter().any(|text| text.contains("New look")),
            "{:?}",
            play.texts()
        );
        play.tap_button("AGAIN");
        assert_eq!(
            (play.phase(), play.state()["stars"].as_u64()),
            (Phase::Playing, Some(0)),
            "{}",
            game.id
        );
        play.assert_shows(&[&info.hint]);
    }
}

#[test]
fn a_replay_earns_no_stars_in_the_save_and_an_idle_player_does_not_earn_three() {
    for (game, level) in first_levels() {
        let mut watched = Setup {
            options: Options::replaying(proof(&level)).unwrap(),
            ..on(game, &level)
        }
        .open();
        watched.until(6000, |play| play.phase() == Phase::Over);
        assert_eq!(watched.state()["stars"], 3);
        assert_eq!(watched.saved().stars(&level), 0);

        let mut idle = on(game, &level).unwatched().open().started();
        idle.wait(2500);
        assert_ne!(idle.state()["stars"], 3, "{}", game.id);
    }
}

#[test]
fn each_mark_that_is_missed_costs_a_star_and_is_named() {
    for (game, level) in first_levels() {
        // No run meets it: a share above all, or no shot.
        let beyond = if game.id == "zenith-cube" { 0 } else { 200 };
        for stars in [2, 1] {
            let mut play = on(game, &level).open();
            let info = play.script_mut::<LevelInfo>();
            *if stars == 2 {
                &mut *info.three_stars
            } else {
                &mut *info.two_stars
            } = beyond;
            follow_proof(&mut play, &level);
            assert_eq!(play.state()["stars"], stars, "{}", game.id);
            play.wait(130);
            assert!(
                play.texts()
                    .iter()
                    .any(|text| text.contains("for the next star")),
                "{:?}",
                play.texts()
            );
        }
    }
}

#[test]
fn a_puzzle_that_is_given_up_says_that_its_shots_ran_out() {
    let (game, level) = first_levels()
        .find(|(game, _)| game.id == "zenith-cube")
        .unwrap();
    let mut play = on(game, &level).open().started();
    *play
        .script_mut::<night_arcade::zenith_cube::Referee>()
        .goal_value = 2048;
    let shots = play
        .script::<night_arcade::zenith_cube::Launcher>()
        .left
        .unwrap();
    for shot in 0..shots + 3 {
        play.act(Action::Aim([-1.0, 0.0, 1.0][shot as usize % 3]));
        play.act(Action::Launch);
        play.wait(130);
    }
    play.key(KeyCode::KeyG);
    play.wait(100);
    assert_eq!(
        (play.state()["shots"].as_u64(), &play.state()["won"]),
        (Some(shots.into()), &false.into())
    );
    play.assert_shows(&["You are out of shots"]);
}

#[test]
fn a_level_is_picked_by_its_card_and_its_stars_unlock_a_look_that_changes_no_rule() {
    for (game, level) in first_levels() {
        let mut play = Setup::game(game, 1).shipped().with_save(NO_TUTORIAL).open();
        let look = play.script::<Looks>().looks[1].name.clone();
        play.wait(30);
        for button in ["LEVELS", "LOOKS"] {
            play.tap_button(button);
            play.wait(20);
        }
        play.tap_row(&look);
        assert_eq!(play.saved().look(game.id), 0, "it is locked");
        play.key(KeyCode::Escape);
        play.wait(20);
        play.tap_row(&level.title());
        play.press("PLAY");
        follow_proof(&mut play, &level);
        play.wait(130);
        for button in ["LEVELS", "LOOKS"] {
            play.tap_button(button);
            play.wait(20);
        }
        play.tap_row(&look);

        let mut again = Setup {
            storage: play.storage.clone(),
            ..on(game, &level)
        }
        .open();
        follow_proof(&mut again, &level);
        assert_eq!(
            [&again.state()["tick"], &again.state()["score"]],
            [&play.state()["tick"], &play.state()["score"]]
        );
        let looks = again.script::<Looks>();
        let part = &again.graph()[looks.parts[0]];

        assert!(
            has_material(part, looks.looks[1].material.as_ref().unwrap()),
            "{}",
            game.id
        );
    }
}

#[test]
fn a_level_opens_when_either_of_the_two_before_it_is_won_and_a_designers_own_is_always_open() {
    let game = GAMES[0];
    let play = Setup::game(game, 1).shipped().unwatched().open();
    let index = play.arcade.shell.levels();
    let levels: Vec<_> = index.with_an_end(game).collect();
    let mut save = Save::default();
    let open = |save: &Save| {
        levels
            .iter()
            .filter(|level| index.is_open(level, save))
            .count()
    };
    assert_eq!(open(&save), 1);
    for (won, expected) in [(0, 3), (2, 5)] {
        save.raise_record(
            game.id,
            &levels[won].board(),
            Record {
                stars: 1,
                ..Record::default()
            },
        );
        assert_eq!(open(&save), expected);
    }
    let own = ListedLevel {
        info: Some(LevelInfo::default()),
        ..ListedLevel::unlisted(game, "own.rgs".as_ref())
    };
    assert!(index.is_open(&own, &Save::default()));
}

#[test]
fn two_copies_keep_each_others_stars() {
    use night_arcade::save::{Board, Saves};
    let memory = Memory::default();
    let board = Board::Level {
        id: LevelId::of_name("a"),
        name: "a".to_owned(),
    };
    let mut copies = [0, 1].map(|_| Saves::open(Box::new(memory.clone())));
    for (copy, stars) in [(0, 3), (1, 1)] {
        copies[copy].change(|save| {
            save.raise_record(
                "moon-flap",
                &board,
                Record {
                    stars,
                    ..Record::default()
                },
            )
        });
    }
    memory.write(night_arcade::save::FILE, b"(damaged").unwrap();
    assert_eq!(
        Saves::open(Box::new(memory))
            .get()
            .record("moon-flap", &board)
            .stars,
        3
    );
}
