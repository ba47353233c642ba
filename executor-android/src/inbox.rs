//! What Java's threads and the game's leave for each other.

use anyhow::Result;
use fyrox::{
    core::parking_lot::{Mutex, MutexGuard},
    gui::Thickness,
};
use std::sync::LazyLock;

#[derive(Default)]
pub struct Inbox {
    /// The query that the activity was opened with.
    pub link: Option<String>,
    pub cut_out: Thickness,
    pub reduced_motion: bool,
    /// How saving a progress file went.
    pub saved: Option<Result<()>>,
    pub loaded: Option<Result<Vec<u8>>>,
    /// A text, with the index of its field.
    pub typed: Option<(usize, String)>,
    pub pasted: Option<String>,
    /// The state object of the latest tick.
    pub state: serde_json::Value,
}

pub fn inbox() -> MutexGuard<'static, Inbox> {
    static INBOX: LazyLock<Mutex<Inbox>> = LazyLock::new(Mutex::default);
    INBOX.lock()
}
