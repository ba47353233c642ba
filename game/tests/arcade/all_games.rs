//! What holds for every game.

use crate::harness::*;
use night_arcade::{
    GAMES,
    records::parse_replay,
    render::Motion,
    run::{Dice, Stream},
    validate::level_field_problems,
};

fn launcher() -> Play {
    let mut play = Setup::launcher().open();
    play.wait(30);
    play
}

/// The state, less what depends on who played and on earlier runs.
fn outcome(play: &Play) -> Value {
    let mut state = play.state();
    state
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !key.contains("best"));
    state
}

/// Plays to the end with inputs that depend only on the run's tick.
fn play_by_rote(play: &mut Play) {
    while play.phase() == Phase::Playing {
        match play.arcade.shell.run.tick % 110 {
            0 => play.input(&[Input::Press(KeyCode::ArrowLeft)]),
            20 => play.input(&[
                Input::Release(KeyCode::ArrowLeft),
                Input::Press(KeyCode::ArrowRight),
            ]),
            45 => play.input(&[Input::Release(KeyCode::ArrowRight)]),
            40 | 80 => play.key(KeyCode::Space),
            _ => play.tick(),
        }
    }
    [KeyCode::ArrowLeft, KeyCode::ArrowRight]
        .into_iter()
        .for_each(|key| play.arcade.shell.input(Input::Release(key)));
}

#[test]
fn the_launcher_opens_each_game_by_touch_and_by_keys_and_shows_its_best() {
    let mut play = launcher();
    for (index, game) in GAMES.iter().enumerate() {
        play.tap_button(&game.title());
        assert_eq!(play.state()["game"], game.id);
        assert_eq!(play.phase(), Phase::Menu);
        play.key(KeyCode::Escape);
        play.wait(30);
        assert!(play.state()["game"].is_null());

        (0..index).for_each(|_| play.key(KeyCode::ArrowDown));
        play.key(KeyCode::Enter);
        play.arcade.finish_loading().unwrap();
        play.wait(3);
        play.key(KeyCode::Space);
        assert_eq!(play.state()["game"], game.id);
        assert_eq!(play.phase(), Phase::Playing);
        play.set_score(7 + index as u32);
        play.wait(3);
        play.tap_button("Pause");
        play.tap_button("ARCADE");
        play.wait(30);
        assert!(play.shows(&format!("Best {}", 7 + index)));
    }
    assert_eq!(play.arcade.engine.scenes.iter().count(), 0);
}

#[test]
fn a_pause_of_a_minute_is_whole_and_silent_and_changes_nothing() {
    for game in GAMES {
        for pause in [
            Input::Press(KeyCode::Escape),
            Input::Press(KeyCode::KeyP),
            Input::Focus(false),
        ] {
            let open = || Setup::game(game, 3).with_save(NO_TUTORIAL).open().started();
            let mut paused = open();
            let mut straight = open();
            [&mut paused, &mut straight]
                .into_iter()
                .for_each(|play| (play.key(KeyCode::Space), play.wait(5)).1);
            paused.input(&[pause]);
            let held = paused.state();
            paused.wait(if pause == Input::Focus(false) {
                3600
            } else {
                30
            });
            assert_eq!(held["phase"], "paused");
            assert_eq!(paused.state(), held);
            assert!(paused.shows("PAUSED"));
            assert_eq!(peak(&paused.listen(0.2)), 0.0);
            paused.input(&[Input::Focus(true), Input::Press(KeyCode::Space)]);
            paused.end_countdown();
            paused.wait(300);
            straight.wait(300);
            assert_eq!(paused.state(), straight.state(), "{}", game.id);
        }
    }
}

#[test]
fn a_third_run_in_a_row_goes_exactly_as_the_first_and_so_does_its_replay() {
    for game in GAMES {
        let mut play = Setup::game(game, 5).with_save(NO_TUTORIAL).open();
        play.wait(17);
        let mut outcomes = Vec::new();
        let mut nodes = Vec::new();
        for _ in 0..3 {
            play.key(KeyCode::Space);
            play.until(5, |play| play.phase() == Phase::Playing);
            nodes.push(play.graph().node_count());
            play_by_rote(&mut play);
            outcomes.push(outcome(&play));
            play.wait(120);
        }
        assert!(
            outcomes.iter().all(|later| *later == outcomes[0]),
            "{}",
            game.id
        );
        assert_eq!(nodes[2], nodes[0], "{}", game.id);

        let text = play.told.take().replay.unwrap().to_ron().unwrap();
        let options = Options::replaying(parse_replay(text.as_bytes()).unwrap()).unwrap();
        let mut replayed = Setup {
            options,
            ..Setup::game(game, 0)
        }
        .unwatched()
        .open();
        replayed.until(100_000, |play| play.arcade.shell.finished());
        assert_eq!(outcome(&replayed), outcomes[0].clone());
        assert_eq!(replayed.saved(), Save::default());
    }
}

#[test]
fn the_autopilot_scores_within_human_limits_in_any_window_and_sets_no_record() {
    for game in GAMES {
        let run = |width, height| {
            let mut play = Setup::game(game, 1).driven_by(Driver::Autopilot).open();
            play.arcade.shell.services.screen = Vector2::new(width, height);
            play.wait(800);
            play.arcade.save_run().unwrap();
            play
        };
        let play = run(390.0, 844.0);
        assert!(play.score() > 0);
        assert_eq!(play.saved(), Save::default());
        assert_eq!(play.run_state(), run(2520.0, 1080.0).run_state());
        let inputs = play.told.take().replay.unwrap().inputs;
        let presses = inputs
            .iter()
            .filter(|(_, action)| !matches!(action, Action::Aim(_) | Action::Steer(0.0)));
        assert!(
            presses
                .map(|(tick, _)| tick)
                .collect::<Vec<_>>()
                .windows(2)
                .all(|two| two[1] - two[0] >= 10),
            "six presses a second"
        );
    }
}

