//! What a player has chosen on the settings screen.

use super::Keys;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub const SLOWEST: f32 = 0.5;

#[derive(Debug, Clone, SmartDefault, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// From 0 to 1.
    #[default(1.0)]
    pub music: f32,
    #[default(1.0)]
    pub effects: f32,
    /// From [`SLOWEST`] to 1.
    #[default(1.0)]
    pub speed: f32,
    #[default(true)]
    pub haptics: bool,
    /// Without a choice, the platform's own preference holds.
    pub reduced_motion: Option<bool>,
    pub quality: Quality,
    pub keys: Keys,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Quality {
    /// High for as long as the device keeps up.
    #[default]
    #[serde(alias = "auto", alias = "AUTO")]
    Auto,
    #[serde(alias = "high", alias = "HIGH")]
    High,
    #[serde(alias = "low", alias = "LOW")]
    Low,
}

impl Preferences {
    /// The game speed in percent, if it is under 100.
    pub fn slowed(&self) -> Option<u32> {
        Some((self.speed * 100.0).round() as u32).filter(|percent| *percent < 100)
    }

    /// Brings numbers that were typed by hand into range.
    pub(super) fn tidy(&mut self) {
        for (value, least) in [
            (&mut self.music, 0.0),
            (&mut self.effects, 0.0),
            (&mut self.speed, SLOWEST),
        ] {
            *value = if value.is_nan() {
                1.0
            } else {
                value.clamp(least, 1.0)
            };
        }
    }
}
