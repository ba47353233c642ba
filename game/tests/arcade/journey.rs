//! The way from a game's menu to its ending, and to the arcade's.

use crate::{chapters::in_chapters, finite_levels::*, harness::*};
use night_arcade::{GAMES, catalog::ListedLevel, levels::LevelInfo, run::Record};

pub fn with_stars<'a>(
    setup: Setup,
    levels: impl IntoIterator<Item = &'a ListedLevel>,
    stars: u32,
) -> Setup {
    let mut save = read_save(NO_TUTORIAL.as_bytes()).unwrap();
    for level in levels {
        save.raise_record(
            level.game.id,
            &level.board(),
            Record {
                stars,
                ..Record::default()
            },
        );
    }
    setup.with_save(&save.to_ron().unwrap())
}

/// The result of a level's proof, for a player who has won some others with so many stars.
pub fn win_after<'a>(
    level: &ListedLevel,
    earlier: impl IntoIterator<Item = &'a ListedLevel>,
    stars: u32,
) -> Play {
    let mut play = with_stars(on(level.game, level), earlier, stars).open();
    play.told.borrow_mut().can_share = true;
    follow_proof(&mut play, level);
    play.wait(130);
    play
}

pub fn all_levels() -> Vec<ListedLevel> {
    GAMES.into_iter().flat_map(in_chapters).collect()
}

#[test]
fn the_launcher_and_the_menu_count_the_stars_and_one_tap_opens_the_next_level_to_win() {
    for (game, _) in first_levels() {
        let levels = in_chapters(game);
        let mut play = with_stars(Setup::launcher().shipped(), [&levels[0], &levels[2]], 2).open();
        play.wait(3);
        play.assert_shows(&["4/36", "0/36"]);
        play.press(&game.title());
        play.assert_shows(&["4/36", "LEVEL 2", &levels[1].title()]);
        play.press("NEXT LEVEL");
        assert_eq!(play.state()["level_name"], levels[1].name);
    }
}

#[test]
fn a_chapter_ends_with_its_last_level_or_with_the_last_to_be_won() {
    for (game, _) in first_levels() {
        let levels = in_chapters(game);
        let is_ending = |play: &Play| play.shows("END OF CHAPTER 1");
        assert!(!is_ending(&win_after(&levels[2], &levels[..2], 1)));
        assert!(
            !is_ending(&win_after(&levels[2], &levels[..4], 1)),
            "a level that is won again"
        );
        assert!(is_ending(&win_after(
            &levels[2],
            [0, 1, 3].map(|index| &levels[index]),
            1
        )));
        let mut play = win_after(&levels[3], &levels[..3], 1);
        let words = play
            .script::<night_arcade::levels::Theme>()
            .ending
            .to_string();
        assert!(words.len() > 20);
        play.assert_shows(&["END OF CHAPTER 1", "6 of 12 stars", &words]);
        play.press("NEXT");
        assert_eq!(play.state()["level_name"], levels[4].name);
    }
}

#[test]
fn a_games_ending_leads_to_a_level_that_was_skipped_or_else_to_the_next_game() {
    let levels = in_chapters(GAMES[1]);
    let mut skipped = win_after(&levels[11], &levels[1..11], 1);
    skipped.assert_shows(&["THE END", "13 of 36 stars"]);
    skipped.press("NEXT");
    assert_eq!(skipped.state()["level_name"], levels[0].name);

    let mut whole = win_after(&levels[11], &levels[..11], 3);
    whole.assert_shows(&["EVERY STAR", "36 of 36 stars", "Moon Flap"]);
    whole.press("NEXT");
    assert_eq!(whole.state()["level_name"], "first_flight");
}

#[test]
fn the_arcade_ends_with_whichever_level_is_won_last() {
    let all = all_levels();
    let others = || all.iter().filter(|level| level.id != all[25].id);
    win_after(&all[25], others(), 1).assert_shows(&["ARCADE CHAMPION", "NEXT"]);
    let perfect = win_after(&all[25], others(), 3);
    perfect.assert_shows(&["A PERFECT NIGHT", "108 of 108 stars"]);
    let last = win_after(&all[35], &all, 3);
    assert_eq!(last.offered(), ["AGAIN", "SHARE", "LEVELS", "MENU"]);
}

#[test]
fn a_new_look_has_a_button_and_every_look_a_picture() {
    for (game, level) in first_levels() {
        let mut play = win_after(&level, [], 0);
        let looks = play.script::<night_arcade::levels::Looks>().looks.to_vec();
        assert!(
            looks.iter().all(|look| look.picture.is_some()),
            "{}",
            game.id
        );
        play.press("LOOKS");
        play.press(&looks[1].name);
        assert_eq!(play.saved().look(game.id), 1);
    }
}

#[test]
fn nobody_wins_a_level_without_touching_anything() {
    for level in all_levels() {
        let mut play = on(level.game, &level).unwatched().open().started();
        let patience = if level.game.id == "zenith-cube" {
            300
        } else {
            90 * 60
        };
        for _ in 0..patience {
            if play.phase() == Phase::Playing {
                play.tick();
            }
        }
        assert_eq!(play.state()["won"], false, "{}", level.name);
    }
}

#[test]
fn the_controls_are_shown_until_they_have_been_used_once() {
    let used = [KeyCode::Space, KeyCode::ArrowLeft, KeyCode::Space];
    for ((game, level), key) in first_levels().zip(used) {
        let is_shown = |play: &Play| play.texts().iter().any(|text| text.starts_with("or "));
        let mut play = on(game, &level).open().started();
        play.wait(10);
        assert!(is_shown(&play), "{}", game.id);
        let hint = play.script::<LevelInfo>().hint.to_string();
        assert!(!play.texts().contains(&hint), "{}", game.id);
        play.key(key);
        play.wait(2);
        play.assert_shows(&[&hint]);
        assert!(!is_shown(&play), "{}", game.id);
        let mut later = Setup {
            storage: play.storage.clone(),
            ..on(game, &level)
        }
        .open()
        .started();
        later.wait(10);
        assert!(!is_shown(&later), "{}", game.id);
    }
}
