mod chapters;
mod course;
mod look;
mod pieces;
mod rules;
mod screens;

use crate::harness::*;
use night_arcade::moon_flap::*;

fn open(seed: u64) -> Play {
    Setup::game(&GAME, seed).open()
}

/// Each pair's middle and gap, from left to right.
fn pairs(play: &Play) -> Vec<(Vector2<f32>, f32)> {
    let pairs = play
        .graph()
        .children_with::<TowerPair>(play.node_of::<Towers>());
    pairs.map(|(_, middle, pair)| (middle, *pair.gap)).collect()
}

/// Sets the bat so that the next tick leaves it at this height.
fn hold_bat(play: &mut Play, y: f32) {
    let node = play.node_of::<Bat>();
    let gravity = *play.script::<Bat>().gravity;
    play.script_mut::<Bat>().vertical_speed = -gravity * TICK;
    play.graph_mut()[node].set_position_xyz(-2.2, y, 0.0);
}

/// Plays one tick with the bat in the middle of the next gap.
pub fn glide(play: &mut Play) {
    let next = pairs(play)
        .into_iter()
        .find(|(middle, _)| middle.x > -3.2)
        .unwrap();
    hold_bat(play, next.0.y);
    play.tick();
    assert_eq!(play.phase(), Phase::Playing);
}

pub fn glide_to_score(play: &mut Play, score: u32) {
    while play.score() < score {
        glide(play);
    }
}

pub fn crash(play: &mut Play) {
    hold_bat(play, -4.0);
    play.tick();
    assert_eq!(play.phase(), Phase::Over);
}
