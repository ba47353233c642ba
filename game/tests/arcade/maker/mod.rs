//! The Maker, worked as a player works it.

mod building;
pub mod properties;
mod storing;
mod trying;

use crate::harness::*;
use night_arcade::{blueprint::Blueprint, records::MadeLevel};

pub fn library(game: &'static Game, storage: &Memory) -> Play {
    let setup = Setup {
        storage: storage.clone(),
        ..Setup::game(game, 1)
    };
    let mut play = setup.shipped().open();
    play.press("MAKE");
    play
}

pub fn new_level(game: &'static Game) -> Play {
    let mut play = library(game, &Memory::default());
    play.press("NEW");
    play
}

/// Puts a level into storage, as the newest.
pub fn store(blueprint: &Blueprint, storage: &Memory) {
    let name = format!(
        "made-{}-f{:015x}.ron",
        blueprint.game,
        storage.names().len()
    );
    let text = ron::to_string(&MadeLevel::new(blueprint.clone())).unwrap();
    storage.write(&name, text.as_bytes()).unwrap();
}

fn level_files(storage: &dyn Storage) -> Vec<String> {
    let mut names = storage.names();
    names.retain(|name| name.starts_with("made-") && !name.contains("damaged"));
    names
}

/// The newest level in storage.
pub fn stored(storage: &Memory) -> MadeLevel {
    let name = level_files(storage).into_iter().max().unwrap();
    MadeLevel::parse(&storage.read(&name).unwrap().unwrap()).unwrap()
}

fn blueprint(play: &Play) -> Blueprint {
    stored(&play.storage).blueprint
}

fn count(play: &Play, kind: &str) -> usize {
    blueprint(play)
        .pieces
        .iter()
        .filter(|piece| piece.kind == kind)
        .count()
}

/// Where a piece is on screen.
pub fn pixel(play: &Play, piece: usize) -> Vector2<f32> {
    [0, 1]
        .map(|axis| play.number(&format!("/maker/pieces/{piece}/on_screen/{axis}")))
        .into()
}

fn problems(play: &Play) -> Value {
    play.state()["maker"]["problems"].take()
}

fn touch(play: &mut Play, touch: Touch, at: Vector2<f32>) {
    play.input(&[Input::Pointer(Pointer::Finger(0), touch, at)]);
}

/// The finger stays down.
fn slide(play: &mut Play, from: Vector2<f32>, to: Vector2<f32>) {
    touch(play, Touch::Down, from);
    (1..=8).for_each(|step| touch(play, Touch::Move, from.lerp(&to, step as f32 / 8.0)));
    play.wait(15);
}

fn drag(play: &mut Play, from: Vector2<f32>, to: Vector2<f32>) {
    slide(play, from, to);
    touch(play, Touch::Up, to);
}

/// Returns before the first tick of play.
pub fn start_try(play: &mut Play, button: &str) {
    play.wait(25);
    play.tap(play.button(button).screen_bounds().center());
    play.arcade.finish_loading().unwrap();
    assert!(play.state()["maker"].is_null(), "{:?}", play.texts());
}

pub fn wait_for_maker(play: &mut Play) {
    play.until(4000, |play| play.state()["maker"].is_object());
    play.wait(25);
}
