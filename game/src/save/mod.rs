//! The save file: records and settings, kept as soon as they change.

mod damage;
mod file;
mod format;
mod key_names;
mod keys;
mod preferences;
mod saves;
mod storage;
mod writer;

pub use crate::{released::save::*, run::Record};
pub(crate) use file::SaveFile;
pub use file::{BACKUP, FILE};
pub use format::{Board, Entry, GameSave, Parsed, Save};
pub(crate) use key_names::KeyNames;
pub use keys::{Control, Keys};
pub use preferences::{Preferences, Quality, SLOWEST};
pub use saves::Saves;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Folder;
pub use storage::{Memory, Storage};
