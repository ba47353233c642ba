//! Tries, the clear check, and copies of the shipped levels.

use super::*;
use crate::{chapters::in_chapters, finite_levels::follow_proof};
use night_arcade::{GAMES, gem_catcher, moon_flap, save::Record};

fn is_cleared(play: &Play) -> bool {
    play.state()["maker"]["cleared"] == true
}

fn copies_are_won_by_their_proofs(game: &'static Game) {
    let levels = in_chapters(game);
    let mut save = Save::default();
    for level in &levels {
        save.raise_record(
            game.id,
            &level.board(),
            Record {
                stars: 1,
                ..Record::default()
            },
        );
    }
    let storage = Setup::launcher().with_save(&save.to_ron().unwrap()).storage;
    let mut play = library(game, &storage);
    let workspace = game.level_tools.workspace();
    for (index, level) in levels.iter().enumerate() {
        play.press("COPY");
        (0..index / 6).for_each(|_| play.press("Later"));
        play.press(&level.title());
        assert_eq!(problems(&play), serde_json::json!([]), "{}", level.name);
        let copy = blueprint(&play);
        assert!(copy.theme.is_some());
        // A level may be half as large again as any of these.
        assert!(
            copy.pieces.len() * 3 <= workspace.most_pieces * 2,
            "{}",
            level.name
        );
        for piece in &copy.pieces {
            let mut farther = piece.place();
            workspace
                .scrolls
                .into_iter()
                .for_each(|axis| farther[axis] *= 1.5);
            assert!(
                workspace.bounds.contains(farther),
                "{}: {piece:?}",
                level.name
            );
        }
        start_try(&mut play, "TRY");
        follow_proof(&mut play, level);
        assert_eq!(play.state()["stars"], 3, "{}", level.name);
        wait_for_maker(&mut play);
        assert!(is_cleared(&play), "{}", level.name);
        play.press("Your levels");
    }
    assert_eq!(
        play.saved().games[game.id].levels,
        save.games[game.id].levels
    );
}

#[test]
fn a_copy_of_each_course_is_won_by_its_proof() {
    copies_are_won_by_their_proofs(GAMES[0]);
}

#[test]
fn a_copy_of_each_night_is_won_by_its_proof() {
    copies_are_won_by_their_proofs(GAMES[1]);
}

#[test]
fn a_copy_of_each_puzzle_is_won_by_its_proof() {
    copies_are_won_by_their_proofs(GAMES[2]);
}

#[test]
fn a_level_that_is_not_won_cannot_be_copied() {
    let mut play = library(GAMES[0], &Memory::default());
    play.press("COPY");
    assert_eq!(play.offered(), ["Back", "NEW"]);
}

/// A basket that stands still lasts the first night, and catches two of its four gems.
fn stand_still(play: &mut Play, button: &str) -> Value {
    start_try(play, button);
    play.until(2000, |play| play.phase() == Phase::Over);
    let stars = play.state()["stars"].take();
    wait_for_maker(play);
    stars
}

#[test]
fn a_change_to_the_play_takes_the_clear_away_and_its_undo_brings_it_back() {
    let mut play = new_level(&gem_catcher::GAME);
    assert_eq!(stand_still(&mut play, "TRY"), 1);
    assert!(is_cleared(&play));
    for button in ["Level", "Another name", "Theme up", "Backdrop up", "DONE"] {
        play.press(button);
    }
    assert!(is_cleared(&play));
    play.tap(pixel(&play, 4));
    play.tap_button("Delete");
    assert!(!is_cleared(&play));
    play.tap_button("Undo");
    assert!(is_cleared(&play));
    assert_eq!(stored(&play.storage).clear.unwrap().marks.three_stars, 50);
}

#[test]
fn the_makers_run_earns_three_stars_even_if_it_lost_a_life() {
    let mut play = new_level(&gem_catcher::GAME);
    play.tap_button("Skull");
    play.tap(Vector2::new(195.0, 250.0));
    assert_eq!(stand_still(&mut play, "TRY"), 1);
    assert!(
        stored(&play.storage)
            .clear
            .unwrap()
            .marks
            .forgives_lost_life
    );
    assert_eq!(stand_still(&mut play, "TRY"), 3);
}

#[test]
fn a_win_from_the_middle_or_at_a_lower_speed_clears_nothing() {
    let mut play = new_level(&gem_catcher::GAME);
    drag(
        &mut play,
        Vector2::new(40.0, 300.0),
        Vector2::new(40.0, 420.0),
    );
    let place = pixel(&play, 5);
    assert_ne!(stand_still(&mut play, "TRY"), 0);
    assert!(!is_cleared(&play));
    assert_eq!(pixel(&play, 5), place);
    play.arcade
        .shell
        .services
        .saves
        .change_preferences(|chosen| chosen.speed = 0.7);
    assert_ne!(stand_still(&mut play, "TRY FROM THE START"), 0);
    assert!(!is_cleared(&play));
    play.assert_shows(&["Won. To clear it, set the game speed to 100% in Settings"]);
}

#[test]
fn a_try_takes_two_ticks_each_way_and_leaves_every_record_and_unfinished_run_alone() {
    let mut endless = Setup::game(&gem_catcher::GAME, 1)
        .shipped()
        .open()
        .started();
    endless.key(KeyCode::ArrowLeft);
    endless.wait(100);
    endless.key(KeyCode::KeyP);
    let storage = endless.storage.clone();
    let others = || {
        let names = storage
            .names()
            .into_iter()
            .filter(|name| !name.starts_with("made-"));
        names
            .map(|name| (storage.read(&name).unwrap(), name))
            .collect::<Vec<_>>()
    };
    let before = others();
    let mut play = library(&gem_catcher::GAME, &storage);
    play.press("NEW");
    play.tap(play.button("TRY").screen_bounds().center());
    assert!(play.until(2, |play| play.phase() == Phase::Playing) <= 2);
    play.wait(100);
    play.tap(play.button("EDIT").screen_bounds().center());
    assert!(play.state()["maker"].is_object() && play.arcade.shell.scene().is_some());
    stand_still(&mut play, "TRY");
    assert_eq!(others(), before);
    ["Your levels", "Back"]
        .into_iter()
        .for_each(|button| play.press(button));
    assert_eq!(play.state()["resumable"], true);
}

#[test]
fn moths_are_laid_where_the_last_try_flew_and_that_flight_catches_them() {
    let mut play = new_level(&moon_flap::GAME);
    let fly = |play: &mut Play| {
        start_try(play, "TRY");
        play.wait(90);
        assert_eq!(play.phase(), Phase::Menu);
        play.tap(play.screen() / 2.0);
        while play.phase() != Phase::Over {
            let state = play.state();
            let towers = state["towers"].as_array().unwrap().iter();
            let x = |pair: &&Value| pair["x"].as_f64().unwrap();
            let ahead = towers
                .filter(|pair| x(pair) > -3.2)
                .min_by(|a, b| x(a).total_cmp(&x(b)));
            let gap = ahead.map_or(1.0, |pair| pair["gap_y"].as_f64().unwrap() as f32);
            if play.number("/bat/y") < gap - 0.72 {
                play.act(Action::Flap)
            } else {
                play.tick()
            }
        }
        let score = play.score();
        wait_for_maker(play);
        score
    };
    let first = fly(&mut play);
    assert!(is_cleared(&play));
    play.tap_button("Lay along the trail");
    let laid = count(&play, "moth") as u32 - 3;
    assert!(laid >= 3, "{laid}");
    assert_eq!(fly(&mut play), first + laid);
}
