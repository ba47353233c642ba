//! A run written down: its game, its seed and its actions.

mod fingerprint;
mod format;
mod migration;
mod playback;
mod reader;

pub use fingerprint::{Fingerprint, first_change, twin_name};
pub(crate) use format::{FORMAT, check_level_name};
pub use format::{MAX_BYTES, MAX_TICKS, Replay, VERSION};
pub(crate) use migration::upgrade;
pub use playback::Playback;
pub use reader::read_replay;
