//! Random keys, taps, sticks, resizes and losses of focus, through every menu and game. `RANDOM_TICKS` says how long.
//!
//! It is here because the engine's log is global, and no other test in this binary writes to it.

use crate::*;
use fyrox::core::{
    algebra::Vector2,
    log::{Log, MessageKind},
};
use night_arcade::{
    app::{Options, Shell},
    input::{Input, KeyCode, Pointer, Touch},
    platform::Headless,
    run::{Dice, Phase, Stream},
    save::Memory,
    ui::buttons,
};
use std::{collections::BTreeSet, env, sync::mpsc::channel};

const WINDOWS: [(f32, f32); 5] = [
    (390.0, 844.0),
    (844.0, 390.0),
    (1280.0, 720.0),
    (1.0, 1.0),
    (4000.0, 200.0),
];

fn random_key(dice: &mut Dice) -> KeyCode {
    use KeyCode::*;
    let common = [
        Space, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, KeyA, KeyW, Digit1, Digit2, Digit3,
    ];
    let rare = [
        Enter,
        Escape,
        Tab,
        PageUp,
        KeyP,
        KeyM,
        KeyL,
        KeyJ,
        BrowserBack,
        KeyC,
        KeyX,
        KeyV,
        KeyT,
        Equal,
    ];
    let keys = if dice.chance(0.85) {
        &common[..]
    } else {
        &rare[..]
    };
    *dice.pick(keys).unwrap()
}

/// One thing that a person might do. A tap on a button notes the button's name.
fn random_inputs(
    arcade: &mut Headless,
    dice: &mut Dice,
    tapped: &mut BTreeSet<String>,
) -> Vec<Input> {
    let pointer = *dice
        .pick(&[Pointer::Mouse, Pointer::Finger(0), Pointer::Finger(1)])
        .unwrap();
    let anywhere = arcade
        .shell
        .services
        .screen
        .map(|side| dice.between(-0.05, 1.05) * side);
    let key = random_key(dice);
    let touch = *dice
        .pick(&[Touch::Down, Touch::Move, Touch::Up, Touch::Cancel])
        .unwrap();
    // Otherwise nearly every run would be paused and left within seconds.
    let kinds = if arcade.shell.run.phase == Phase::Playing && dice.chance(0.9) {
        60.0
    } else {
        100.0
    };
    match dice.between(0.0, kinds) as u32 {
        0..20 => vec![Input::Press(key), Input::Release(key)],
        20..30 => vec![
            *dice
                .pick(&[Input::Press(key), Input::Repeat(key), Input::Release(key)])
                .unwrap(),
        ],
        30..55 => vec![Input::Pointer(pointer, touch, anywhere)],
        55..60 => vec![Input::Stick(dice.spread(1.0)), Input::Flick(key)],
        60..62 => vec![Input::Focus(dice.chance(0.5))],
        62..64 => {
            let (width, height) = *dice.pick(&WINDOWS).unwrap();
            arcade.shell.services.screen = Vector2::new(width, height);
            Vec::new()
        }
        _ => {
            let up = buttons(&arcade.engine.user_interfaces[arcade.shell.front_ui()]);
            let Some(button) = dice.pick(&up) else {
                return Vec::new();
            };
            tapped.insert(button.name().to_owned());
            [Touch::Down, Touch::Up]
                .map(|touch| Input::Pointer(pointer, touch, button.screen_bounds().center()))
                .into()
        }
    }
}

#[test]
fn random_input_causes_no_panic_and_no_logged_error() {
    let ticks: u32 = env::var("RANDOM_TICKS").map_or(30_000, |count| count.parse().unwrap());
    let (listener, log) = channel();
    Log::set_log_info(false);
    Log::add_listener(listener);
    let options = Options {
        seed: Some(1),
        ..Options::default()
    };
    let mut arcade = Headless::start(
        Shell::new(options, Box::new(Memory::default()), Box::new(())),
        &data(),
    )
    .unwrap();
    let mut dice = Dice::new(1, Stream::Rules);
    let mut tapped = BTreeSet::new();
    let mut seen = BTreeSet::new();
    for tick in 0..ticks {
        if dice.chance(0.25) {
            random_inputs(&mut arcade, &mut dice, &mut tapped)
                .into_iter()
                .for_each(|input| arcade.shell.input(input));
        }
        arcade
            .tick()
            .and_then(|()| arcade.finish_loading())
            .unwrap_or_else(|error| panic!("tick {tick}: {error:#}"));
        let state = arcade.state();
        seen.extend(
            state["game"]
                .as_str()
                .map(|game| format!("{game} {}", state["phase"].as_str().unwrap())),
        );
        let error = log
            .try_iter()
            .find(|message| message.kind == MessageKind::Error);
        assert_eq!(error.map(|message| message.content), None, "tick {tick}");
    }
    for place in games()
        .flat_map(|game| ["menu", "playing", "paused"].map(|phase| format!("{game} {phase}")))
    {
        assert!(seen.contains(&place), "it never came to {place}: {seen:?}");
    }
    // One of each of the Maker's pages.
    for button in ["NEW", "TRY", "Another name"] {
        assert!(
            tapped.contains(button),
            "it never came to {button}: {tapped:?}"
        );
    }
    println!(
        "{ticks} ticks: {} phases of games, and {} buttons: {tapped:?}",
        seen.len(),
        tapped.len()
    );
}
