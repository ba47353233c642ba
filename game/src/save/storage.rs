//! Places where a save can live.

use super::Save;
use std::{cell::RefCell, collections::BTreeMap, fs::File, io, rc::Rc};

/// Named blobs that outlast the process. A write replaces the whole blob, or nothing.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// It is no error if there is no such blob.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Of all the blobs, in any order.
    fn names(&self) -> Vec<String>;

    /// Adds to a blob after its first `length` bytes, and drops any others. A kill may leave part of the addition.
    fn append(&self, name: &str, length: usize, bytes: &[u8]) -> io::Result<()> {
        let mut whole = self.read(name)?.unwrap_or_default();
        whole.truncate(length);
        whole.extend(bytes);
        self.write(name, &whole)
    }

    /// A write that is made every second. It outlasts the process, but need not outlast a power cut.
    fn write_quickly(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, bytes)
    }

    /// Copies a blob whole, even one that is too large to read.
    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())
    }

    /// Keeps other processes waiting here for as long as the file is held.
    fn lock(&self) -> Option<File> {
        None
    }

    /// Adds to a save the values that this platform also keeps outside it.
    fn add_separate_values(&self, _save: &mut Save) {}

    /// Removes what writes that were cut short have left behind.
    fn clean_up(&self) {}

    /// The same storage for a thread that does the writing, if writing can keep a tick waiting.
    fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
        None
    }

    /// What a player can do about a damaged save, whose text has been kept under this name.
    fn advice_on_damage(&self, copy: &str) -> String {
        format!("The old one is kept as {copy}: mend it, and put it in the place of save.ron.")
    }

    /// What a player can do when nothing can be written.
    fn advice_on_failure(&self) -> &'static str {
        "Check that the disk has room, and that the save's folder can be written to."
    }
}

/// Storage that is forgotten at exit. Clones share their contents.
#[derive(Debug, Clone, Default)]
pub struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

/// Files in a folder.
#[cfg(not(target_arch = "wasm32"))]
pub struct Folder(pub std::path::PathBuf);

#[cfg(not(target_arch = "wasm32"))]
impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        use io::Read;
        let file = match File::open(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        // One byte more than the largest format allows is enough to refuse it.
        let mut bytes = Vec::new();
        file.take(crate::replay::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match std::fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }

    fn names(&self) -> Vec<String> {
        let files = std::fs::read_dir(&self.0).into_iter().flatten().flatten();
        files
            .filter_map(|file| file.file_name().into_string().ok())
            .collect()
    }

    fn append(&self, name: &str, length: usize, bytes: &[u8]) -> io::Result<()> {
        use io::{Seek, Write};
        let mut file = File::options().write(true).open(self.0.join(name))?;
        file.set_len(length as u64)?;
        file.seek(io::SeekFrom::End(0))?;
        file.write_all(bytes)
    }

    /// Atomic, but with no wait for the disk. The temporary name is of the form that `clean_up` removes.
    fn write_quickly(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        std::fs::create_dir_all(&self.0)?;
        let temporary = self
            .0
            .join(format!(".{name}.{:06x}", std::process::id() & 0xff_ffff));
        std::fs::write(&temporary, bytes)?;
        std::fs::rename(temporary, self.0.join(name))
    }

    fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
        Some(Box::new(Self(self.0.clone())))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        std::fs::copy(self.0.join(from), self.0.join(to)).map(drop)
    }

    /// Where no lock can be made, no save can be written either, and that is what gets reported.
    fn lock(&self) -> Option<File> {
        std::fs::create_dir_all(&self.0).ok()?;
        File::create(self.0.join("save.lock"))
            .ok()
            .filter(|file| file.lock().is_ok())
    }

    /// An atomic write goes by way of a file such as `.save.ron.a1B2c3`. The lock keeps another copy's safe.
    fn clean_up(&self) {
        let is_temporary = |name: &String| {
            let ending = name.rsplit_once(".ron.").or(name.rsplit_once(".log."));
            name.starts_with('.') && ending.is_some_and(|(_, end)| end.len() == 6)
        };
        let left: Vec<_> = self.names().into_iter().filter(is_temporary).collect();
        let _turn = (!left.is_empty()).then(|| self.lock());
        left.iter().for_each(|name| _ = self.remove(name));
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        std::fs::create_dir_all(&self.0)?;
        let mut file = atomic_write_file::AtomicWriteFile::open(self.0.join(name))?;
        io::Write::write_all(&mut file, bytes)?;
        file.commit()
    }
}
