//! The fullest levels, won by a hand that never rests, still fit in one chat message.

use super::*;
use crate::maker::{library, start_try, store, wait_for_maker};
use night_arcade::{
    blueprint::{Blueprint, Kit, Piece},
    gem_catcher, moon_flap,
    run::{Dice, Stream},
    zenith_cube,
};

/// Discord takes 2,000, with the address.
const LONGEST: usize = 1900;

/// Opens a level that has all the pieces that fit, and begins a try.
fn try_fullest(game: &'static Game, fill: impl FnOnce(&mut Blueprint, &Kit)) -> Play {
    let mut play = library(game, &Memory::default());
    let kit = Kit::new(game, &play.arcade.engine.resource_manager);
    let mut blueprint = Blueprint {
        title: "The Longest Name That Fits!!".to_owned(),
        hint: "Quickly: jump, dodge, weave, and mix up every sixty letters?".to_owned(),
        theme: None,
        backdrop: None,
        ..kit.first_blueprint()
    };
    fill(&mut blueprint, &kit);
    assert_eq!(blueprint.pieces.len(), kit.workspace.most_pieces);
    store(
        &kit.read(&kit.build(&blueprint).unwrap().scene.graph),
        &play.storage,
    );
    for button in ["COPY", "Back", "The Longest"] {
        play.press(button);
    }
    start_try(&mut play, "TRY");
    play
}

fn piece(kind: &str, x: f32, y: f32) -> Piece {
    let mut piece = Piece::of_kind(kind);
    piece.set_place(Vector2::new(x, y));
    piece
}

fn assert_fits(mut play: Play) {
    let ticks = play.arcade.shell.run.tick;
    wait_for_maker(&mut play);
    play.press("SHARE");
    let code = shared_code(&play);
    println!("{} letters for {ticks} ticks: {code}", code.len());
    assert!(code.len() < LONGEST);
    assert_eq!(watch(&code)["stars"], 3);
    assert_eq!(
        SharedLevel::read(&code).unwrap().run.outcome.record().stars,
        3
    );
}

#[test]
fn the_fullest_night_with_a_dragging_finger() {
    let mut dice = Dice::new(1, Stream::Rules);
    let mut play = try_fullest(&gem_catcher::GAME, |blueprint, _| {
        blueprint.pieces = vec![piece("wave", 0.0, 0.0)];
        for index in 1..240 {
            let kind = dice
                .pick(&["diamond", "emerald", "ruby", "sapphire", "wing_gem"])
                .unwrap();
            let y = (index as f32 * 6.25 + dice.spread(2.0)).round() / 10.0;
            blueprint.pieces.push(Piece {
                group: Some(0),
                ..piece(kind, dice.spread(24.0).round() / 10.0, y)
            });
        }
    });
    let mut finger = Vector2::new(195.0, 690.0);
    play.input(&[Input::Pointer(Pointer::Finger(0), Touch::Down, finger)]);
    // It chases the lowest gem with a tremor, and sends an event on every tick.
    while play.phase() == Phase::Playing {
        let state = play.state();
        let mut falling = state["falling"].as_array().unwrap().iter();
        let lowest = falling.find(|gem| gem["y"].as_f64() < Some(0.86));
        let wanted = lowest.map_or(0.5, |gem| gem["x"].as_f64().unwrap() as f32) * 390.0;
        finger.x += (wanted - finger.x) * 0.12 + dice.error(1.0);
        play.input(&[Input::Pointer(Pointer::Finger(0), Touch::Move, finger)]);
    }
    assert_fits(play);
}

#[test]
fn the_fullest_course_with_a_tapping_finger() {
    let mut dice = Dice::new(1, Stream::Rules);
    let mut play = try_fullest(&moon_flap::GAME, |blueprint, _| {
        blueprint.pieces = vec![piece("roost", 204.0, 1.0)];
        for index in 1..90 {
            let x = (12.0 + index as f32 * 4.3 + dice.spread(1.0)).round() / 2.0;
            let mut placed = piece("moth", x, dice.spread(12.0).round() / 5.0);
            if index % 3 == 0 {
                placed = piece("tower_pair", x, 1.0 + dice.spread(2.0).round() / 5.0);
                placed
                    .fields
                    .insert("gap".to_owned(), 5000 + 50 * dice.spread(10.0) as i32);
            }
            blueprint.pieces.push(placed);
        }
    });
    play.wait(5);
    play.tap(play.screen() / 2.0);
    while play.phase() == Phase::Playing {
        match play.number("/bat/y") < 0.2 + dice.spread(0.2) && play.number("/bat/vy") < 0.0 {
            true => play.tap(play.screen() / 2.0),
            false => play.tick(),
        }
    }
    assert_fits(play);
}

#[test]
fn the_fullest_puzzle_with_a_mouse_that_wanders_for_three_minutes() {
    let mut dice = Dice::new(1, Stream::Rules);
    let mut play = try_fullest(&zenith_cube::GAME, |blueprint, _| {
        let shot = blueprint
            .pieces
            .iter()
            .find(|piece| piece.kind == "shot")
            .unwrap()
            .place();
        let valued = |mut piece: Piece, value: i32| {
            piece.fields.insert("value".to_owned(), value);
            piece
        };
        let cube = |index: i32| {
            valued(
                piece(
                    "cube",
                    (index % 5 - 2) as f32 * 1.06,
                    11.7 - (index / 5) as f32,
                ),
                2 << (index * 2 % 7),
            )
        };
        blueprint.pieces = (0..36).map(cube).collect();
        blueprint.pieces[35].fields.insert("value".to_owned(), 256);
        blueprint
            .pieces
            .extend((0..12).map(|index| valued(piece("shot", shot.x, 11.7 - index as f32), 256)));
        blueprint.fields.insert("goal_value".to_owned(), 512);
    });
    let mut mouse = Vector2::new(195.0, 760.0);
    let mut wanted = mouse.x;
    for _ in 0..3 * 60 * 60 {
        if dice.chance(1.0 / 60.0) {
            wanted = dice.between(40.0, 350.0);
        }
        mouse.x += (wanted - mouse.x) * 0.1 + dice.error(0.5);
        play.input(&[Input::Pointer(Pointer::Mouse, Touch::Move, mouse)]);
    }
    play.tap(Vector2::new(86.0, 760.0));
    play.until(600, |play| play.phase() == Phase::Over);
    assert_fits(play);
}
