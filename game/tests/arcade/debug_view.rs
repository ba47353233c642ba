//! The debug view's keys and shapes, and that a run with it counts for nothing.

use crate::{finite_levels::*, harness::*};
use night_arcade::{
    guides::{DEADLY, Guides, HIT},
    moon_flap,
};

#[test]
fn a_level_that_is_won_under_the_debug_view_earns_nothing_and_the_next_run_counts() {
    for (game, level) in first_levels() {
        let mut play = on(game, &level).open();
        play.key(KeyCode::F3);
        follow_proof(&mut play, &level);
        assert_eq!(play.state()["stars"], 3, "{}", game.id);
        assert_eq!(play.state()["new_best"], false, "{}", game.id);
        assert_eq!(level.record(&play.saved()).stars, 0, "{}", game.id);

        play.key(KeyCode::F3);
        play.arcade.restart(5).unwrap();
        follow_proof(&mut play, &level);
        assert_eq!(level.record(&play.saved()).stars, 3, "{}", game.id);
    }
}

#[test]
fn closing_the_view_does_not_make_an_endless_run_count_again() {
    let mut play = Setup::game(&moon_flap::GAME, 1).open().started();
    play.key(KeyCode::F3);
    play.key(KeyCode::F3);
    crate::moon_flap::glide_to_score(&mut play, 2);
    crate::moon_flap::crash(&mut play);
    assert_eq!(play.state()["best"], 0);
    let (cause, _) = play.arcade.shell.debugger.last_death.clone().unwrap();
    assert_eq!(cause, "the ground");
}

#[test]
fn its_keys_stop_step_and_slow_the_clock_only_while_it_is_open() {
    let mut play = Setup::game(&moon_flap::GAME, 1).open().started();
    let mut pace_after = |key| {
        play.key(key);
        (
            play.arcade.shell.pace(),
            play.arcade.shell.debugger.take_step(),
        )
    };
    assert_eq!(pace_after(KeyCode::F6), (1.0, false));
    assert_eq!(pace_after(KeyCode::F3), (1.0, false));
    assert_eq!(pace_after(KeyCode::F8), (0.25, false));
    assert_eq!(pace_after(KeyCode::F6), (0.0, false));
    assert_eq!(pace_after(KeyCode::F7), (0.0, true));
    assert_eq!(pace_after(KeyCode::F3), (1.0, false));
}

#[test]
fn each_game_shows_what_hits_and_what_ends_a_run() {
    for (game, level) in first_levels() {
        let play = on(game, &level).open().started();
        let mut guides = Guides::empty(play.graph());
        (game.hit_shapes)(play.graph(), &mut guides);
        let has = |color| guides.lines.iter().any(|line| line.color == color);
        assert!(has(HIT), "{}", game.id);
        // No skull has fallen yet.
        assert_eq!(has(DEADLY), game.id != "gem-catcher", "{}", game.id);
    }
}
