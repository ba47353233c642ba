//! The save file: records and settings, kept as soon as they change.

mod board;
mod damage;
mod file;
mod format;
mod game_save;
mod key_names;
mod keys;
mod migration;
mod preferences;
mod reader;
mod saves;
mod storage;
mod top_ten;
mod writer;

pub use crate::run::Record;
pub use board::Board;
pub(crate) use file::SaveFile;
pub use file::{BACKUP, FILE};
pub use format::Save;
pub use game_save::{GameSave, LevelRecords, Records};
pub(crate) use key_names::KeyNames;
pub use keys::{Control, Keys};
pub use preferences::{Preferences, Quality, SLOWEST};
pub use reader::{Parsed, read_save};
pub use saves::Saves;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Folder;
pub use storage::{Memory, Storage};
pub use top_ten::{Entry, TopTen};
