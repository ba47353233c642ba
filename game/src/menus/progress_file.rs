//! The list in which a player saves their progress to a file, or loads one.

use super::{
    list::{Menu, Row},
    overlay::Reply,
};
use crate::{input::Intent, script::Services, ui::Gesture};

pub struct ProgressMenu;

const ROWS: [(&str, &str, Intent); 2] = [
    ("Save to a file", "Save", Intent::SaveProgress),
    ("Load from a file", "Load", Intent::LoadProgress),
];

impl Menu for ProgressMenu {
    fn title(&self) -> &'static str {
        "PROGRESS"
    }

    fn rows(&self, _: &Services) -> Vec<Row> {
        ROWS.map(|(name, value, _)| Row::button(name, value)).into()
    }

    fn choose(&mut self, index: usize, _: Gesture, _: &mut Services) -> Reply {
        Reply::Shell(ROWS[index].2.clone())
    }
}
