//! A run written down: its game, its seed and its actions.

mod fingerprint;
mod format;
mod playback;

pub use crate::released::replay::*;
pub use fingerprint::{Fingerprint, first_change};
pub(crate) use format::check_level_name;
pub use format::{MAX_BYTES, MAX_TICKS, Outcome, Replay, VERSION};
pub use playback::Playback;
