//! Sharing an endless run's score, with its course.

use crate::{
    harness::*,
    moon_flap::{crash, glide_to_score},
};
use night_arcade::{moon_flap::GAME, save::Record, session::Challenge};

#[test]
fn a_result_is_shared_with_its_course_where_the_platform_can() {
    let mut setup = Setup::game(&GAME, 6);
    setup.options.to_beat = Some(1);
    setup.options.to_beat_slowed = Some(50);
    let mut play = setup.open().started();
    assert!(play.shows("Score to beat: 1 at 50%"));
    glide_to_score(&mut play, 2);
    crash(&mut play);
    play.wait(90);
    assert!(play.shows("Beaten: 1 at 50%"));
    assert!(play.find_widget("SHARE").is_none());
    play.told.borrow_mut().can_share = true;
    play.wait(3);
    play.tap_button("SHARE");
    let result = Record::of_score(2);
    let text =
        "I scored 2 in Moon Flap. Can you beat it on the same course in Night Arcade?".to_owned();
    assert_eq!(
        play.told.borrow().shared,
        [Challenge {
            game: "moon-flap",
            level: None,
            seed: 6,
            result,
            text
        }]
    );
    play.tap_button("MENU");
    assert!(
        play.state()["to_beat"].is_null(),
        "the menu leaves the link's course"
    );
    assert_ne!(play.state()["seed"], 6, "the menu leaves the link's course");
}
