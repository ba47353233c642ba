//! CONTINUE starts an endless run from its stored position.

use crate::{continuing::*, harness::*};
use night_arcade::{
    GAMES,
    records::parse_replay,
    replay::{Playback, Replay},
};

/// The three games that come with the arcade. A newer one need not have positions.
fn games() -> impl Iterator<Item = &'static Game> {
    GAMES.into_iter().take(3)
}

/// Presses CONTINUE in a new process. Also returns the engine's ticks until the run was back.
fn come_back(mut menu: Play) -> (Play, u32) {
    menu.wait(30);
    menu.tap(menu.button("CONTINUE").screen_bounds().center());
    let ticks = menu.until(100_000, |play| {
        play.arcade.shell.ready() && play.phase() == Phase::Paused
    });
    menu.wait(3);
    (menu, ticks)
}

/// Moon Flap's expert cannot take over in mid-air, because it counts from its own last flap.
fn play_to(play: &mut Play, game: &Game, tick: u32) {
    while game.id == "moon-flap"
        && play.phase() == Phase::Playing
        && play.arcade.shell.run.tick < tick
    {
        let state = play.state();
        let towers = state["towers"].as_array().unwrap();
        let bat = |key: &str| state["bat"][key].as_f64().unwrap();
        let ahead = towers
            .iter()
            .find(|tower| tower["x"].as_f64() > Some(bat("x") - 1.0));
        let gap = ahead.map_or(0.0, |tower| tower["gap_y"].as_f64().unwrap());
        if bat("y") < gap - 0.65 && bat("vy") < 2.0 {
            play.act(Action::Flap);
        } else {
            play.tick();
        }
    }
    play_until(play, game, tick);
}

fn play_on(play: &mut Play, game: &Game, ticks: u32) {
    play.key(KeyCode::KeyP);
    play.end_countdown();
    play_to(play, game, play.arcade.shell.run.tick + ticks);
    play.key(KeyCode::KeyP);
}

fn paused_at(game: &'static Game, tick: u32) -> Play {
    let mut play = Setup::game(game, 4).with_save(NO_TUTORIAL).open().started();
    play_to(&mut play, game, tick);
    play.key(KeyCode::KeyP);
    assert_eq!(play.phase(), Phase::Paused);
    play
}

fn watch(game: &'static Game, replay: &Replay) -> Setup {
    let replay = parse_replay(replay.to_ron().unwrap().as_bytes()).unwrap();
    Setup::game(game, 0)
        .driven_by(Driver::Replay(Playback::new(replay)))
        .unwatched()
}

#[test]
fn a_long_run_takes_no_more_ticks_to_come_back_than_a_short_one() {
    for game in games() {
        let [short, long] = [30, 600].map(|tick| come_back(reopen(&paused_at(game, tick), game)).1);
        assert_eq!(short, long, "{}", game.id);
        assert!(long < 5, "{}: {long}", game.id);
    }
}

#[test]
fn a_run_that_is_continued_at_many_moments_comes_back_exactly_and_its_replay_follows_it() {
    for game in games() {
        let mut play = paused_at(game, 200);
        let mut motions = Vec::new();
        for round in 0..25 {
            let (next, _) = come_back(reopen(&play, game));
            assert_eq!(
                next.run_state(),
                play.run_state(),
                "{}, round {round}",
                game.id
            );
            let all = next
                .graph()
                .linear_iter()
                .filter_map(|node| node.try_get_script::<night_arcade::zenith_cube::Cube>());
            motions.extend(all.map(|cube| cube.motion));
            play = next;
            // With no pause in its play, so that it keeps its rhythm.
            play_on(
                &mut play,
                game,
                if game.id == "zenith-cube" {
                    47 + round
                } else {
                    7
                },
            );
        }
        let replay = play.told.take().replay.unwrap();
        let mut watched = watch(game, &replay).open();
        watched.until(10_000, |watched| {
            watched.arcade.shell.ready() && watched.state()["tick"] == play.state()["tick"]
        });
        for (key, value) in play.run_state().as_object().unwrap() {
            let is_of_the_run = !["phase", "best", "new_best"].contains(&key.as_str());
            assert!(
                !is_of_the_run || watched.run_state()[key] == *value,
                "{}: {key}",
                game.id
            );
        }
        use night_arcade::zenith_cube::Motion::*;
        assert!(
            game.id != "zenith-cube"
                || [Shot, Sliding, Hopping]
                    .iter()
                    .all(|motion| motions.contains(motion))
        );
    }
}

#[test]
fn a_continued_flight_or_night_meets_the_same_course_as_one_that_was_never_left() {
    for game in games().take(2) {
        let mut whole = paused_at(game, 300);
        let (mut continued, _) = come_back(reopen(&whole, game));
        play_on(&mut whole, game, 600);
        play_on(&mut continued, game, 600);
        for key in ["phase", "score", "bat", "towers", "basket", "falling"] {
            assert_eq!(
                continued.state()[key],
                whole.state()[key],
                "{}: {key}",
                game.id
            );
        }
    }
}

#[test]
fn an_update_that_changes_the_rules_costs_no_run_and_its_replay_still_ends_on_its_score() {
    let game = GAMES[0];
    let heavier = |graph: &mut Graph| *edit::<night_arcade::moon_flap::Bat>(graph).gravity = -24.0;
    let first = paused_at(game, 500);
    let mut menu = reopen(&first, game);
    let level: ModelResource = menu
        .arcade
        .engine
        .resource_manager
        .request(game.standard_level());
    resave(&level, heavier);
    menu.wait(1);
    let (mut play, _) = come_back(menu);
    assert_eq!(play.run_state(), first.run_state());
    play.key(KeyCode::KeyP);
    play.until(1000, |play| play.phase() == Phase::Over);

    let mut watched = watch(game, &play.told.take().replay.unwrap()).open();
    let level: ModelResource = watched
        .arcade
        .engine
        .resource_manager
        .request(game.standard_level());
    resave(&level, heavier);
    watched.arcade.restart(4).unwrap();
    watched.until(1000, |play| play.phase() == Phase::Over);
    assert!(
        watched.number("/tick") < 500.0,
        "the first part goes differently"
    );
    watched.until(1000, |play| play.arcade.shell.finished());
    assert_eq!(watched.score(), play.score());
    assert_eq!(watched.state()["tick"], play.state()["tick"]);
}

#[test]
fn a_replay_with_a_position_that_cannot_be_read_is_refused() {
    for position in ["", "(version: 1, score: NaN)", "(version: 2)"] {
        let text = format!(
            r#"(version: 2, game: "zenith-cube", seed: 1, inputs: [(0, Start), (5, Restore("{position}"))])"#
        );
        let refusal = parse_replay(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains("its position cannot be read"), "{refusal}");
    }
}
