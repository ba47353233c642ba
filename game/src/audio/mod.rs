//! Sound effects and music.

mod device;
mod engine_voices;
mod loader;
mod mixer;
mod music;
pub(crate) mod ogg;
mod voices;

use fyrox::script::ScriptMessagePayload;
pub(crate) use loader::SoundLoader;
pub use mixer::Mixer;
pub use music::Music;
pub use voices::{EARLIER_GAIN, Gains, MAX_EFFECTS, Voices};

/// A sound that a designer picks in the Inspector.
pub type Cue = crate::engine::Field<Option<fyrox_sound::buffer::SoundBufferResource>>;

/// A rule has no mixer, so a piece sends its own sound to the game's Sounds script.
#[derive(Debug, ScriptMessagePayload)]
pub struct PlayCue(pub Cue);
