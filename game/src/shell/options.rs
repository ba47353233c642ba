//! What an executor hands to the arcade.

use super::{Challenge, Game};
use crate::{
    input::{Autopilot, Input},
    replay::{Playback, Replay},
};
use anyhow::Result;
use chrono::NaiveDate;
use fyrox::window::{Window, WindowAttributes};
use std::path::PathBuf;

#[derive(Default)]
pub struct Options {
    /// The game to open in place of the launcher.
    pub game: Option<&'static Game>,
    /// A level to play in place of that game's `level.rgs`, as a resource path.
    pub level: Option<PathBuf>,
    /// The seed of every run; without one, each run draws its own.
    pub seed: Option<u64>,
    /// Play today's challenge.
    pub daily: bool,
    /// The score of whoever shared the link that was opened.
    pub to_beat: Option<u32>,
    /// The game speed in percent at which that score was set, if it was under 100.
    pub to_beat_slowed: Option<u32>,
    pub driver: Driver,
    /// Stop after this many ticks, not counting loading.
    pub ticks: Option<u64>,
    /// Draw with the engine's own pipeline and not the lean pass.
    pub engine_renderer: bool,
    /// Hand each run to [`Host::keep_replay`].
    pub record: bool,
    /// The open level may be saved anew at any time, so it is checked before each run.
    pub files_change: bool,
}

/// Who plays.
#[derive(Default)]
pub enum Driver {
    #[default]
    Player,
    /// The game's own built-in player.
    Autopilot,
    /// Another built-in player, made from the run's seed.
    Bot(fn(u64) -> Box<dyn Autopilot>),
    Replay(Playback),
}

impl Options {
    /// Plays a replay, which names its own game and seed.
    pub fn replaying(replay: Replay) -> Result<Self> {
        let game = Game::named(&replay.game)?;
        Ok(Self {
            game: Some(game),
            level: replay.level.as_deref().map(|name| game.level(name)).transpose()?,
            seed: Some(replay.seed),
            driver: Driver::Replay(Playback::new(replay)),
            ..Self::default()
        })
    }
}

/// The platform around the arcade. Every part is optional.
pub trait Host {
    fn vibrate(&mut self, _milliseconds: u32) {}

    /// The window has this size in pixels, at first or after a change.
    fn resized(&mut self, _width: u32, _height: u32) {}

    /// The same, for a host that looks after its window.
    fn window_changed(&mut self, _window: &Window) {}

    /// The window has gone with its graphics context, and the next is made from these attributes.
    fn renew_window(&mut self, _attributes: &mut WindowAttributes) {}

    /// Asked while there is no window: whether the platform is done with the arcade, and waits for it to stop.
    fn has_ended(&self) -> bool {
        false
    }

    /// Pixels at the top of the window that a camera cut-out hides.
    fn cut_out(&self) -> f32 {
        0.0
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// The UTC day, which picks the daily challenge.
    fn today(&self) -> NaiveDate {
        chrono::Utc::now().date_naive()
    }

    fn can_share(&self) -> bool {
        false
    }

    fn share(&mut self, _challenge: &Challenge) {}

    fn poll_gamepads(&mut self) -> Vec<Input> {
        Vec::new()
    }

    /// Files that were served as stand-ins, and have now come in full. Never asked in play, where
    /// decoding them would be a hitch.
    fn late_files(&mut self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Called after every tick but those spent loading. `state` builds the state object.
    fn ticked(&mut self, _state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        Ok(())
    }

    /// Called for every frame, with its draw calls, the interface's included.
    fn drew(&mut self, _draw_calls: usize) {}

    /// Called with the run so far whenever it ends or is left, if [`Options::record`] is set.
    fn keep_replay(&mut self, _replay: &Replay) -> Result<()> {
        Ok(())
    }

    /// The arcade cannot go on, and its window is about to close.
    fn fail(&mut self, _error: anyhow::Error) {}
}

/// A platform with nothing to offer.
impl Host for () {}
