//! Names for new levels, and what a player calls a prefab or a field.

use crate::{game::capitalised, levels::Workspace};
use fyrox::rand::{seq::SliceRandom, thread_rng};

const FIRST_WORDS: [&str; 24] = [
    "Amber", "Brave", "Crooked", "Dizzy", "Drowsy", "Frosty", "Gentle", "Golden", "Hidden",
    "Hollow", "Jolly", "Lonely", "Lucky", "Midnight", "Misty", "Nimble", "Quiet", "Restless",
    "Secret", "Silver", "Sly", "Starry", "Velvet", "Wild",
];
const SECOND_WORDS: [&str; 24] = [
    "Bargain", "Comet", "Dance", "Dare", "Detour", "Dream", "Echo", "Errand", "Gambit", "Garden",
    "Ladder", "Lantern", "Lullaby", "Maze", "Mischief", "Parade", "Riddle", "Scramble", "Shadow",
    "Spiral", "Stroll", "Tangle", "Voyage", "Whisper",
];

/// Two words, and never those of `now`.
pub fn draw_name(now: &str) -> String {
    let word = |words: &[&'static str]| *words.choose(&mut thread_rng()).unwrap_or(&"");
    let mut names =
        std::iter::repeat_with(|| format!("{} {}", word(&FIRST_WORDS), word(&SECOND_WORDS)));
    names.find(|name| name != now).unwrap_or_default()
}

/// `tower_pair` is "Tower pair".
pub fn in_words(name: &str) -> String {
    capitalised(&name.replace('_', " "))
}

pub fn field_label(field: &str, workspace: &Workspace) -> String {
    let own = workspace.labels.iter().find(|(name, _)| *name == field);
    own.map_or_else(|| in_words(field), |(_, label)| (*label).to_owned())
}
