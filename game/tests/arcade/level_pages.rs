//! A level's own start, pause and result, worked by the buttons that a player sees.

use crate::{chapters::in_chapters, finite_levels::*, harness::*};
use night_arcade::{GAMES, catalog::ListedLevel, zenith_cube};

/// Ticks after the end of a run by which its result takes presses.
const RESULT_IS_UP: u32 = 130;

fn won(game: &'static Game, level: &ListedLevel) -> Play {
    let mut play = on(game, level).open();
    play.told.borrow_mut().can_share = true;
    follow_proof(&mut play, level);
    play
}

/// A level that is lost with some score.
pub fn lose(play: &mut Play, level: &ListedLevel) {
    play.act(Action::Start);
    play.set_score(5);
    if level.game.id == "zenith-cube" {
        *play.script_mut::<zenith_cube::Referee>().goal_value = 2048;
    }
    if level.game.id == "gem-catcher" {
        for node in play.graph_mut().linear_iter_mut() {
            let falling = node.try_get_script_mut::<night_arcade::gem_catcher::Falling>();
            falling
                .into_iter()
                .for_each(|falling| *falling.deadly = true);
        }
    }
    for turn in 0..60 {
        if level.game.id == "zenith-cube" && play.phase() == Phase::Playing {
            play.act(Action::Aim([-1.0, 0.0, 1.0][turn % 3]));
            play.act(Action::Launch);
            play.act(zenith_cube::GIVE_UP.with(1.0));
        }
        play.wait(RESULT_IS_UP);
        if play.phase() == Phase::Over {
            break;
        }
    }
    play.wait(RESULT_IS_UP);
    assert_eq!(play.phase(), Phase::Over, "{}", level.name);
    assert_eq!(play.state()["won"], false, "{}", level.name);
}

#[test]
fn a_level_starts_with_its_title_hint_marks_and_best_and_has_them_in_pause_too() {
    for (game, level) in first_levels() {
        let info = level.info.clone().unwrap();
        let mut play = on(game, &level).open();
        play.wait(3);
        play.assert_shows(&[
            "CHAPTER 1  ·  LEVEL 1",
            &info.title,
            &info.hint,
            "Not won yet",
        ]);
        assert_eq!(
            play.offered(),
            ["Settings", "Mute", "PLAY", "LEVELS", "MENU"]
        );
        let marks = ["Mark 1", "Mark 2", "Mark 3"].map(|name| text_of(&play, name));
        assert!(marks[0] != marks[1] && marks[1] != marks[2], "{marks:?}");

        follow_proof(&mut play, &level);
        let score = night_arcade::run::grouped(play.score());
        let best = match game.has_ghost {
            true => format!("Best {score}: race its ghost"),
            false => format!("Best score {score}"),
        };
        play.press("AGAIN");
        play.press("Pause");
        play.assert_shows(&[&info.title, &info.hint, &marks[2]]);
        assert_eq!(text_of(&play, "Best"), best);
        assert_eq!(
            play.offered(),
            ["Settings", "Mute", "RESUME", "AGAIN", "LEVELS", "MENU"]
        );
    }
}

fn text_of(play: &Play, widget: &str) -> String {
    play.widget(widget)
        .cast::<fyrox::gui::text::Text>()
        .unwrap()
        .text()
}

#[test]
fn next_opens_the_next_level() {
    for (game, _) in first_levels() {
        let levels = in_chapters(game);
        let mut play = won(game, &levels[0]);
        play.press("NEXT");
        assert_eq!(play.state()["level_name"], levels[1].name);
        assert_eq!(play.state()["total_stars"], 3);
        play.assert_shows(&[&levels[1].title(), "PLAY"]);
    }
}

#[test]
fn a_player_who_keeps_tapping_sees_the_result() {
    for (game, level) in first_levels() {
        let mut play = won(game, &level);
        let mut by_key = won(game, &level);
        let mut seen = won(game, &level);
        seen.wait(RESULT_IS_UP);
        let next = seen.button("NEXT").screen_bounds().center();
        for _ in 0..12 {
            play.tap(next);
            play.wait(19);
            by_key.key(KeyCode::Space);
            by_key.wait(19);
        }
        play.assert_shows(&["LEVEL WON"]);
        by_key.assert_shows(&["LEVEL WON"]);
        by_key.wait(25);
        by_key.key(KeyCode::Space);
        by_key.arcade.finish_loading().unwrap();
        assert_ne!(
            by_key.state()["level_name"],
            level.name,
            "a press after a break counts"
        );
        play.wait(RESULT_IS_UP);
        play.tap(Vector2::new(3.0, 100.0));
        play.wait(3);
        assert_eq!(play.state()["won"], true, "{}", game.id);
    }
}

#[test]
fn a_win_is_shared_with_the_names_of_its_game_and_level() {
    for (game, level) in first_levels() {
        let mut play = won(game, &level);
        play.press("SHARE");
        let shared = play.told.take().shared.remove(0);
        assert_eq!(shared.level.as_ref(), Some(&level.name));
        let boast = format!("I won {} in {} with 3 stars", level.title(), game.name());
        assert!(shared.text.starts_with(&boast), "{}", shared.text);
    }
}

