//! A level goes from its maker to a friend, and back.

use super::*;
use crate::{
    finite_levels::follow_inputs,
    maker::{library, new_level, start_try, stored, wait_for_maker},
    progress_file::choose,
};
use night_arcade::{GAMES, gem_catcher, moon_flap};

const ADDRESS: &str = "https://example.org/arcade/";

/// A new night, which a basket that stands still lasts.
pub fn cleared_night() -> Play {
    let mut play = new_level(&gem_catcher::GAME);
    play.told.borrow_mut().address = Some(ADDRESS.to_owned());
    assert!(!play.offered().contains(&"SHARE".to_owned()));
    start_try(&mut play, "TRY");
    wait_for_maker(&mut play);
    play
}

fn listed(storage: &Memory) -> usize {
    storage
        .names()
        .iter()
        .filter(|name| name.starts_with("made-"))
        .count()
}

fn paste(play: &mut Play, text: &str) {
    play.told.borrow_mut().clipboard = text.to_owned();
    play.press("PASTE");
    play.arcade.finish_loading().unwrap();
    play.wait(3);
}

fn win(play: &mut Play, code: &str) {
    follow_inputs(play, &SharedLevel::read(code).unwrap().run.inputs);
    play.wait(130);
}

#[test]
fn a_cleared_level_is_given_as_a_link_a_code_and_a_message() {
    let mut play = cleared_night();
    play.press("SHARE");
    let code = shared_code(&play);
    let title = stored(&play.storage).blueprint.title;
    let link = format!("{ADDRESS}#{code}");
    assert_eq!(play.told.borrow().clipboard, link);
    let message = format!("I made “{title}” in Gem Catcher. Can you beat my score of 2? {link}");
    for (button, copied) in [
        ("COPY CODE", &code),
        ("COPY LINK", &link),
        ("COPY MESSAGE", &message),
    ] {
        play.press(button);
        assert_eq!(play.told.borrow().clipboard, *copied);
    }
    play.key(KeyCode::Escape);
    assert_eq!(play.state()["maker"]["title"], title);
    assert_eq!(play.state()["share"], Value::Null);
    assert_eq!(watch(&code)["stars"], 3);
}

#[test]
fn a_friend_is_told_how_to_play_and_sees_two_different_marks() {
    let mut maker = cleared_night();
    maker.press("SHARE");
    let mut friend = land(&shared_code(&maker));
    friend.wait(3);
    friend.assert_shows(&["Steer the basket under the gems"]);
    let texts = friend.texts();
    let marks: Vec<_> = texts
        .iter()
        .filter(|text| text.starts_with("Catch"))
        .collect();
    assert_eq!(marks.len(), 2, "{texts:?}");
    assert!(
        marks[0] == "Catch 1 gem" && marks[1].starts_with("Catch 2 gems"),
        "{marks:?}"
    );
}

#[test]
fn with_no_address_the_code_stands_alone() {
    let mut play = cleared_night();
    play.told.borrow_mut().address = None;
    play.press("SHARE");
    assert_eq!(play.told.borrow().clipboard, shared_code(&play));
    assert_eq!(play.offered(), ["COPY MESSAGE", "COPY CODE", "DONE"]);
}

#[test]
fn a_new_name_and_theme_go_with_the_run_from_before_them() {
    let mut play = cleared_night();
    for button in [
        "Level",
        "Another name",
        "Theme up",
        "Backdrop up",
        "DONE",
        "SHARE",
    ] {
        play.press(button);
    }
    let state = watch(&shared_code(&play));
    assert_eq!(state["stars"], 3);
    assert_eq!(state["level_changed"], false);
}

#[test]
fn a_friend_lands_at_the_start_wins_and_sends_it_back_beside_the_draft() {
    let mut maker = cleared_night();
    maker.press("SHARE");
    let draft = stored(&maker.storage);
    let title = &draft.blueprint.title;
    let first = shared_code(&maker);
    let mut friend = land(&first);
    friend.wait(3);
    friend.assert_shows(&["SENT TO YOU", title, "Score to beat: 2"]);
    assert_eq!(friend.phase(), Phase::Menu);
    friend.press("PLAY");
    // The third gem falls to the right.
    friend.until(600, |play| play.score() == 1);
    while friend.phase() == Phase::Playing {
        let way = friend.state()["falling"]
            .as_array()
            .unwrap()
            .iter()
            .find(|item| item["kind"] != "skull" && item["y"].as_f64() < Some(0.88))
            .map_or(0.0, |gem| {
                gem["x"].as_f64().unwrap() as f32 - friend.number("/basket/x")
            });
        friend.act(Action::Steer((way * 50.0).round().clamp(-1.0, 1.0)));
    }
    let score = friend.score();
    assert!(score > 2);
    friend.press("SHARE");
    assert_eq!(friend.state()["total_stars"], 0);
    let answer = shared_code(&friend);
    assert_eq!(watch(&answer)["score"], score);
    friend.press("COPY MESSAGE");
    let message = friend.told.borrow().clipboard.clone();
    assert!(
        message.contains(&format!("I scored {score}, against your 2.")),
        "{message}"
    );

    for button in ["DONE", "Your levels"] {
        maker.press(button);
    }
    let draft_file = maker
        .storage
        .names()
        .into_iter()
        .find(|name| name.starts_with("made-"))
        .unwrap();
    let before = maker.storage.read(&draft_file).unwrap();
    paste(&mut maker, &answer);
    maker.assert_shows(&[title, &format!("Score to beat: {score}")]);
    maker.assert_shows(&[&format!(
        "Your level is back. They scored {score}, and you scored 2."
    )]);
    assert_eq!(maker.storage.read(&draft_file).unwrap(), before);
    by_link(&format!("#{first}"), &maker.storage).open();
    assert_eq!(stored(&maker.storage).sent, Some(answer));
    assert_eq!(listed(&maker.storage), 2);
}

