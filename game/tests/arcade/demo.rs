//! The demo that an idle launcher plays.

use crate::harness::*;
use night_arcade::GAMES;

#[test]
fn left_alone_the_launcher_shows_each_game_in_silence_and_any_key_ends_that() {
    let mut play = Setup::launcher().open();
    let saved = play.saved();
    for game in GAMES {
        play.wait(1100);
        assert!(play.state()["game"].is_null());
        play.until(200, |play| !play.arcade.shell.ready());
        play.arcade.finish_loading().unwrap();
        play.wait(300);
        assert_eq!(play.state()["game"], game.id);
        assert_eq!(play.state()["demo"], true);
        assert_eq!(play.phase(), Phase::Playing);
        assert_eq!(peak(&play.listen(0.1)), 0.0);
        if game.id == "gem-catcher" {
            play.until(1500, |play| play.state()["game"].is_null());
        } else {
            play.key(KeyCode::Space);
        }
    }
    play.wait(30);
    play.key(KeyCode::Space);
    play.arcade.finish_loading().unwrap();
    assert!(play.arcade.shell.run.by_player());
    assert_eq!(play.phase(), Phase::Menu);
    assert_eq!(play.saved(), saved);
}