#[test]
fn a_loss_says_so_and_how_far_it_got_sets_no_best_and_leads_on() {
    for (game, level) in first_levels() {
        let mut play = on(game, &level).open();
        play.told.borrow_mut().can_share = true;
        lose(&mut play, &level);
        play.assert_shows(&["LEVEL LOST"]);
        assert!(
            text_of(&play, "Tally").contains(char::is_numeric),
            "{:?}",
            play.texts()
        );
        assert!(
            !play
                .texts()
                .iter()
                .any(|text| text.to_lowercase().contains("new best")),
            "{:?}",
            play.texts()
        );
        assert_eq!(play.state()["new_best"], false, "{}", game.id);
        assert_eq!(
            level.record(&play.saved()),
            Default::default(),
            "{}",
            game.id
        );
        let undo = game.undo.map(|_| "UNDO");
        assert_eq!(
            play.offered(),
            undo.into_iter()
                .chain(["AGAIN", "LEVELS", "MENU"])
                .collect::<Vec<_>>()
        );
        play.press("AGAIN");
        assert_eq!(play.phase(), Phase::Playing, "{}", game.id);
    }
}

#[test]
fn a_lost_puzzle_takes_back_its_last_shot_by_button_or_key_and_the_replay_follows() {
    let game = &zenith_cube::GAME;
    let level = in_chapters(game).remove(1);
    let ways: [fn(&mut Play); 2] = [|play| play.press("UNDO"), |play| play.key(KeyCode::KeyZ)];
    for undo in ways {
        let mut play = on(game, &level).open();
        play.act(Action::Start);
        while play.phase() == Phase::Playing {
            play.act(Action::Aim(-1.0));
            play.act(Action::Launch);
            play.act(zenith_cube::GIVE_UP.with(1.0));
            play.wait(RESULT_IS_UP);
        }
        play.wait(RESULT_IS_UP);
        play.assert_shows(&["LEVEL LOST"]);
        undo(&mut play);
        play.wait(30);
        assert_eq!(play.phase(), Phase::Playing);
        assert_eq!(play.script::<zenith_cube::Launcher>().left, Some(1));
        play.key(KeyCode::KeyP);
        let mut later = Setup {
            storage: play.storage.clone(),
            ..on(game, &level)
        }
        .open();
        later.press("CONTINUE");
        assert_eq!(later.state()["cubes"], play.state()["cubes"]);
    }
}

#[test]
fn the_menu_is_the_endless_games_even_when_the_arcade_was_opened_on_a_level() {
    for (game, level) in first_levels() {
        let mut play = on(game, &level).with_save(NO_TUTORIAL).open();
        play.press("MENU");
        assert_eq!(play.state()["level_name"], Value::Null, "{}", game.id);
        play.press("LEVELS");
        play.press(&level.title());
        play.key(KeyCode::BrowserBack);
        play.arcade.finish_loading().unwrap();
        if play.state()["game"].is_null() {
            play.press(&game.title());
        }
        assert_eq!(play.state()["level_name"], Value::Null, "{}", game.id);
        assert_eq!(play.state()["goal"], Value::Null, "{}", game.id);
    }
}

#[test]
fn the_endless_games_pause_has_a_way_to_its_menu() {
    for game in GAMES {
        let mut play = Setup::game(game, 1).with_save(NO_TUTORIAL).open();
        ["PLAY", "Pause", "MENU"]
            .into_iter()
            .for_each(|button| play.press(button));
        assert_eq!(play.phase(), Phase::Menu, "{}", game.id);
    }
}

#[test]
fn the_tutorial_is_on_the_standard_level_whatever_menu_asks_for_it() {
    let game = &zenith_cube::GAME;
    let mut daily = Setup::game(game, 1).with_save(NO_TUTORIAL);
    daily.options.daily = true;
    for setup in [
        daily,
        Setup::game(game, 1)
            .with_save(NO_TUTORIAL)
            .on_level(game.level("chandelier").unwrap()),
    ] {
        let mut play = setup.open();
        play.press("Tutorial");
        assert_eq!(play.state()["level_name"], Value::Null);
        assert_eq!(play.state()["daily"], Value::Null);
        assert!(
            play.offered().contains(&"SKIP".to_owned()),
            "{:?}",
            play.offered()
        );
    }
}

#[test]
fn a_friend_is_told_how_their_win_compares() {
    let (game, level) = first_levels().next().unwrap();
    let score = proof(&level).score();
    for (to_beat, verdict) in [
        (score - 1, "You beat"),
        (score, "You matched"),
        (score + 1, "Score to beat"),
    ] {
        let mut setup = on(game, &level);
        setup.options.to_beat = Some(to_beat);
        let mut play = setup.open();
        follow_proof(&mut play, &level);
        play.wait(RESULT_IS_UP);
        assert!(
            text_of(&play, "Remark").starts_with(verdict),
            "{:?}",
            play.texts()
        );
    }
}
