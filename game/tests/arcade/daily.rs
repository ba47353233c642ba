//! The daily challenge.

use crate::{
    harness::*,
    records::{kept, unseeded},
};
use chrono::NaiveDate;
use night_arcade::{GAMES, moon_flap::GAME, records::daily_seed, save::Board};

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

#[test]
fn a_copy_left_on_yesterdays_challenge_keeps_todays_replay() {
    let storage = Memory::default();
    let on_daily = |date| {
        let mut play = Setup {
            storage: storage.clone(),
            ..Setup::game(&GAME, 1)
        }
        .open();
        play.told.borrow_mut().day = day(date);
        play.press("DAILY");
        play.set_score(10 - date);
        play
    };
    let mut left = on_daily(2);
    on_daily(3).key(KeyCode::KeyP);
    left.told.borrow_mut().day = day(3);
    left.key(KeyCode::KeyP);
    assert_eq!(
        kept(&left, "daily-moon-flap.ron").seed,
        daily_seed(&GAME, day(3))
    );
}

#[test]
fn the_daily_challenge_is_one_seed_for_everyone_and_has_its_own_record() {
    assert_eq!(
        [0, 1, 2].map(|index| daily_seed(GAMES[index], day(2))),
        [2027010205, 2027010288, 2027010218]
    );
    for game in GAMES {
        let start = |date| {
            let mut play = unseeded(game);
            play.told.borrow_mut().day = day(date);
            play.tap_button("DAILY");
            assert_eq!(play.phase(), Phase::Playing);
            play
        };
        let mut play = start(2);
        assert_eq!(play.state(), start(2).state());
        assert_ne!(play.state()["seed"], start(3).state()["seed"]);
        play.set_score(7);
        play.wait(2);
        assert!(play.shows("Daily 2027-01-02"));
        assert_eq!(play.state()["new_best"], true);
        let best = |board| play.saved().record(game.id, &board).score;
        assert_eq!(
            [
                Board::Daily("2027-01-02".into()),
                Board::Daily("2027-01-03".into()),
                Board::Standard
            ]
            .map(best),
            [7, 0, 0]
        );
        play.until(40_000, |play| play.phase() == Phase::Over);
        play.wait(130);
        let saved = play.saved();
        let lines = saved.top_ten(game.id, &Board::Daily("2027-01-02".into()));
        assert_eq!(lines[0].date, "2027-01-02");
        play.tap_button("MENU");
        assert!(play.state()["daily"].is_null());
        assert_eq!(play.state()["best"], 0);
        assert_eq!(play.saved().best(game.id), 0);
    }
}
