//! Saves in `localStorage`.

use night_arcade::save::{BACKUP, Board, FILE, Record, Save, Storage, read_save};
use std::io;

/// Every site on an origin has the same storage, as all games do on itch.io.
const PREFIX: &str = "night-arcade/";
/// These two are also keys of their own, holding a plain value.
const BEST_KEY: &str = "moonflap_best";
const BEST_GAME: &str = "moon-flap";
const MUTED_KEY: &str = "gem-catcher-muted";

pub struct LocalStorage;

fn open() -> io::Result<web_sys::Storage> {
    web_sys::window()
        .and_then(|window| window.local_storage().ok()?)
        .ok_or_else(|| io::Error::other("the browser's storage is blocked"))
}

fn get(key: &str) -> io::Result<Option<String>> {
    open()?
        .get_item(key)
        .map_err(|_| io::Error::other("the browser's storage cannot be read"))
}

fn set(key: &str, value: &str) -> io::Result<()> {
    open()?
        .set_item(key, value)
        .map_err(|_| io::Error::other("the browser's storage is full"))
}

/// Format 1 had no prefix at first. Another game may have a save of that name, and it stays that game's.
fn unprefixed(name: &str) -> io::Result<Option<String>> {
    // Every field of a save is optional, so any record in RON reads as an empty one.
    let is_ours = |text: &String| {
        text.contains(BEST_KEY)
            || read_save(text.as_bytes()).is_ok_and(|save| save != Save::default())
    };
    Ok(get(name)?.filter(|text| ![FILE, BACKUP].contains(&name) || is_ours(text)))
}

/// The key of a blob's part that begins this many bytes in. What is appended gets a key of its own, since a key can
/// only be written whole.
fn key(name: &str, offset: usize) -> String {
    if offset == 0 {
        format!("{PREFIX}{name}")
    } else {
        format!("{PREFIX}{name}/{offset}")
    }
}

/// A blob's parts from an offset on, each with its key.
fn parts(name: &str, mut offset: usize) -> io::Result<Vec<(String, String)>> {
    let mut parts = Vec::new();
    while let Some(part) = get(&key(name, offset))? {
        let length = part.len();
        parts.push((key(name, offset), part));
        if length == 0 {
            break;
        }
        offset += length;
    }
    Ok(parts)
}

fn remove_keys(parts: &[(String, String)]) -> io::Result<()> {
    let storage = open()?;
    parts
        .iter()
        .for_each(|(key, _)| _ = storage.remove_item(key));
    Ok(())
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let whole = parts(name, 0)?
            .into_iter()
            .map(|(_, part)| part)
            .reduce(|whole, part| whole + &part);
        Ok(whole.or(unprefixed(name)?).map(String::into_bytes))
    }

    fn append(&self, name: &str, length: usize, bytes: &[u8]) -> io::Result<()> {
        remove_keys(&parts(name, length)?)?;
        set(&key(name, length), &String::from_utf8_lossy(bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if unprefixed(name)?.is_some() {
            open()?.remove_item(name).ok();
        }
        remove_keys(&parts(name, 0)?)
    }

    fn names(&self) -> Vec<String> {
        let Ok(storage) = open() else {
            return Vec::new();
        };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()))
            .filter(|name| !name.contains('/'))
            .collect()
    }

    fn add_separate_values(&self, save: &mut Save) {
        if let Some(best) = get(BEST_KEY)
            .ok()
            .flatten()
            .and_then(|best| best.trim().parse::<u32>().ok())
        {
            save.raise_record(BEST_GAME, &Board::Standard, Record::of_score(best));
        }
        if let Ok(Some(muted)) = get(MUTED_KEY) {
            save.muted = matches!(muted.trim(), "true" | "1");
        }
    }

    fn advice_on_damage(&self, _: &str) -> String {
        "There is nothing that you need to do.".to_owned()
    }

    fn advice_on_failure(&self) -> &'static str {
        "Let this site store data in the browser's settings, or free some space."
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let earlier = parts(name, 0)?;
        set(&key(name, 0), &String::from_utf8_lossy(bytes))?;
        remove_keys(earlier.get(1..).unwrap_or_default())?;
        if unprefixed(name)?.is_some() {
            open()?.remove_item(name).ok();
        }
        if name == FILE
            && let Ok(save) = read_save(bytes)
        {
            set(
                BEST_KEY,
                &save.record(BEST_GAME, &Board::Standard).score.to_string(),
            )?;
            set(MUTED_KEY, &save.muted.to_string())?;
        }
        Ok(())
    }
}
