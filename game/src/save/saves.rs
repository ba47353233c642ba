//! The open save, and the files beside it.

use super::{
    Preferences, Save, SaveFile, Storage,
    writer::{self, Job, Writer},
};
use anyhow::Result;

pub struct Saves {
    file: SaveFile,
    /// Only a storage that waits for a disk has one.
    writer: Option<Writer>,
    /// Something that went wrong with the save, to tell the player once.
    pub notice: Option<String>,
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut file = SaveFile::open(storage);
        let writer = file
            .storage
            .for_another_thread()
            .map(|storage| Writer::start(storage, &file));
        Self {
            notice: file.notice.take(),
            file,
            writer,
        }
    }

    pub fn get(&self) -> &Save {
        &self.file.current
    }

    /// Takes in the records that another copy of the arcade has stored since.
    pub fn refresh(&mut self) {
        self.with_file(SaveFile::refresh);
    }

    /// Whether the player has muted the arcade.
    pub fn muted(&self) -> bool {
        self.get().muted
    }

    pub fn toggle_mute(&mut self) {
        let muted = !self.muted();
        self.change_later(move |save| save.muted = muted);
    }

    /// Changes a setting, and writes only if it differs: a slider is dragged through many ticks for each step.
    pub fn change_preferences(&mut self, change: impl Fn(&mut Preferences)) {
        let mut wanted = self.get().preferences.clone();
        change(&mut wanted);
        if wanted != self.get().preferences {
            self.change(|save| change(&mut save.preferences));
        }
    }

    /// Changes the save, and returns once that is written. Two open copies of the arcade keep each other's records.
    pub fn change(&mut self, change: impl FnOnce(&mut Save)) {
        self.with_file(|file| file.change(change));
    }

    /// Changes the save at once, and has it written behind the tick.
    pub(crate) fn change_later(&mut self, change: impl Fn(&mut Save) + Send + 'static) {
        change(&mut self.file.current);
        self.send(Job::Change(Box::new(change)));
    }

    /// Works on the files beside the save, behind the tick. The player hears of an error.
    pub(crate) fn later(&mut self, job: impl FnOnce(&mut SaveFile) -> Result<()> + Send + 'static) {
        self.send(Job::Beside(Box::new(job)));
    }

    /// Returns once everything that was left for later is written.
    pub fn flush(&mut self) {
        self.take_reports(true);
    }

    /// Learns how the writing has gone so far.
    pub(crate) fn poll(&mut self) {
        self.take_reports(false);
    }

    /// A file beside the save, unless it is missing or empty. What was left for later may not be in it before a flush.
    pub(crate) fn read_beside(&self, name: &str) -> Option<Vec<u8>> {
        self.storage()
            .read(name)
            .ok()?
            .filter(|bytes| !bytes.is_empty())
    }

    /// For reading the files beside the save.
    pub(crate) fn storage(&self) -> &dyn Storage {
        self.file.storage()
    }

    fn send(&mut self, job: Job) {
        match &mut self.writer {
            Some(writer) => writer.send(job),
            None => self.with_file(|file| _ = writer::work(vec![job], file)),
        }
    }

    fn with_file(&mut self, work: impl FnOnce(&mut SaveFile)) {
        self.flush();
        work(&mut self.file);
        self.notice = self.file.notice.take().or(self.notice.take());
    }

    fn take_reports(&mut self, wait: bool) {
        while let Some(report) = self.writer.as_mut().and_then(|writer| writer.report(wait)) {
            self.file.current.absorb(&report.stored);
            self.file.behind |= report.failed;
            self.notice = report.notice.or(self.notice.take());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::{Board, FILE, Memory, Record};
    use std::io;

    fn raise(saves: &mut Saves, game: &str, score: u32) {
        saves.change(|save| save.raise_record(game, &Board::Standard, Record::of_score(score)));
    }

    fn best(saves: &Saves, game: &str) -> u32 {
        saves.get().record(game, &Board::Standard).score
    }

    fn holding(text: &str) -> (Memory, Saves) {
        let memory = Memory::default();
        memory.write(FILE, text.as_bytes()).unwrap();
        (memory.clone(), Saves::open(Box::new(memory)))
    }

    #[test]
    fn two_open_copies_keep_each_others_records() {
        let (memory, mut first) = holding("(version: 1)");
        let mut second = Saves::open(Box::new(memory.clone()));
        raise(&mut first, "moon-flap", 9);
        raise(&mut second, "moon-flap", 4);
        raise(&mut second, "gem-catcher", 5);
        let reopened = Saves::open(Box::new(memory));
        assert_eq!(best(&reopened, "moon-flap"), 9);
        assert_eq!(best(&reopened, "gem-catcher"), 5);
    }

    #[test]
    fn a_damaged_save_is_kept_and_the_player_is_told() {
        let (memory, mut saves) = holding("(version: 1, moonflap_b");
        raise(&mut saves, "moon-flap", 1);
        assert_eq!(
            memory.read("save.damaged-1.ron").unwrap().unwrap(),
            b"(version: 1, moonflap_b"
        );
        assert_eq!(memory.read("save.damaged-2.ron").unwrap(), None);
        assert!(saves.notice.unwrap().contains("save.damaged-1.ron"));
    }

    #[test]
    fn a_newer_save_is_never_overwritten() {
        let newer = "(version: 3, moonflap_best: [1, 2])";
        let (memory, mut saves) = holding(newer);
        raise(&mut saves, "moon-flap", 3);
        assert_eq!(memory.read(FILE).unwrap().unwrap(), newer.as_bytes());
        assert_eq!(best(&saves, "moon-flap"), 3);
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
            fn remove(&self, _: &str) -> io::Result<()> {
                Ok(())
            }
            fn names(&self) -> Vec<String> {
                vec![FILE.to_owned()]
            }
        }
        for text in [
            "(version: 1, moonflap_best: 2)",
            "(version: 1, moonflap_best: 2, typo: 1)",
        ] {
            let mut saves = Saves::open(Box::new(Full(text)));
            assert_eq!(best(&saves, "moon-flap"), 2, "{text}");
            raise(&mut saves, "moon-flap", 7);
            let notice = saves.notice.take().unwrap();
            assert!(
                notice.starts_with("Progress is not being saved: no storage space. Check"),
                "{notice}"
            );
            saves.change(|save| save.muted = true);
            saves.change(|_| {});
            assert_eq!(best(&saves, "moon-flap"), 7, "{text}");
            assert!(saves.get().muted, "{text}");
            assert_eq!(saves.notice, None);
        }
    }
}
