//! The keys that a player has rebound.

use fyrox::keyboard::KeyCode;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IntoDeserializer},
};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

/// The bindings that all games share. A game's own action goes by its default key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
pub enum Control {
    Action,
    Left,
    Right,
    Pause,
    Mute,
    PowerUp1,
    PowerUp2,
    PowerUp3,
}

impl Control {
    /// The key that the games listen for, and what the settings screen calls it.
    pub fn standard(self) -> (KeyCode, &'static str) {
        match self {
            Self::Action => (KeyCode::Space, "Flap or shoot"),
            Self::Left => (KeyCode::ArrowLeft, "Left"),
            Self::Right => (KeyCode::ArrowRight, "Right"),
            Self::Pause => (KeyCode::KeyP, "Pause"),
            Self::Mute => (KeyCode::KeyM, "Mute"),
            Self::PowerUp1 => (KeyCode::Digit1, "Power-up 1"),
            Self::PowerUp2 => (KeyCode::Digit2, "Power-up 2"),
            Self::PowerUp3 => (KeyCode::Digit3, "Power-up 3"),
        }
    }
}

/// A bound key stands in for its control's standard key. That one is then free, and any other keeps its job.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keys(BTreeMap<StandardKey, KeyCode>);

impl Keys {
    /// These always work the menus, so that no binding can lock a player out of the settings.
    pub fn is_reserved(key: KeyCode) -> bool {
        matches!(
            key,
            KeyCode::Escape | KeyCode::Enter | KeyCode::Tab | KeyCode::BrowserBack | KeyCode::F11
        )
    }

    pub fn key(&self, control: Control) -> KeyCode {
        self.bound_to(control.standard().0)
    }

    /// The key that the player presses for a standard key.
    pub fn bound_to(&self, standard: KeyCode) -> KeyCode {
        self.0
            .get(&StandardKey(standard))
            .copied()
            .unwrap_or(standard)
    }

    /// The standard key that a pressed key stands for.
    pub fn standard_for(&self, key: KeyCode) -> KeyCode {
        let bound = self
            .0
            .iter()
            .find(|(_, bound)| **bound == key && !Self::is_reserved(key));
        bound.map_or(key, |(standard, _)| standard.0)
    }

    /// The same, but nothing for a standard key whose job has gone to another.
    pub fn meaning(&self, key: KeyCode) -> Option<KeyCode> {
        Some(self.standard_for(key))
            .filter(|standard| self.bound_to(*standard) == key || Self::is_reserved(key))
    }

    /// A control that had the key gets this one's old key in exchange.
    pub fn bind(&mut self, control: Control, key: KeyCode) {
        self.rebind(
            control.standard().0,
            key,
            Control::iter().map(|control| control.standard().0),
        );
    }

    /// Binds a key in place of a standard one. Whichever of `all` the standard keys had it gets the old key.
    pub fn rebind(
        &mut self,
        standard: KeyCode,
        key: KeyCode,
        mut all: impl Iterator<Item = KeyCode>,
    ) {
        if let Some(other) = all.find(|other| self.bound_to(*other) == key) {
            self.0.insert(StandardKey(other), self.bound_to(standard));
        }
        self.0.insert(StandardKey(standard), key);
        self.0.retain(|standard, key| standard.0 != *key);
    }
}

/// Written by its control's name if it has one, as `Left`, and otherwise by its own, as `KeyX`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StandardKey(KeyCode);

impl Serialize for StandardKey {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match Control::iter().find(|control| control.standard().0 == self.0) {
            Some(control) => control.serialize(out),
            None => self.0.serialize(out),
        }
    }
}

impl<'de> Deserialize<'de> for StandardKey {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_identifier(ControlOrKey)
    }
}

struct ControlOrKey;

impl de::Visitor<'_> for ControlOrKey {
    type Value = StandardKey;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("the name of a control or of a key")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<StandardKey, E> {
        // A control first, because there is also a key named Pause.
        let control =
            Control::deserialize(name.into_deserializer()).map(|control| control.standard().0);
        control
            .or_else(|_: E| KeyCode::deserialize(name.into_deserializer()))
            .map(StandardKey)
    }
}
