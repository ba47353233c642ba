//! The save that FyroxEd's Play button runs with.

use crate::{
    GAMES,
    save::{FILE, Memory, Save, Storage, read_save},
};
use anyhow::Result;

/// For trying out a level: the player's preferences and lessons, but no record and no changed rule.
pub fn trial_save(real: &dyn Storage) -> Result<Memory> {
    let real = real
        .read(FILE)
        .ok()
        .flatten()
        .and_then(|bytes| read_save(&bytes).ok())
        .unwrap_or_default();
    let mut save = Save::default();
    save.muted = real.muted;
    save.preferences = real.preferences;
    for game in GAMES {
        let chosen = real
            .games
            .get(game.id)
            .into_iter()
            .flat_map(|own| own.settings.clone());
        save.game_mut(game.id).settings = chosen
            .filter(|(name, _)| (game.first_settings)().contains_key(name))
            .collect();
    }
    let memory = Memory::default();
    memory.write(FILE, save.to_ron()?.as_bytes())?;
    Ok(memory)
}
