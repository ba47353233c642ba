//! The settings screen.

use super::{
    keys::KeysMenu,
    list::{List, Menu, Row},
    overlay::Reply,
    progress_file::ProgressMenu,
};
use crate::{
    save::{Quality, SLOWEST},
    script::Services,
    ui::Gesture,
};
use strum::VariantArray;

/// A slider moves by this much.
const STEP: f32 = 0.05;

pub struct SettingsMenu;

/// In the order of the rows.
#[derive(Clone, Copy, strum_macros::VariantArray)]
enum Item {
    Music,
    Effects,
    Speed,
    Haptics,
    ReducedMotion,
    Quality,
    ProgressFile,
    Keys,
}

/// The items that this device has a use for.
fn items(services: &Services) -> Vec<Item> {
    let is_of_use = |item: &Item| match item {
        Item::Keys => services.has_keyboard,
        Item::ProgressFile => services.has_files,
        _ => true,
    };
    Item::VARIANTS.iter().copied().filter(is_of_use).collect()
}

impl Menu for SettingsMenu {
    fn title(&self) -> &'static str {
        "SETTINGS"
    }

    fn rows(&self, services: &Services) -> Vec<Row> {
        let chosen = &services.saves.get().preferences;
        let row = |item: &Item| match item {
            Item::Music => Row::slider("Music", chosen.music, 0.0),
            Item::Effects => Row::slider("Effects", chosen.effects, 0.0),
            Item::Speed => Row::slider("Game speed", chosen.speed, SLOWEST),
            Item::Haptics => Row::switch("Haptics", chosen.haptics),
            Item::ReducedMotion => Row::switch("Reduced motion", services.reduced_motion),
            Item::Quality => Row::button("Graphics", format!("{:?}", chosen.quality)),
            Item::ProgressFile => Row::button("Progress", "Save, load"),
            Item::Keys => Row::button("Keys", "Change"),
        };
        items(services).iter().map(row).collect()
    }

    fn choose(&mut self, index: usize, gesture: Gesture, services: &mut Services) -> Reply {
        let slide =
            |value: &mut f32, least: f32| *value = gesture.moved(*value, (least, 1.0, STEP));
        let item = items(services)[index];
        let saves = &mut services.saves;
        let reduced_motion = services.reduced_motion;
        let effects_before = saves.get().preferences.effects;
        match item {
            Item::Music => saves.change_preferences(|chosen| slide(&mut chosen.music, 0.0)),
            Item::Effects => saves.change_preferences(|chosen| slide(&mut chosen.effects, 0.0)),
            Item::Speed => saves.change_preferences(|chosen| slide(&mut chosen.speed, SLOWEST)),
            Item::Haptics => saves.change_preferences(|chosen| chosen.haptics ^= true),
            Item::ReducedMotion => {
                saves.change_preferences(|chosen| chosen.reduced_motion = Some(!reduced_motion))
            }
            Item::Quality => saves.change_preferences(|chosen| {
                chosen.quality = match chosen.quality {
                    Quality::Auto => Quality::High,
                    Quality::High => Quality::Low,
                    Quality::Low => Quality::Auto,
                }
            }),
            Item::ProgressFile => return Reply::Open(List::of(ProgressMenu)),
            Item::Keys => return Reply::Open(List::of(KeysMenu::new())),
        }
        if saves.get().preferences.effects == effects_before {
            Reply::Stay
        } else {
            Reply::Preview
        }
    }
}
