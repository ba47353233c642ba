//! What presentation may use besides the run. None of it may decide a run's outcome.

use super::ScriptStatus;
use crate::{
    audio::Mixer,
    replay::Replay,
    run::Action,
    save::{Board, KeyNames, Saves},
    ui::{Gesture, Widget},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::UserInterface,
};

/// The least time from one flash to the next, which keeps them under three a second.
const FLASH_TICKS: u32 = 21;

/// No phone is this wide, in points.
const LARGEST_PHONE: f32 = 500.0;

pub struct Services {
    pub mixer: Mixer,
    pub saves: Saves,
    /// The window's size in pixels.
    pub screen: Vector2<f32>,
    /// Pixels to a point.
    pub pixel_ratio: f32,
    /// False when nobody is watching: there is then no HUD, sound or effect.
    pub presenting: bool,
    /// The share of particles that this device has time for.
    pub detail: f32,
    /// The player wants no shake and no flash.
    pub reduced_motion: bool,
    /// Whether a finger or the mouse button is down on the game.
    pub touching: bool,
    /// What the player did in this tick to buttons that a script looks after.
    pub gestures: Vec<(Widget, Gesture)>,
    /// Actions that the HUD asks for. They enter the next tick as the player's own.
    pub requests: Vec<Action>,
    /// Milliseconds of vibration asked for in this tick.
    pub vibration: u32,
    /// The run that a ghost shows: the player's best on this very course, or the one that a level was sent with.
    pub rival: Option<Replay>,
    /// The id of the open game, and where its run counts.
    pub(crate) game: &'static str,
    pub(crate) board: Board,

    pub(crate) key_names: KeyNames,
    /// The platform has a keyboard, or a key has been pressed.
    pub(crate) has_keyboard: bool,
    /// The platform can save progress to a file, and read one.
    pub(crate) has_files: bool,
    /// A notice that has not been shown yet.
    pub(crate) notice: Option<String>,
    pub(crate) scripts: ScriptStatus,
    /// Ticks since the latest flash.
    pub(crate) since_flash: u32,
    pub(crate) hud: Handle<UserInterface>,
}

impl Services {
    pub(crate) fn new(saves: Saves) -> Self {
        Self {
            mixer: Mixer::default(),
            key_names: KeyNames::load(&saves),
            saves,
            screen: Vector2::new(390.0, 844.0),
            pixel_ratio: 1.0,
            presenting: true,
            detail: 1.0,
            reduced_motion: false,
            touching: false,
            gestures: Vec::new(),
            requests: Vec::new(),
            vibration: 0,
            rival: None,
            game: "",
            board: Board::Standard,

            has_keyboard: false,
            has_files: false,
            notice: None,
            scripts: ScriptStatus::default(),
            since_flash: FLASH_TICKS,
            hud: Handle::NONE,
        }
    }

    /// Whether anybody sees this tick. Music is set even if not, because it outlasts the tick.
    pub(crate) fn is_seen(&self) -> bool {
        self.presenting && !self.scripts.catching_up
    }

    /// Whether the window is wide, and no higher than a phone is wide.
    pub fn is_sideways_phone(&self) -> bool {
        self.screen.x > self.screen.y && self.screen.y / self.pixel_ratio < LARGEST_PHONE
    }

    /// The index of the look that the player's piece wears.
    pub(crate) fn look(&self) -> u32 {
        self.saves.get().look(self.game)
    }

    /// Tells the player something, for a few seconds.
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    /// Asks for a flash that lights up much of the screen, and says whether it may be shown.
    pub fn flash(&mut self) -> bool {
        let allowed = !self.reduced_motion && self.since_flash >= FLASH_TICKS;
        if allowed {
            self.since_flash = 0;
        }
        allowed
    }

    /// Whether the player has just clicked one of these buttons.
    pub fn clicked(&self, buttons: &[Widget]) -> bool {
        buttons
            .iter()
            .any(|button| self.gestures.contains(&(*button, Gesture::Click)))
    }
}
