//! Decides whom a person's input is for: the shell, a button, or the game.

use super::{Input, Intent, KeyCode, Navigator, Reading, Touch, event::START};
use crate::{
    run::{Phase, Run},
    ui::Command,
};
use fyrox::gui::UserInterface;

/// What is on screen when an input comes.
pub struct Situation<'a> {
    pub run: &'a Run,
    /// Nothing in the launcher.
    pub game: Option<StartInputs>,
    pub in_demo: bool,
    pub in_maker: bool,
    /// How many of the settings, the keys and the level select are open, one over the other.
    pub lists: usize,
    /// What a start key or a tap beside the buttons does, on a page where it does anything.
    pub start_command: Option<Command>,
    /// The run has only just ended, so presses were meant for the run and not for its result.
    pub is_too_soon: bool,
    /// The key that takes back a loss, while that can be done.
    pub undo_key: Option<KeyCode>,
    /// The interface that takes input.
    pub ui: Option<&'a UserInterface>,
}

/// What starts a run from a game's menu and its result, besides their buttons.
#[derive(Clone, Copy, Default)]
pub struct StartInputs {
    pub keys: &'static [KeyCode],
    pub any_tap: bool,
}

pub fn route(input: Input, situation: &Situation, navigator: &mut Navigator) -> Option<Intent> {
    use KeyCode::{BrowserBack, Escape, KeyL, KeyM, KeyP};
    let Situation {
        run,
        in_demo,
        is_too_soon,
        ..
    } = *situation;
    let in_list = situation.lists > 0;
    match (input, run.phase) {
        (Input::Press(KeyM), _) if situation.in_maker => Some(Intent::ToggleMute),
        _ if situation.in_maker => Some(Intent::Make(input)),
        (Input::Focus(focused), _) => (!focused).then_some(Intent::LostFocus),
        // Whatever ends a demo does nothing else.
        (Input::Press(_) | Input::Flick(_) | Input::Pointer(_, Touch::Up, _), _) if in_demo => {
            Some(Intent::Launcher)
        }
        _ if in_demo => None,
        (Input::Flick(_), Phase::Playing) => None,
        (Input::Flick(arrow), _) => {
            button(navigator.read(situation.ui?, Input::Press(arrow), true))
        }
        (Input::Press(KeyM), _) => Some(Intent::ToggleMute),
        (Input::Press(Escape | KeyP | BrowserBack), Phase::Playing) => Some(Intent::Pause),
        (Input::Press(Escape | BrowserBack), Phase::Menu) if run.standing().is_try => {
            Some(Intent::Pause)
        }
        (Input::Press(KeyCode::Space | KeyCode::Enter), Phase::Menu) if run.standing().is_try => {
            Some(Intent::Start)
        }
        (Input::Press(KeyP), Phase::Paused) if !in_list => Some(Intent::Resume),
        (Input::Press(BrowserBack), Phase::Paused) if !in_list => Some(Intent::Launcher),
        (Input::Press(BrowserBack), _) if !in_list && situation.game.is_none() => {
            Some(Intent::Quit)
        }
        (Input::Press(KeyL), Phase::Over) => Some(Intent::Share),
        (Input::Pointer(_, Touch::Down, _), _) if is_too_soon => None,
        (Input::Press(key), _) if is_too_soon && key != Escape => None,
        (Input::Press(key), _) if situation.undo_key == Some(key) && !in_list => Some(Intent::Undo),
        _ => route_to_interface(input, situation, navigator),
    }
}

/// Buttons come first. What they pass on is for the game, or may start a run.
fn route_to_interface(
    input: Input,
    situation: &Situation,
    navigator: &mut Navigator,
) -> Option<Intent> {
    let ui = situation.ui?;
    let phase = situation.run.phase;
    let start_inputs = situation.game.unwrap_or_default();
    let start = situation
        .start_command
        .clone()
        .and_then(|command| Intent::of_command(command, phase));
    // A start key may be an arrow, which a player who is moving through the buttons means as one.
    if let Input::Press(key) = input
        && start.is_some()
        && (key == START || start_inputs.keys.contains(&key) && !navigator.is_browsing(ui))
    {
        return start;
    }
    match (navigator.read(ui, input, phase != Phase::Playing), input) {
        (Reading::Passed, _) if phase == Phase::Playing => Some(Intent::Play(input)),
        (Reading::Passed, Input::Pointer(_, Touch::Down, _)) if start_inputs.any_tap => start,
        (reading, _) => button(reading),
    }
}

fn button(reading: Reading) -> Option<Intent> {
    let Reading::Used(widget, command, gesture) = reading else {
        return None;
    };
    Some(Intent::Button(widget, command, gesture))
}
