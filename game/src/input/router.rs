//! Decides whom a person's input is for: the shell, a button, or the game.

use super::{Input, Intent, KeyCode, Navigator, Reading, RunChoice, Touch, event::START};
use crate::{
    engine::SceneGraph,
    run::{Phase, Run},
    ui::{Command, CommandButton, covered},
};
use fyrox::gui::UserInterface;

/// What is on screen when an input comes.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub run: &'a Run,
    /// Nothing in the launcher.
    pub game: Option<StartInputs>,
    pub in_demo: bool,
    /// How many of the settings, the keys and the level select are open, one over the other.
    pub lists: usize,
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
    let (Situation { run, in_demo, .. }, in_list) = (*situation, situation.lists > 0);
    match (input, run.phase) {
        (Input::Focus(focused), _) => (!focused).then_some(Intent::LostFocus),
        // Whatever ends a demo does nothing else.
        (Input::Press(_) | Input::Flick(_) | Input::Pointer(_, Touch::Up, _), _) if in_demo => Some(Intent::Launcher),
        _ if in_demo => None,
        (Input::Flick(_), Phase::Playing) => None,
        (Input::Flick(arrow), _) => button(navigator.read(situation.ui?, Input::Press(arrow), true)),
        (Input::Press(KeyM), _) => Some(Intent::ToggleMute),
        (Input::Press(Escape | KeyP | BrowserBack), Phase::Playing) => Some(Intent::Pause),
        (Input::Press(KeyP), Phase::Paused) if !in_list => Some(Intent::Resume),
        (Input::Press(BrowserBack), Phase::Paused) if !in_list => Some(Intent::Launcher),
        (Input::Press(BrowserBack), _) if !in_list && situation.game.is_none() => Some(Intent::Quit),
        (Input::Press(KeyL), Phase::Over) => Some(Intent::Share),
        // Presses just after game over were meant for the run, and must not land on a button of its result.
        (Input::Pointer(_, Touch::Down, _), Phase::Over) if !run.may_restart => None,
        (Input::Press(key), Phase::Over) if !run.may_restart && key != Escape => None,
        _ => route_to_interface(input, situation, navigator),
    }
}

/// Buttons come first. What they pass on is for the game, or may start a run.
fn route_to_interface(input: Input, situation: &Situation, navigator: &mut Navigator) -> Option<Intent> {
    let (ui, phase) = (situation.ui?, situation.run.phase);
    let awaits_start = matches!(phase, Phase::Menu | Phase::Over) && situation.lists == 0 && !covered(ui);
    let start = situation.game.filter(|_| awaits_start);
    // A start key may be an arrow, which a player who is moving through the buttons means as one.
    if let (Input::Press(key), Some(start)) = (input, start)
        && (key == START || start.keys.contains(&key) && !navigator.is_browsing(ui))
    {
        return Intent::of_command(Command::Start, phase);
    }
    match (navigator.read(ui, input, phase != Phase::Playing), input) {
        (Reading::Passed, _) if phase == Phase::Playing => Some(Intent::Play(input)),
        (Reading::Passed, Input::Pointer(_, Touch::Down, _)) if start?.any_tap => {
            Intent::of_command(Command::Start, phase)
        }
        (Reading::Used(widget, Command::Start, _), _)
            if ui.try_get_of_type::<CommandButton>(widget).is_ok_and(|button| *button.continues) =>
        {
            Some(Intent::NewRun(RunChoice::Continue))
        }
        (reading, _) => button(reading),
    }
}

fn button(reading: Reading) -> Option<Intent> {
    let Reading::Used(widget, command, gesture) = reading else { return None };
    Some(Intent::Button(widget, command, gesture))
}
