//! Actions: the only way into a run.

use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::SerializeTupleVariant};

/// The only thing that a script knows of its player, be that a person, a replay or the autopilot.
///
/// These variants are those of replay format 1, and callers may match on all of them, so none is ever added. A game
/// declares any further action in its own folder, as an [`OwnAction`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Action {
    Start,
    Flap,
    /// From -1 (full speed left) to 1, held until the next.
    Steer(f32),
    /// From -1 (the left wall) to 1.
    Aim(f32),
    Launch,
    /// The power-up in slot 1, 2 or 3.
    PowerUp(u8),
    /// Carries on after a win.
    PlayOn,
    /// Changes a setting by name. Settings are named in lower case, and with a capital this carries an [`OwnAction`].
    #[serde(alias = "Do")]
    Tune(String, f32),
    /// Returns a setting to the level's own value.
    Untune(String),
}

impl Action {
    /// The name and the value, if this is a game's own action.
    pub fn as_own(&self) -> Option<(&str, f32)> {
        match self {
            Self::Tune(name, value) if name.starts_with(|first: char| first.is_ascii_uppercase()) => {
                Some((name, *value))
            }
            _ => None,
        }
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Some((name, value)) = self.as_own() else { return Self::serialize(self, out) };
        // The index is that of `Tune`, as which it is read again.
        let mut written = out.serialize_tuple_variant("Action", 7, "Do", 2)?;
        written.serialize_field(name)?;
        written.serialize_field(&value)?;
        written.end()
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::deserialize(source)
    }
}

/// An action that one game declares for itself. Once its `Controls` list it, the Keys screen can rebind it, and
/// replays hold it as `Do("Name", value)`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct OwnAction {
    name: &'static str,
    key: KeyCode,
}

impl OwnAction {
    /// The name is what players and replays see, and begins with a capital. The key is the default.
    pub const fn new(name: &'static str, key: KeyCode) -> Self {
        assert!(name.as_bytes()[0].is_ascii_uppercase(), "an action's name begins with a capital letter");
        Self { name, key }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    /// The key that the game hears for it, whichever key the player has bound.
    pub fn key(self) -> KeyCode {
        self.key
    }

    /// The action with a value from -1 to 1. A plain button sends 1.
    pub fn with(self, value: f32) -> Action {
        Action::Tune(self.name.to_owned(), value.clamp(-1.0, 1.0))
    }
}
