//! What a player wants of the shell.

use super::Input;
use crate::{
    run::{LevelId, Phase},
    ui::{Command, Gesture, Widget},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    /// Start the run whose menu is up.
    Start,
    Pause,
    Resume,
    /// Give up the open run, if there is one, for another.
    NewRun(RunChoice),
    Launcher,
    Settings,
    LevelSelect,
    Looks,
    Maker,
    SaveProgress,
    LoadProgress,
    ToggleMute,
    Share,
    /// Hand the level that is being shared to the platform's share sheet.
    Send,
    /// Put this on the clipboard.
    Copy(String),
    /// Take back the move that lost a level.
    Undo,
    Quit,
    LostFocus,
    Button(Widget, Command, Gesture),
    /// Input for the game's own controls.
    Play(Input),
    /// Input for the Maker, which works its own buttons.
    Make(Input),
}

/// Each way in which a player can ask for a run.
#[derive(Debug, Clone, PartialEq)]
pub enum RunChoice {
    /// The menu of the game with this id.
    Game(String),
    /// The menu of the endless game.
    Menu,
    Retry,
    /// Carry on the unfinished run.
    Continue,
    /// The menu or the start of another level.
    Level(LevelId),
    NextLevel,
    NextToWin,
    Tutorial,
    Daily,
    WatchBest,
    /// The best run in today's challenge.
    WatchDaily,
    RaceBest,
}

impl Intent {
    /// What a button's command asks for in a phase, if anything.
    pub fn of_command(command: Command, phase: Phase) -> Option<Self> {
        Some(match (command, phase) {
            (Command::Start | Command::StartOver, Phase::Menu) => Self::Start,
            (Command::Continue, Phase::Menu) => Self::NewRun(RunChoice::Continue),
            (Command::Tutorial, Phase::Menu) => Self::NewRun(RunChoice::Tutorial),
            (Command::Next, Phase::Over) => Self::NewRun(RunChoice::NextLevel),
            (Command::NextToWin, Phase::Menu) => Self::NewRun(RunChoice::NextToWin),
            (Command::Watch, Phase::Menu) => Self::NewRun(RunChoice::WatchBest),
            (Command::Race, Phase::Menu) => Self::NewRun(RunChoice::RaceBest),
            (Command::Looks, Phase::Menu | Phase::Over) => Self::Looks,
            (Command::Undo, Phase::Over) => Self::Undo,
            (Command::Start, Phase::Over | Phase::Paused) => Self::NewRun(RunChoice::Retry),
            (Command::Menu, _) => Self::NewRun(RunChoice::Menu),
            (Command::Daily, Phase::Menu) => Self::NewRun(RunChoice::Daily),
            (Command::Open(game), _) => Self::NewRun(RunChoice::Game(game)),
            (Command::Make, Phase::Menu | Phase::Paused | Phase::Over) => Self::Maker,
            (Command::Pause | Command::Edit, _) => Self::Pause,
            (Command::Resume, _) => Self::Resume,
            (Command::Leave, _) => Self::Launcher,
            (Command::Mute, _) => Self::ToggleMute,
            (Command::Settings, Phase::Menu | Phase::Paused | Phase::Over) => Self::Settings,
            (Command::Levels, Phase::Menu | Phase::Paused | Phase::Over) => Self::LevelSelect,
            (Command::Share, Phase::Over) => Self::Share,
            _ => return None,
        })
    }
}
