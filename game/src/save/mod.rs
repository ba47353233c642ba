//! Records and settings, kept as soon as they change.

mod format;
mod storage;

pub use format::{Entry, GameSave, Save, parse_ron};
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Folder;
pub use storage::{Memory, Storage};

use anyhow::Result;
use format::NewerVersion;
use fyrox::core::log::Log;

pub const FILE: &str = "save.ron";
const NOT_KEPT: &str = "Progress is not being saved.";

pub struct Saves {
    storage: Box<dyn Storage>,
    current: Save,
    /// Storage holds something other than `current`, so `current` is the better copy.
    behind: bool,
    warned: bool,
    /// Something to tell the player, once.
    pub notice: Option<String>,
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut saves = Self { storage, current: Save::default(), behind: false, warned: false, notice: None };
        match saves.read() {
            Ok(save) => saves.current = save.unwrap_or_default(),
            Err(error) => saves.give_up(&error),
        }
        saves
    }

    pub fn get(&self) -> &Save {
        &self.current
    }

    /// Changes the save and writes it. The change is made to what is stored now, so that two open
    /// copies of the arcade keep each other's records.
    pub fn change(&mut self, change: impl FnOnce(&mut Save)) {
        let stored = self.read();
        if let (Ok(Some(stored)), false) = (&stored, self.behind) {
            self.current = stored.clone();
        }
        change(&mut self.current);
        let written = stored.and_then(|_| Ok(self.storage.write(FILE, self.current.to_ron()?.as_bytes())?));
        self.behind = written.is_err();
        if let Err(error) = written {
            self.give_up(&error);
        }
    }

    /// An error means that what is stored must not be replaced.
    fn read(&mut self) -> Result<Option<Save>> {
        let Some(bytes) = self.storage.read(FILE)? else { return Ok(None) };
        match Save::parse(&bytes) {
            Err(error) if !error.is::<NewerVersion>() => self.set_aside(&bytes, &error).map(|()| None),
            other => other.map(Some),
        }
    }

    fn set_aside(&mut self, bytes: &[u8], cause: &anyhow::Error) -> Result<()> {
        for number in 1.. {
            let name = format!("save.damaged-{number}.ron");
            match self.storage.read(&name)? {
                Some(earlier) if earlier == bytes => break,
                Some(_) => continue,
                None => {
                    self.storage.write(&name, bytes)?;
                    Log::warn(format!("{FILE}:{cause:#}; a copy is kept as {name}"));
                    self.notice = Some(format!("Your save could not be read. It is kept as {name}."));
                    break;
                }
            }
        }
        Ok(())
    }

    fn give_up(&mut self, cause: &anyhow::Error) {
        if !std::mem::replace(&mut self.warned, true) {
            Log::warn(format!("{FILE}: {cause:#}. {NOT_KEPT}"));
            self.notice = Some(NOT_KEPT.to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io;

    fn holding(text: &str) -> (Memory, Saves) {
        let memory = Memory::default();
        memory.write(FILE, text.as_bytes()).unwrap();
        (memory.clone(), Saves::open(Box::new(memory)))
    }

    #[test]
    fn two_open_copies_keep_each_others_records() {
        let (memory, mut first) = holding("(version: 1)");
        let mut second = Saves::open(Box::new(memory.clone()));
        first.change(|save| save.raise_best("moon-flap", 9));
        second.change(|save| save.raise_best("moon-flap", 4));
        second.change(|save| save.raise_best("gem-catcher", 5));
        let reopened = Saves::open(Box::new(memory));
        assert_eq!((reopened.get().moonflap_best, reopened.get().best("gem-catcher")), (9, 5));
    }

    #[test]
    fn a_damaged_save_is_kept_and_the_player_is_told() {
        let (memory, mut saves) = holding("(version: 1, moonflap_b");
        saves.change(|save| save.raise_best("moon-flap", 1));
        assert_eq!(memory.read("save.damaged-1.ron").unwrap().unwrap(), b"(version: 1, moonflap_b");
        assert_eq!(memory.read("save.damaged-2.ron").unwrap(), None);
        assert!(saves.notice.unwrap().contains("save.damaged-1.ron"));
    }

    #[test]
    fn a_newer_save_is_never_overwritten() {
        let newer = "(version: 2, moonflap_best: [1, 2])";
        let (memory, mut saves) = holding(newer);
        saves.change(|save| save.raise_best("moon-flap", 3));
        assert_eq!(memory.read(FILE).unwrap().unwrap(), newer.as_bytes());
        assert_eq!(saves.get().moonflap_best, 3);
    }

    #[test]
    fn a_full_disk_gives_one_notice_and_records_last_until_exit() {
        struct Full;
        impl Storage for Full {
            fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
                Ok(Some(b"(version: 1, moonflap_best: 2)".to_vec()))
            }
            fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
                Err(io::ErrorKind::StorageFull.into())
            }
        }
        let mut saves = Saves::open(Box::new(Full));
        saves.change(|save| save.raise_best("moon-flap", 7));
        assert_eq!(saves.notice.take().as_deref(), Some(NOT_KEPT));
        saves.change(|save| save.gem_catcher_muted = true);
        assert_eq!((saves.get().moonflap_best, saves.notice.clone()), (7, None));
    }

    #[test]
    fn the_top_ten_is_sorted_and_lists_a_run_once() {
        let mut game = GameSave::default();
        for run in 1..=12 {
            game.enter(Entry { score: run * 10, run, ..Entry::default() });
        }
        game.enter(Entry { score: 500, run: 11, ..Entry::default() });
        let scores: Vec<_> = game.top_ten.iter().map(|entry| entry.score).collect();
        assert_eq!(scores, [500, 120, 100, 90, 80, 70, 60, 50, 40, 30]);
    }
}
