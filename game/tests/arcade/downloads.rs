//! A platform that downloads each game, and has a Back button of its own.

use crate::harness::*;
use night_arcade::{GAMES, app::Download};

fn launcher_with(download: Download) -> Play {
    let mut play = Setup::launcher().open();
    play.told.borrow_mut().download = Some(download);
    play.wait(30);
    play
}

#[test]
fn a_download_says_that_it_waits_can_be_left_and_goes_on_by_itself() {
    let mut play = launcher_with(Download::Waiting);
    play.key(KeyCode::Enter);
    play.wait(30);
    play.assert_shows(&["No connection. Trying again…", "BACK"]);
    play.key(KeyCode::Escape);
    play.wait(30);
    assert!(play.arcade.shell.ready());

    play.key(KeyCode::Enter);
    play.wait(30);
    play.told.borrow_mut().download = None;
    play.arcade.finish_loading().unwrap();
    assert_eq!(play.state()["game"], GAMES[0].id);
}

#[test]
fn the_demo_waits_for_its_game_behind_the_launcher() {
    let mut play = launcher_with(Download::Waiting);
    play.wait(1500);
    assert!(play.arcade.shell.ready());
    assert_eq!(play.state()["demo"], false);
    play.told.borrow_mut().download = None;
    play.tick();
    assert_eq!(play.state()["demo"], true);
}

#[test]
fn going_back_in_mid_run_keeps_the_run() {
    let mut play = Setup::game(GAMES[1], 1).open().started();
    play.wait(10);
    for game in [None, Some(GAMES[1])] {
        play.told.borrow_mut().link = Some(Options {
            game,
            ..Options::default()
        });
        play.tick();
        play.arcade.finish_loading().unwrap();
        assert_eq!(play.state()["game"].as_str(), game.map(|game| game.id));
    }
    assert_eq!(play.state()["resumable"], true);
}
