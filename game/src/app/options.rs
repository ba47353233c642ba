//! What was asked for at launch, by flags or by a link.

use crate::{
    Game,
    catalog::game_named,
    replay::{Playback, Replay},
    session::Driver,
};
use anyhow::Result;
use std::path::PathBuf;

/// The shell never changes these.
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
    /// Open with an unfinished run, and fail if there is none: that of the level or the daily, or else the latest.
    pub resume: bool,
    /// The node to begin the level at: its name, or its index as `#17`.
    pub from: Option<String>,
    /// Stop after this many ticks, not counting loading.
    pub ticks: Option<u64>,
    /// Keep the window open on its last frame, once those ticks are played.
    pub hold: bool,
    /// Draw with the engine's own pipeline and not the lean pass.
    pub engine_renderer: bool,
    /// Open with the debug view.
    pub debug: bool,
    /// Hand each run to the host's `keep_replay`.
    pub record: bool,
    /// The open level may be saved anew at any time, so it is checked before each run.
    pub files_change: bool,
}

impl Options {
    /// Plays a replay, which names its own game and seed.
    pub fn replaying(replay: Replay) -> Result<Self> {
        let game = game_named(&replay.game)?;
        Ok(Self {
            game: Some(game),
            level: replay
                .level
                .as_deref()
                .map(|name| game.level(name))
                .transpose()?,
            seed: Some(replay.seed),
            driver: Driver::Replay(Playback::new(replay)),
            ..Self::default()
        })
    }
}