#[test]
fn moon_flaps_autopilot_is_an_average_player() {
    let score = |seed| {
        let mut play = Setup::game(GAMES[0], seed)
            .driven_by(Driver::Autopilot)
            .unwatched()
            .open();
        play.until(36_000, |play| play.phase() == Phase::Over);
        play.score()
    };
    assert!((10..=40).contains(&((1..=8).map(score).sum::<u32>() / 8)));
}

#[test]
fn a_frame_between_two_ticks_is_drawn_between_them() {
    let mut play = Setup::game(GAMES[0], 1).open().started();
    let mut motion = Motion::default();
    let before = play.number("/bat/y");
    motion.remember(play.graph());
    play.tick();
    for between in [0.0, 0.4, 1.0] {
        assert_near(
            motion.local(play.node("Bat"), between)[13],
            lerpf(before, play.number("/bat/y"), between),
            1e-5,
        );
    }
}

#[test]
fn random_input_resizing_and_changing_games_never_fails() {
    // The test starts itself again, so that the engine's log, which goes to stdout, has only this arcade's lines.
    if std::env::var_os("RANDOM_INPUT").is_none() {
        let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
        let output = alone
            .args(["random_input_resizing", "--nocapture"])
            .env("RANDOM_INPUT", "")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("ok. 1 passed"), "{text}");
        return assert!(!text.contains("[ERROR]"), "{text}");
    }
    use KeyCode::*;
    let keys = [
        Space, Space, Space, Enter, Escape, KeyP, KeyM, Tab, ArrowLeft, ArrowRight, ArrowUp,
        ArrowDown, Digit1, Digit2, Digit3,
    ];
    let mut play = launcher();
    let mut dice = Dice::new(11, Stream::Autopilot);
    let mut seen = std::collections::BTreeSet::new();
    let places = 1 + 2 * GAMES.len();
    // It goes on for longer if it has yet to play every game.
    for step in 0..20_000 * GAMES.len() {
        if step > 2000 * GAMES.len() && seen.len() == places {
            break;
        }
        let at = play.screen().map(|side| dice.between(-5.0, side + 5.0));
        let pointer = *dice
            .pick(&[Pointer::Mouse, Pointer::Finger(0), Pointer::Finger(1)])
            .unwrap();
        match dice.between(0.0, 100.0) as u32 {
            0 => play.resize(
                dice.between(1.0, 2000.0).round(),
                dice.between(1.0, 2000.0).round(),
            ),
            1 => play.input(&[Input::Focus(dice.chance(0.5))]),
            2..30 => play.key(*dice.pick(&keys).unwrap()),
            30..50 => play.input(&[Input::Pointer(
                pointer,
                *dice
                    .pick(&[Touch::Down, Touch::Move, Touch::Up, Touch::Cancel])
                    .unwrap(),
                at,
            )]),
            50..65 => play.tap(at),
            _ => play.wait(2),
        }
        play.arcade.finish_loading().unwrap();
        seen.insert(format!(
            "{} {:?}",
            play.state()["game"],
            play.phase() == Phase::Playing
        ));
    }
    assert_eq!(seen.len(), places, "{seen:?}");
}

fn field_problems(scene: &Scene) -> Vec<String> {
    level_field_problems(scene)
        .iter()
        .map(Problem::to_string)
        .collect()
}

#[test]
fn a_mistake_in_a_level_is_named_by_node_and_field() {
    use night_arcade::moon_flap::{Bat, Towers};
    let mut play = Setup::game(GAMES[0], 1).open();
    *play.script_mut::<Bat>().flap_velocity = 99.0;
    *play.script_mut::<Towers>().bat = Handle::NONE;
    let found = field_problems(&play.arcade.engine.scenes[play.arcade.shell.scene()]);
    assert!(
        found.contains(&"Bat.flap_velocity is 99, outside 1 to 20".to_owned()),
        "{found:?}"
    );
    assert!(found.contains(&"Towers.bat points at no node".to_owned()));
}

#[test]
fn a_handle_to_the_wrong_kind_of_node_is_named_with_both_kinds() {
    use night_arcade::moon_flap::Moon;
    let mut play = Setup::game(GAMES[0], 1).create();
    let scene = play.arcade.unstarted_scene().unwrap();
    *edit::<Moon>(&mut scene.graph).camera =
        scene.graph.find_by_name_from_root("Moonlight").unwrap().0;
    let found = field_problems(scene);
    assert_eq!(
        found,
        [
            "Moon.camera needs a node of kind Lens, but points at Moonlight, of kind DirectionalLight"
        ]
    );
}

#[test]
fn a_script_error_stops_the_arcade_with_its_file_and_node() {
    let mut play = Setup::game(GAMES[1], 1).open().started();
    play.script_mut::<night_arcade::gem_catcher::Spawner>()
        .gems
        .clear();
    let error = (0..600).find_map(|_| play.arcade.tick().err()).unwrap();
    assert_eq!(
        format!("{error:#}"),
        r#"data/gem_catcher/level.rgs: node "Spawner": a prefab is not set"#
    );
}

#[test]
fn the_player_is_told_of_a_damaged_save() {
    let mut play = Setup::game(GAMES[0], 1)
        .with_save("(version: 1, moonfl")
        .open();
    play.wait(2);
    assert!(
        play.texts()
            .iter()
            .any(|text| text.contains("save.damaged-1.ron"))
    );
}
