//! Where the player is, for a platform that has an address or a Back button.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place<'a> {
    /// The game that is open or on its way. Nothing in the launcher.
    pub game: Option<&'static str>,
    /// Nothing for the standard level.
    pub level: Option<&'a str>,
    /// Of a level that was sent.
    pub code: Option<&'a str>,
    pub is_daily: bool,
    /// The score of a friend's link.
    pub to_beat: Option<u32>,
    pub is_downloading: bool,
    /// A page such as Settings or LEVELS is up, which Back should close.
    pub is_covered: bool,
    /// A run or the Maker is up, and a reload would interrupt it.
    pub is_in_play: bool,
}
