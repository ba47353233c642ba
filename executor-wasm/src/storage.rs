//! Saves in `localStorage`.

use night_arcade::save::{BACKUP, FILE, Save, Storage};
use std::io;

/// Every site on an origin has the same storage, as all games do on itch.io.
const PREFIX: &str = "night-arcade/";
/// These two are also keys of their own, holding a plain value.
const BEST_KEY: &str = "moonflap_best";
const MUTED_KEY: &str = "gem-catcher-muted";

pub struct LocalStorage;

fn open() -> io::Result<web_sys::Storage> {
    web_sys::window()
        .and_then(|window| window.local_storage().ok()?)
        .ok_or_else(|| io::Error::other("the browser's storage is blocked"))
}

fn get(key: &str) -> io::Result<Option<String>> {
    open()?.get_item(key).map_err(|_| io::Error::other("the browser's storage cannot be read"))
}

fn set(key: &str, value: &str) -> io::Result<()> {
    open()?.set_item(key, value).map_err(|_| io::Error::other("the browser's storage is full"))
}

/// What the first release kept under the bare name. Another game may have a save of that name, and it stays that game's.
fn unprefixed(name: &str) -> io::Result<Option<String>> {
    // Every field of a save is optional, so any record in RON reads as an empty one.
    let has_content = |save: Save| save != Save { version: save.version, ..Save::default() };
    let is_ours = |text: &String| text.contains(BEST_KEY) || Save::parse(text.as_bytes()).is_ok_and(has_content);
    Ok(get(name)?.filter(|text| ![FILE, BACKUP].contains(&name) || is_ours(text)))
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get(&format!("{PREFIX}{name}"))?.or(unprefixed(name)?).map(String::into_bytes))
    }

    fn add_separate_values(&self, save: &mut Save) {
        if let Some(best) = get(BEST_KEY).ok().flatten().and_then(|best| best.trim().parse::<u32>().ok()) {
            save.moonflap_best = save.moonflap_best.max(best);
        }
        if let Ok(Some(muted)) = get(MUTED_KEY) {
            save.gem_catcher_muted = matches!(muted.trim(), "true" | "1");
        }
    }

    fn advice_on_damage(&self, _: &str) -> String {
        "There is nothing that you need to do.".to_owned()
    }

    fn advice_on_failure(&self) -> &'static str {
        "Let this site store data in the browser's settings, or free some space."
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        set(&format!("{PREFIX}{name}"), &String::from_utf8_lossy(bytes))?;
        if unprefixed(name)?.is_some() {
            open()?.remove_item(name).ok();
        }
        if let (FILE, Ok(save)) = (name, Save::parse(bytes)) {
            set(BEST_KEY, &save.moonflap_best.to_string())?;
            set(MUTED_KEY, &save.gem_catcher_muted.to_string())?;
        }
        Ok(())
    }
}
