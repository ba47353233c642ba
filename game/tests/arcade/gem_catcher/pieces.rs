//! Each piece, dropped by itself into a run in which nothing else falls.

use super::*;
use fyrox::core::futures::executor::block_on;

const SPEED: f32 = 240.0;

/// Lets a prefab fall from a place in playfield pixels.
pub fn drop_in(play: &mut Play, name: &str, x: f32, y: f32) -> Handle<Node> {
    let prefab: ModelResource = block_on(
        play.arcade
            .engine
            .resource_manager
            .request(GAME.path(&format!("prefabs/{name}.rgs"))),
    )
    .unwrap();
    let node = hang_prefab(play, &prefab, Vector2::new(x, y));
    play.graph_mut().script_mut::<Falling>(node).unwrap().speed = SPEED;
    node
}

pub fn let_all_fall(play: &mut Play) {
    play.until(600, |play| falling(play).is_empty());
}

#[test]
fn a_winged_gem_swings_out_by_its_reach_and_lands_where_it_was_placed() {
    let mut play = calm();
    drop_in(&mut play, "wing_gem", BASKET.x, 0.0);
    let mut path = Vec::new();
    while let Some(&(_, place, _)) = falling(&play).first() {
        path.push(place.x);
        play.tick();
    }
    assert_near(
        path.iter().copied().fold(0.0, f32::max),
        BASKET.x + 120.0,
        0.5,
    );
    assert_near(*path.last().unwrap(), BASKET.x, 8.0);
    assert_eq!(play.score(), 1);
}

#[test]
fn a_geode_bursts_into_gems_a_step_apart_and_is_no_point_itself() {
    let mut play = calm();
    drop_in(&mut play, "geode", BASKET.x, 0.0);
    play.until(200, |play| falling(play).len() > 1);
    let lanes: Vec<_> = falling(&play)
        .iter()
        .map(|(_, place, _)| place.x.round())
        .collect();
    assert_eq!(lanes, [225.0, 270.0, 315.0]);
    assert_near(
        BASKET.y - falling(&play)[0].1.y,
        1.6 * SPEED,
        2.0 * SPEED * TICK,
    );
    assert_eq!(play.score(), 0);
}

#[test]
fn a_hunter_finds_a_still_basket_and_misses_one_that_steps_aside_late() {
    for (steps_aside, lives) in [(false, 2.0), (true, 3.0)] {
        let mut play = calm();
        drop_in(&mut play, "hunter", 60.0, 0.0);
        play.until(300, |play| falling(play)[0].1.y > BASKET.y - 0.5 * SPEED);
        play.act(Action::Steer(f32::from(u8::from(steps_aside))));
        let_all_fall(&mut play);
        assert_eq!(play.number("/lives"), lives);
    }
}

#[test]
fn a_heart_gives_a_life_back_but_no_fourth_and_no_point() {
    let mut play = calm();
    catch(&mut play, true);
    for _ in 0..2 {
        drop_in(&mut play, "heart", BASKET.x, 700.0);
        let_all_fall(&mut play);
        assert_eq!((play.number("/lives"), play.score()), (3.0, 0));
    }
}

#[test]
fn a_charm_doubles_the_baskets_width_for_nine_seconds() {
    let mut play = calm();
    let catches_wide = |play: &mut Play| {
        let before = play.score();
        drop_in(play, "ruby", BASKET.x + 70.0, 780.0);
        let_all_fall(play);
        play.score() > before
    };
    assert!(!catches_wide(&mut play));
    for _ in 0..2 {
        drop_in(&mut play, "charm", BASKET.x, 780.0);
        let_all_fall(&mut play);
    }
    play.wait(8 * 60);
    assert!(catches_wide(&mut play));
    play.wait(60);
    assert!(!catches_wide(&mut play));
    assert!(play.graph().find_by_name_from_root("Wings").is_none());
}