#[test]
fn a_level_joins_the_list_once_with_its_own_best_and_can_be_copied_and_deleted() {
    for (game, name, title) in [
        (GAMES[0], "lantern_lane", "Lantern Lane"),
        (GAMES[2], "prism", "Prism"),
    ] {
        let code = fixture(name);
        let mut play = land(&code);
        win(&mut play, &code);
        let best = night_arcade::run::grouped(play.score());
        assert!(
            !play
                .offered()
                .iter()
                .any(|button| button.starts_with("NEXT"))
        );
        let storage = play.storage.clone();
        by_link(&format!("#{code}"), &storage).open();
        assert_eq!(listed(&storage), 1);

        let mut play = library(game, &storage);
        play.assert_shows(&[&format!("Sent · Best {best} · 3/3")]);
        play.press(title);
        play.assert_shows(&[&format!("To beat: {best}  ·  Your best: {best}")]);
        assert_eq!(play.state()["total_stars"], 0);
        for button in ["MAKE", "DELETE", title] {
            play.press(button);
        }
        assert_eq!(listed(&storage), 0);
        for button in ["UNDO DELETE", "COPY", title] {
            play.press(button);
        }
        assert_eq!(play.state()["maker"]["cleared"], false);
        assert_eq!(
            stored(&storage).blueprint,
            SharedLevel::read(&code).unwrap().blueprint
        );
        assert_eq!(listed(&storage), 2);
    }
}

#[test]
fn a_puzzles_solution_plays_only_on_asking_and_earns_nothing() {
    let mut play = land(&fixture("prism"));
    play.wait(300);
    assert_eq!(play.phase(), Phase::Menu);
    play.press("SOLUTION");
    play.until(2000, |play| play.state()["stars"] == 3);
    play.press("YOUR TURN");
    assert_eq!(play.phase(), Phase::Playing);
    assert!(play.arcade.shell.run.by_player());
    assert_eq!(play.state()["best"], 0);
}

#[test]
fn a_link_costs_no_unfinished_run_and_its_own_run_is_continued() {
    let mut play = Setup::game(&gem_catcher::GAME, 1)
        .shipped()
        .open()
        .started();
    play.wait(100);
    let fragment = format!("#{}", fixture("first_shower"));
    play.told.borrow_mut().link = Some(link::options(&fragment).unwrap());
    play.tick();
    play.arcade.finish_loading().unwrap();
    play.press("PLAY");
    play.wait(200);
    play.key(KeyCode::KeyP);
    let left_at = play.state()["tick"].take();
    let mut later = by_link(&fragment, &play.storage).open();
    later.press("CONTINUE");
    assert_eq!(later.state()["tick"], left_at);
    later.press("MENU");
    later.press("CONTINUE");
    assert_eq!(later.state()["tick"], 101);
}

#[test]
fn a_sent_level_goes_with_a_progress_file() {
    let code = fixture("prism");
    let mut play = land(&code);
    win(&mut play, &code);
    let saved = choose(&play.storage, "Save to a file", None);
    let elsewhere = choose(
        &Memory::default(),
        "Load from a file",
        saved.told.borrow().file.as_deref(),
    );
    library(GAMES[2], &elsewhere.storage).assert_shows(&["Sent · Best 1,112 · 3/3"]);
}

#[test]
fn a_bad_code_says_why_and_the_arcade_goes_on() {
    let code = fixture("prism");
    let says = |play: &Play, cause: &str| play.texts().iter().any(|text| text.contains(cause));
    let mut play = land(&code[..100]);
    play.wait(3);
    assert_eq!(play.state()["game"], Value::Null);
    assert!(says(&play, "cut short"));

    let mut play = library(GAMES[2], &Memory::default());
    paste(&mut play, "Hello");
    assert!(says(&play, "no level's link or code"));
    paste(&mut play, &code);
    assert!(!says(&play, "No level was opened"));

    let level = SharedLevel::read(&code).unwrap();
    let mut blueprint = level.blueprint.clone();
    blueprint.fields.insert("goal_value".to_owned(), -1);
    let mut play = land(SharedLevel::new(&blueprint, &level.run).unwrap().code());
    play.wait(3);
    assert!(
        says(&play, "its goal value is out of range"),
        "{:?}",
        play.texts()
    );
    assert_eq!(listed(&play.storage), 0);
}

#[test]
fn a_level_from_other_rules_still_plays_and_says_so() {
    let level = SharedLevel::read(&fixture("lantern_lane")).unwrap();
    let mut run = level.run.clone();
    run.rules += 1;
    let mut play = land(SharedLevel::new(&level.blueprint, &run).unwrap().code());
    play.wait(3);
    play.assert_shows(&["This level was won under other rules, so it may play differently here."]);
    assert_eq!(play.state()["level_changed"], true);
    play.press("PLAY");
    assert_eq!(play.phase(), Phase::Playing);
    assert!(!play.graph()[play.node_of::<moon_flap::Ghost>()].visibility());
}

#[test]
fn a_title_stays_text_and_scenery_is_never_a_path() {
    let level = SharedLevel::read(&fixture("prism")).unwrap();
    let mut blueprint = level.blueprint.clone();
    blueprint.title = "../[b]<i>$(x)\"\\{0}".to_owned();
    blueprint.theme = Some("../moon_flap/level.rgs".to_owned());
    let mut play = land(SharedLevel::new(&blueprint, &level.run).unwrap().code());
    play.wait(3);
    play.assert_shows(&[&blueprint.title]);
    let is_plain = |name: &String| {
        name.chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
    };
    assert!(play.storage.names().iter().all(is_plain));
}
