//! What was asked for at launch, by flags or by a link.

use crate::{
    Game,
    catalog::game_named,
    code::SharedLevel,
    replay::{Playback, Replay},
    session::Driver,
};
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

/// The shell never changes these.
#[derive(Default)]
pub struct Options {
    /// The game to open in place of the launcher.
    pub game: Option<&'static Game>,
    /// A level to play in place of that game's `level.rgs`, as a resource path.
    pub level: Option<PathBuf>,
    /// A level from a code, to play in place of either.
    pub shared: Option<Arc<SharedLevel>>,
    /// These came from a link, so the arcade goes on even if its code cannot be played.
    pub is_link: bool,
    /// Why the link's code could not be read.
    pub trouble: Option<String>,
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
    /// Plays a level from a code, or `watches` the run that came with it.
    pub fn sharing(level: SharedLevel, watches: bool) -> Self {
        let driver = match watches {
            true => Driver::Replay(Playback::new(level.replay())),
            false => Driver::Player,
        };
        Self {
            game: Some(level.game),
            shared: Some(Arc::new(level)),
            driver,
            ..Self::default()
        }
    }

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
