//! The save as it is stored: changed under a lock, and mended from its backup.

use super::{Parsed, Save, Storage, damage::Damage, reader::older_version};
use crate::ron_file::NewerVersion;
use anyhow::{Result, bail};
use fyrox::core::log::Log;
use std::{
    iter::once,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

pub const FILE: &str = "save.ron";
/// The last save that was written whole, with any higher record of an earlier one.
pub const BACKUP: &str = "save.backup.ron";
const NOT_KEPT: &str = "Progress is not being saved";
const RESTORED: &str = "The last good one is in use.";

enum Stored {
    Nothing,
    Whole(Save),
    Damaged(Damage),
}

pub struct SaveFile {
    pub(super) storage: Box<dyn Storage>,
    pub(super) current: Save,
    /// Something to tell the player.
    pub(super) notice: Option<String>,
    /// The player has heard that nothing can be written. The writer's thread shares it, so that they hear it once.
    pub(super) warned: Arc<AtomicBool>,
    /// Storage holds something other than `current`, so `current` is the better copy.
    pub(super) behind: bool,
}

impl SaveFile {
    /// Reads nothing yet.
    pub(super) fn new(storage: Box<dyn Storage>, current: Save, warned: Arc<AtomicBool>) -> Self {
        Self {
            storage,
            current,
            notice: None,
            warned,
            behind: false,
        }
    }

    pub(super) fn open(storage: Box<dyn Storage>) -> Self {
        storage.clean_up();
        let mut file = Self::new(storage, Save::default(), Arc::default());
        match file.read(FILE) {
            Ok(Stored::Whole(save)) => file.current = save,
            Ok(Stored::Nothing) if matches!(file.read(BACKUP), Ok(Stored::Nothing)) => {}
            Ok(_) => file.change(|_| {}),
            Err(error) => file.give_up(&error),
        }
        file.storage.add_separate_values(&mut file.current);
        file
    }

    pub(super) fn refresh(&mut self) {
        if let Ok(Stored::Whole(stored)) = self.read(FILE) {
            self.current.absorb(&stored);
        }
    }

    /// The change is made to what is stored now, so that two open copies of the arcade keep each other's records.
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

    /// For the files beside the save.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn current(&self) -> &Save {
        &self.current
    }

    /// The backup keeps every record that it has ever had, even if the save has been replaced by one with less.
    fn write(&self) -> Result<()> {
        let mut backup = self.current.clone();
        if let Stored::Whole(before) = self.read(BACKUP).unwrap_or(Stored::Nothing) {
            backup.absorb(&before);
        }
        self.keep_older_format()?;
        for (name, save) in [(FILE, &self.current), (BACKUP, &backup)] {
            self.storage.write(name, save.to_ron()?.as_bytes())?;
        }
        Ok(())
    }

    /// An older release cannot read what this one writes, so its save stays beside the new one.
    fn keep_older_format(&self) -> Result<()> {
        let Some(bytes) = self.storage.read(FILE)? else {
            return Ok(());
        };
        let Some(version) = older_version(&bytes).filter(|_| Parsed::of(&bytes).is_ok()) else {
            return Ok(());
        };
        let later_names = (2..).map(|number| format!("save.v{version}-{number}.ron"));
        self.copy_to_free_name(
            FILE,
            &bytes,
            once(format!("save.v{version}.ron")).chain(later_names),
        )?;
        Ok(())
    }

    /// Takes in what is stored, and sets aside what is damaged. An error means that nothing may be replaced.
    fn catch_up(&mut self) -> Result<()> {
        match self.read(FILE)? {
            Stored::Whole(stored) => self.take_in(stored),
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
                Log::warn(format!("{FILE}: {cause}; a copy is kept as {name}"));
                let (what, outcome) = match rest {
                    Some(_) => ("Part of your save", "The rest is in use."),
                    None if restored => ("Your save", RESTORED),
                    None => ("Your save", "A new one has been started."),
                };
                let advice = self.storage.advice_on_damage(&name);
                self.notice = Some(format!(
                    "{what} could not be read: {cause}. {outcome} {advice}"
                ));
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
        let Some(bytes) = self.storage.read(file)? else {
            return Ok(Stored::Nothing);
        };
        Ok(match Parsed::of(&bytes) {
            Ok(Parsed { save, stray: None }) => Stored::Whole(save),
            Ok(Parsed {
                save,
                stray: Some(field),
            }) => Stored::Damaged(Damage::stray_field(bytes, save, &field)),
            Err(error) if error.is::<NewerVersion>() => return Err(error),
            Err(error) => Stored::Damaged(Damage::unreadable(bytes, &error)),
        })
    }

    /// Copies a damaged file, and returns the copy's name.
    pub fn keep_copy(&self, file: &str, bytes: &[u8]) -> Result<String> {
        let (stem, kind) = file.rsplit_once('.').unwrap_or((file, ""));
        self.copy_to_free_name(
            file,
            bytes,
            (1..).map(|number| format!("{stem}.damaged-{number}.{kind}")),
        )
    }

    /// Makes no second copy of the same bytes.
    fn copy_to_free_name(
        &self,
        file: &str,
        bytes: &[u8],
        names: impl Iterator<Item = String>,
    ) -> Result<String> {
        for name in names {
            match self.storage.read(&name)? {
                Some(earlier) if earlier != bytes => continue,
                Some(_) => {}
                None => self.storage.copy(file, &name)?,
            }
            return Ok(name);
        }
        bail!("there is no free name for a copy of {file}")
    }

    /// Tells the player, once, that something could not be written.
    pub(super) fn give_up(&mut self, cause: &anyhow::Error) {
        if !self.warned.swap(true, Ordering::Relaxed) {
            Log::warn(format!("{FILE}: {cause:#}. {NOT_KEPT}."));
            let advice = match cause.is::<NewerVersion>() {
                true => "Update Night Arcade, and your records will be back.",
                false => self.storage.advice_on_failure(),
            };
            self.notice = Some(format!("{NOT_KEPT}: {cause:#}. {advice}"));
        }
    }
}
