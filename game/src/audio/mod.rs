//! Sound effects and music.

mod device;
mod mixer;
mod music;

use fyrox::script::ScriptMessagePayload;
pub use mixer::Mixer;
pub use music::Music;

/// A sound that a designer picks in the Inspector.
pub type Cue = crate::engine::Field<Option<fyrox_sound::buffer::SoundBufferResource>>;

/// A rule has no mixer, so a piece sends its own sound to the game's Sounds script.
#[derive(Debug, ScriptMessagePayload)]
pub struct PlayCue(pub Cue);
