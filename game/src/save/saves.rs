//! The open save: written at each change, and mended from its backup.

use super::{Parsed, Preferences, Save, Storage};
use crate::{replay::Replay, ron_file::NewerVersion};
use anyhow::{Result, anyhow};
use fyrox::core::log::Log;

pub const FILE: &str = "save.ron";
/// The last save that was written whole, with any higher record of an earlier one.
pub const BACKUP: &str = "save.backup.ron";
const NOT_KEPT: &str = "Progress is not being saved.";
const RESTORED: &str = "The last good one is in use.";

enum Stored {
    Nothing,
    Whole(Save),
    Damaged(Damage),
}

struct Damage {
    bytes: Vec<u8>,
    cause: anyhow::Error,
    /// The rest of the save, if only a field's name is wrong.
    rest: Option<Save>,
}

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
        storage.clean_up();
        let mut saves = Self { storage, current: Save::default(), behind: false, warned: false, notice: None };
        match saves.read(FILE) {
            Ok(Stored::Whole(save)) => saves.current = save,
            Ok(Stored::Nothing) if matches!(saves.read(BACKUP), Ok(Stored::Nothing)) => {}
            Ok(_) => saves.change(|_| {}),
            Err(error) => saves.give_up(&error),
        }
        saves.storage.add_separate_values(&mut saves.current);
        saves
    }

    pub fn get(&self) -> &Save {
        &self.current
    }

    /// Takes in the records that another copy of the arcade has stored since.
    pub fn refresh(&mut self) {
        if let Ok(Stored::Whole(stored)) = self.read(FILE) {
            self.current.absorb(&stored);
        }
    }

    /// Whether the player has muted the arcade.
    pub fn muted(&self) -> bool {
        self.current.gem_catcher_muted
    }

    pub fn toggle_mute(&mut self) {
        let muted = !self.muted();
        self.change(|save| save.gem_catcher_muted = muted);
    }

    /// Changes a setting, and writes only if it differs: a slider is dragged through many ticks for each step.
    pub fn change_preferences(&mut self, change: impl Fn(&mut Preferences)) {
        let mut wanted = self.current.preferences.clone();
        change(&mut wanted);
        if wanted != self.current.preferences {
            self.change(|save| change(&mut save.preferences));
        }
    }

    /// Changes the save and writes it. The change is made to what is stored now, so that two open
    /// copies of the arcade keep each other's records.
    pub fn change(&mut self, change: impl FnOnce(&mut Save)) {
        let _turn = self.storage.lock();
        let free = self.catch_up();
        if !self.behind {
            self.storage.add_separate_values(&mut self.current);
        }
        change(&mut self.current);
        let written = free.and_then(|()| self.write());
        self.behind = written.is_err();
        if let Err(error) = written {
            self.give_up(&error);
        }
    }

    /// A kept replay. One that cannot be read is only logged, since the next run replaces it.
    pub fn replay(&self, name: &str) -> Option<Replay> {
        let bytes = self.storage.read(name).ok()??;
        Replay::from_ron(&bytes).inspect_err(|error| Log::warn(format!("{name}: {error:#}"))).ok()
    }

    /// A file beside the save, unless it is missing or empty.
    pub(crate) fn read_beside(&self, name: &str) -> Option<Vec<u8>> {
        self.storage.read(name).ok()?.filter(|bytes| !bytes.is_empty())
    }

    /// Replaces a file beside the save, quickly enough for mid-run.
    pub(crate) fn write_beside(&mut self, name: &str, text: Result<String>) {
        if let Err(error) = text.and_then(|text| Ok(self.storage.write_quickly(name, text.as_bytes())?)) {
            self.give_up(&error);
        }
    }

    /// Keeps a replay, unless the one that is there `stands`, or is from a newer version.
    pub fn offer_replay(&mut self, name: &str, replay: &Replay, stands: impl Fn(&Replay) -> bool) {
        let _turn = self.storage.lock();
        let mut offer = || {
            if let Some(bytes) = self.storage.read(name)? {
                match Replay::from_ron(&bytes) {
                    Ok(kept) if stands(&kept) => return Ok(()),
                    Ok(_) => {}
                    Err(error) if error.is::<NewerVersion>() => return Ok(()),
                    Err(_) => _ = self.keep_copy(name, &bytes)?,
                }
            }
            // On one line, because a browser has only a few megabytes.
            anyhow::Ok(self.storage.write(name, ron::to_string(replay)?.as_bytes())?)
        };
        if let Err(error) = offer() {
            self.give_up(&error);
        }
    }

    /// The backup keeps every record that it has ever had, even if the save has been replaced by one with less.
    fn write(&self) -> Result<()> {
        let mut backup = self.current.clone();
        if let Stored::Whole(before) = self.read(BACKUP).unwrap_or(Stored::Nothing) {
            backup.absorb(&before);
        }
        for (name, save) in [(FILE, &self.current), (BACKUP, &backup)] {
            self.storage.write(name, save.to_ron()?.as_bytes())?;
        }
        Ok(())
    }

    /// Takes in what is stored, and sets aside what is damaged. An error means that nothing may be replaced.
    fn catch_up(&mut self) -> Result<()> {
        match self.read(FILE)? {
            Stored::Whole(stored) if self.behind => self.current.absorb(&stored),
            Stored::Whole(stored) => self.current = stored,
            Stored::Nothing => {
                if self.take_backup()? {
                    self.notice = Some(format!("Your save was missing. {RESTORED}"));
                }
            }
            Stored::Damaged(Damage { bytes, cause, rest }) => {
                // Before any copy is made, which a read-only disk refuses.
                if let Some(rest) = &rest {
                    self.take_in(rest.clone());
                }
                let restored = self.take_backup()?;
                let name = self.keep_copy(FILE, &bytes)?;
                Log::warn(format!("{FILE}:{cause:#}; a copy is kept as {name}"));
                self.notice = Some(match rest {
                    Some(_) => format!("Part of your save could not be read. It is kept as {name}."),
                    None if restored => format!("Your save could not be read. It is kept as {name}. {RESTORED}"),
                    None => format!("Your save could not be read. It is kept as {name}."),
                });
            }
        }
        Ok(())
    }

    /// Keeps the higher of each record, and the settings of whichever copy was changed last.
    fn take_in(&mut self, mut other: Save) {
        if !self.behind {
            std::mem::swap(&mut self.current, &mut other);
        }
        self.current.absorb(&other);
    }

    /// Takes in the backup, and says whether there was a good one.
    fn take_backup(&mut self) -> Result<bool> {
        match self.read(BACKUP)? {
            Stored::Whole(backup) if self.current == Save::default() => self.current = backup,
            Stored::Whole(backup) => self.current.absorb(&backup),
            Stored::Damaged(damage) => return self.keep_copy(BACKUP, &damage.bytes).map(|_| false),
            Stored::Nothing => return Ok(false),
        }
        Ok(true)
    }

    fn read(&self, file: &str) -> Result<Stored> {
        let Some(bytes) = self.storage.read(file)? else { return Ok(Stored::Nothing) };
        Ok(match Parsed::of(&bytes) {
            Ok(Parsed { save, stray: None }) => Stored::Whole(save),
            Ok(Parsed { save, stray: Some(field) }) => {
                Stored::Damaged(Damage { bytes, cause: anyhow!(" a save has no field {field}"), rest: Some(save) })
            }
            Err(error) if error.is::<NewerVersion>() => return Err(error),
            Err(cause) => Stored::Damaged(Damage { bytes, cause, rest: None }),
        })
    }

    /// Copies a damaged file to the first free name, unless it has been copied already.
    fn keep_copy(&mut self, file: &str, bytes: &[u8]) -> Result<String> {
        let mut number = 1;
        loop {
            let name = file.replace(".ron", &format!(".damaged-{number}.ron"));
            match self.storage.read(&name)? {
                Some(earlier) if earlier == bytes => return Ok(name),
                Some(_) => number += 1,
                None => return Ok(self.storage.copy(file, &name).map(|()| name)?),
            }
        }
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
    use crate::save::{Entry, GameSave, Memory};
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
        assert_eq!(reopened.get().moonflap_best, 9);
        assert_eq!(reopened.get().best("gem-catcher"), 5);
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
        /// Holds only a save.
        struct Full(&'static str);
        impl Storage for Full {
            fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
                Ok((name == FILE).then(|| self.0.into()))
            }
            fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
                Err(io::ErrorKind::StorageFull.into())
            }
        }
        for text in ["(version: 1, moonflap_best: 2)", "(version: 1, moonflap_best: 2, typo: 1)"] {
            let mut saves = Saves::open(Box::new(Full(text)));
            assert_eq!(saves.get().moonflap_best, 2, "{text}");
            saves.change(|save| save.raise_best("moon-flap", 7));
            assert_eq!(saves.notice.take().as_deref(), Some(NOT_KEPT));
            saves.change(|save| save.gem_catcher_muted = true);
            saves.change(|_| {});
            assert_eq!(saves.get().moonflap_best, 7, "{text}");
            assert!(saves.get().gem_catcher_muted, "{text}");
            assert_eq!(saves.notice, None);
        }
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
