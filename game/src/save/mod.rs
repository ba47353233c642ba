//! The save file: records and settings, kept as soon as they change.

mod format;
mod keys;
mod preferences;
mod saves;
mod storage;

pub use crate::{released::save::*, run::Record};
pub use format::{Board, Entry, GameSave, Parsed, Save};
pub use keys::{Control, Keys};
pub use preferences::{Preferences, Quality, SLOWEST};
pub use saves::{BACKUP, FILE, Saves};
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Folder;
pub use storage::{Memory, Storage};
