//! Where the player is, for a platform that has an address or a Back button.

use super::screen::Screen;
use crate::run::{Phase, Run};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place<'a> {
    /// The game that is open or on its way. Nothing in the launcher.
    pub game: Option<&'static str>,
    /// Nothing for the standard level.
    pub level: Option<&'a str>,
    pub is_daily: bool,
    /// The score of a friend's link.
    pub to_beat: Option<u32>,
    pub is_downloading: bool,
    /// A page such as Settings or LEVELS is up, which Back should close.
    pub is_covered: bool,
    pub is_in_play: bool,
}

impl<'a> Place<'a> {
    pub(super) fn of(screen: &'a Screen, run: &Run, is_covered: bool) -> Self {
        let request = screen.request();
        Self {
            game: request.map(|request| request.game().id),
            level: request.and_then(|request| request.level.public_name()),
            is_daily: request.is_some_and(|request| request.day().is_some()),
            to_beat: request
                .and_then(|request| request.to_beat)
                .map(|record| record.score),
            is_downloading: matches!(screen, Screen::Downloading(..)),
            is_covered,
            is_in_play: run.phase == Phase::Playing,
        }
    }
}
