//! A level as data, and the way from it to a scene and back.

mod dial;
mod format;
mod kit;
mod scenery;

pub use dial::{Dial, level_dials, read_dials, set_level_dials, write_dials};
pub use format::{Blueprint, FINENESS, Piece, Values, cleaned};
pub use kit::{Built, Kit};
pub use scenery::{Scenery, with_own_scenery};
