//! What a key means with the player's bindings. They change play, and never how a menu is worked.

use super::{Input, KeyCode, event::START, navigator::works_menus};
use crate::save::Keys;

/// An input as the standard keys would have given it. Which of the two counts is known only when its turn comes.
#[derive(Clone, Copy)]
pub struct BoundInput {
    pub in_play: Option<Input>,
    pub in_menus: Option<Input>,
}

impl BoundInput {
    pub fn of(input: Input, keys: &Keys) -> Self {
        Self {
            in_play: input.map_key(|key| keys.meaning(key)),
            in_menus: input.map_key(|key| in_menus(key, keys)),
        }
    }

    /// For a gamepad, whose buttons are not rebound.
    pub fn plain(input: Input) -> Self {
        Self {
            in_play: Some(input),
            in_menus: Some(input),
        }
    }
}

fn in_menus(key: KeyCode, keys: &Keys) -> Option<KeyCode> {
    match keys.meaning(key) {
        _ if works_menus(key) => Some(key),
        Some(KeyCode::Space) => Some(START),
        meaning => meaning
            .filter(|meaning| *meaning == key || matches!(meaning, KeyCode::KeyM | KeyCode::KeyP)),
    }
}

/// The key that a hint names for starting a run.
pub fn start_key(keys: &Keys) -> KeyCode {
    Some(keys.bound_to(KeyCode::Space))
        .filter(|key| !works_menus(*key))
        .unwrap_or(KeyCode::Space)
}
